//! A static host for `dist/`, in a folder of its own, that records what it is asked for.

use std::path::{self, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::{fs, thread};

use tiny_http::{Header, Request, Response, Server};

pub const FOLDER: &str = "/some/folder/";

#[derive(Default)]
pub struct Host {
    /// The method, address and body length of each request.
    pub requests: Vec<(String, String, usize)>,
    pub is_down: bool,
    /// Runs ahead of the page's own scripts, to stand in for a fault of the browser.
    pub prelude: Option<&'static str>,
    /// Serves the site as a release of this name.
    pub release: Option<&'static str>,
    /// Requests for the file of this name get no answer until [`Site::stop_holding`].
    pub held_file: Option<&'static str>,
    pub held: Vec<Request>,
}

pub struct Site {
    server: Arc<Server>,
    host: Arc<Mutex<Host>>,
}

impl Site {
    pub fn start() -> Self {
        let (server, host) = (Arc::new(Server::http("127.0.0.1:0").unwrap()), Arc::<Mutex<Host>>::default());
        let site = Self { server: server.clone(), host: host.clone() };
        thread::spawn(move || server.incoming_requests().for_each(|request| answer(request, &host)));
        site
    }

    pub fn url(&self) -> String {
        format!("http://{}{FOLDER}", self.server.server_addr())
    }

    pub fn host(&self) -> MutexGuard<'_, Host> {
        self.host.lock().unwrap()
    }

    pub fn stop_holding(&self) {
        self.host().held_file = None;
        let held = std::mem::take(&mut self.host().held);
        held.into_iter().for_each(|request| answer(request, &self.host));
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

pub fn dist() -> PathBuf {
    path::absolute("dist").unwrap()
}

/// The name of the folder that holds the built code.
pub fn release() -> String {
    let mut entries = fs::read_dir(dist()).expect("scripts/build makes dist/").map(|entry| entry.unwrap());
    entries.find(|entry| entry.path().is_dir()).unwrap().file_name().into_string().unwrap()
}

fn answer(request: Request, host: &Mutex<Host>) {
    let response = {
        let mut host = host.lock().unwrap();
        if host.held_file.is_some_and(|name| request.url().ends_with(name)) {
            return host.held.push(request);
        }
        host.requests.push((
            request.method().to_string(),
            request.url().to_owned(),
            request.body_length().unwrap_or(0),
        ));
        let path = request.url().split('?').next().unwrap();
        let name = path.strip_prefix(FOLDER).map(|name| if name.is_empty() { "index.html" } else { name });
        match name.filter(|_| !host.is_down).and_then(|name| Some((name, content(name, &host)?))) {
            Some((name, bytes)) => Response::from_data(bytes).with_header(content_type(name)),
            None => Response::from_data([]).with_status_code(404),
        }
    };
    // The browser may have gone already.
    _ = request.respond(response.with_header(Header::from_bytes("Cache-Control", "no-store").unwrap()));
}

fn content(name: &str, host: &Host) -> Option<Vec<u8>> {
    let built = release();
    let served = host.release.unwrap_or(&built);
    let text = || fs::read_to_string(dist().join(name)).unwrap().replace(&built, served);
    match name {
        "prelude.js" => host.prelude.map(Into::into),
        "index.html" if host.prelude.is_some() => {
            Some(text().replace("</head>", "<script src=\"prelude.js\"></script></head>").into())
        }
        "index.html" | "service-worker.js" => Some(text().into()),
        _ if name.contains('/') => {
            fs::read(dist().join(&built).join(name.strip_prefix(served)?.trim_start_matches('/'))).ok()
        }
        _ => fs::read(dist().join(name)).ok(),
    }
}

fn content_type(name: &str) -> Header {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", kind).unwrap()
}
