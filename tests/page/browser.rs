//! A headless browser on the site, driven as a user would.

use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use fantoccini::elements::Element;
use fantoccini::error::NewSessionError;
use fantoccini::wd::WindowHandle;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::meter;
use crate::site::Site;

/// Only a hung page takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Page {
    pub client: Client,
    pub site: Site,
    _driver: Driver,
    /// Holds the profile, the files to drop and the downloads.
    folder: TempDir,
}

struct Driver(Child);

impl Driver {
    async fn start(folder: &Path) -> Result<(Self, Client), NewSessionError> {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (program, capabilities) = driver_and_capabilities(folder);
        let mut command = Command::new(program);
        command.arg(format!("--port={port}")).env("TZ", "Europe/London").env("TMPDIR", folder).process_group(0);
        let driver = Self(
            command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("scripts/test installs the driver"),
        );
        eventually("the driver to listen", async || TcpStream::connect(("127.0.0.1", port)).ok()).await;

        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(serde_json::from_value(capabilities).unwrap());
        Ok((driver, builder.connect(&format!("http://127.0.0.1:{port}")).await?))
    }
}

impl Drop for Driver {
    /// Ends the browser too, even when a test has failed.
    fn drop(&mut self) {
        _ = Command::new("sh").args(["-c", &format!("kill -9 -{}", self.0.id())]).status();
        _ = self.0.wait();
    }
}

impl Page {
    /// A new browser profile, at the welcome screen.
    pub async fn open() -> Self {
        let page = Self::blank().await;
        page.visit(&page.site.url()).await;
        page
    }

    /// The first two weeks of the made-up home.
    pub async fn with_home() -> Self {
        let page = Self::open().await;
        page.pick("meter.csv", meter::file(0..14)).await;
        page.sees("105\u{a0}kWh").await;
        page.reaches("done").await;
        page
    }

    pub async fn blank() -> Self {
        let folder = TempDir::new().unwrap();
        // Another test's browser can take the free port before the driver does.
        let (driver, client) = match Driver::start(folder.path()).await {
            Ok(started) => started,
            Err(_) => Driver::start(folder.path()).await.unwrap(),
        };
        client.set_window_size(1280, 1400).await.unwrap();
        Self { client, site: Site::start(), _driver: driver, folder }
    }

    /// Loads the page anew.
    pub async fn visit(&self, url: &str) {
        self.client.goto("about:blank").await.unwrap();
        self.client.goto(url).await.unwrap();
        self.reaches("empty").await;
    }

    /// Opens the site in a new tab, and returns the tab that was in front.
    pub async fn new_tab(&self) -> WindowHandle {
        let earlier = self.client.window().await.unwrap();
        self.client.switch_to_window(self.client.new_window(true).await.unwrap().handle).await.unwrap();
        self.visit(&self.site.url()).await;
        earlier
    }

    pub async fn pick(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        fs::write(&path, content).unwrap();
        self.find("//input[@type='file' and @multiple]").await.send_keys(path.to_str().unwrap()).await.unwrap();
    }

    /// The first button, link or summary with this text.
    pub async fn press(&self, label: &str) {
        let path = format!("//*[self::button or self::a or self::summary][normalize-space()='{label}']");
        eventually(label, async || self.client.find(Locator::XPath(&path)).await.ok()?.click().await.ok()).await;
    }

    /// Replaces the text of the first field with this label, and presses Enter.
    pub async fn enter(&self, label: &str, text: &str) {
        let field = self.find(&format!("//input[@aria-label=\"{label}\"]")).await;
        self.client.execute("arguments[0].select()", vec![json!(field)]).await.unwrap();
        field.send_keys(&format!("{text}\u{e007}")).await.unwrap();
    }

    pub async fn remember(&self) {
        self.press("Remember on this device").await;
        self.sees("Saved on this device").await;
    }

    /// In a fresh load of the page.
    pub async fn reopen_remembered(&self) {
        self.new_tab().await;
        self.press("Open").await;
        self.reaches("done").await;
    }

    pub async fn sees(&self, text: &str) {
        self.until(&format!("document.body.innerText.includes({})", json!(text))).await;
    }

    pub async fn reaches(&self, state: &str) {
        self.until(&format!("document.querySelector('main')?.dataset.audit === '{state}'")).await;
    }

    pub async fn until(&self, condition: &str) {
        let holds = async || {
            self.client
                .execute(&format!("return (async () => !!({condition}))()"), vec![])
                .await
                .ok()?
                .as_bool()?
                .then_some(())
        };
        if patiently(holds).await.is_none() {
            panic!("never came true: {condition}\nThe page says:\n{}", self.value("document.body.innerText").await);
        }
    }

    /// The value of a JavaScript expression, which may `await`.
    pub async fn value(&self, expression: &str) -> Value {
        self.client.execute(&format!("return (async () => ({expression}))()"), vec![]).await.unwrap()
    }

    /// Runs statements as the page's own code would, under its policy.
    pub async fn run(&self, statements: &str) {
        self.client.execute(statements, vec![]).await.unwrap();
    }

    pub async fn downloaded(&self, name: &str) -> Vec<u8> {
        let path = downloads(self.folder.path()).join(name);
        eventually(name, async || fs::read(&path).ok().filter(|bytes| !bytes.is_empty())).await
    }

    pub async fn find(&self, path: &str) -> Element {
        eventually(path, async || self.client.find(Locator::XPath(path)).await.ok()).await
    }
}

async fn patiently<T>(attempt: impl AsyncFn() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(result) = attempt().await {
            return Some(result);
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    None
}

async fn eventually<T>(what: &str, attempt: impl AsyncFn() -> Option<T>) -> T {
    patiently(attempt).await.unwrap_or_else(|| panic!("waited in vain for {what}"))
}

fn downloads(folder: &Path) -> PathBuf {
    folder.join("downloads")
}

fn driver_and_capabilities(folder: &Path) -> (&'static str, Value) {
    let downloads = downloads(folder);
    if env::var("METERLENS_BROWSER").is_ok_and(|browser| browser == "firefox") {
        let prefs = json!({
            "browser.download.dir": downloads,
            "browser.download.folderList": 2,
            "browser.download.alwaysOpenPanel": false,
            "intl.locale.requested": "en-US",
            "dom.storageManager.prompt.testing": true,
        });
        return (
            "geckodriver",
            json!({ "unhandledPromptBehavior": "ignore", "moz:firefoxOptions": { "args": ["-headless"], "prefs": prefs } }),
        );
    }
    let mut arguments = vec![
        "--headless",
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-dev-shm-usage",
        "--lang=en-US",
    ];
    // Chromium will not start its sandbox as root.
    if fs::metadata(folder).unwrap().uid() == 0 {
        arguments.push("--no-sandbox");
    }
    let prefs = json!({ "download.default_directory": downloads, "profile.default_content_setting_values.automatic_downloads": 1 });
    (
        "chromedriver",
        json!({ "unhandledPromptBehavior": "ignore", "goog:chromeOptions": { "args": arguments, "prefs": prefs } }),
    )
}
