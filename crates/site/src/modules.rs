//! Compiles the page and its worker to WebAssembly modules, each with its late part and the JavaScript that binds it.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use walrus::ModuleConfig;
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

use crate::cargo;
use crate::files::{self, Files};

const PROGRAMS: [&str; 2] = ["page", "worker"];

/// What a build is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Small to download, and fast where an audit spends its time.
    Shipped,
    /// A change shows soon. The page is large and keeps its functions' names, and there is no single file.
    Quick,
}

/// The bindings `require` the loader of the late part as soon as they run, which is before `boot.js` has made it.
const LATE_IMPORT: &str = "const require = () => ({ __wasm_split_load_late: (...all) => loadLatePart(...all) });\n";

impl Mode {
    /// In the root's `Cargo.toml`.
    fn profile(self) -> &'static str {
        match self {
            Self::Shipped => "site",
            Self::Quick => "quick-site",
        }
    }
}

pub(crate) fn build(mode: Mode) -> Result<Files> {
    let mut command = cargo::build(mode.profile(), &PROGRAMS);
    command.args(["--package=meterlens", "--package=meterlens-worker"]);
    command.args(["--target=wasm32-unknown-unknown", "--no-default-features", "--features=web"]);
    // Either would replace the flags in `.cargo/config.toml`, which the site needs.
    command.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    let built = cargo::compile(&mut command)?;

    let mut files = Files::default();
    for program in PROGRAMS {
        files.extend(bind(program, built.get(program).with_context(|| format!("cargo built no {program}"))?, mode)?);
    }
    Ok(files)
}

fn bind(program: &str, module: &Path, mode: Mode) -> Result<[(String, Vec<u8>); 3]> {
    let (main, late) = split(module)?;
    let keeps_names = mode == Mode::Quick;
    let mut output = Bindgen::new()
        .input_bytes(program, main)
        .no_modules(true)?
        // The late part imports the main one's table and stack.
        .keep_lld_exports(true)
        .demangle(keeps_names)
        .remove_name_section(!keeps_names)
        .remove_producers_section(true)
        .generate_output()?;
    let late = ModuleConfig::new()
        .generate_name_section(keeps_names)
        .generate_producers_section(false)
        .parse(&late)?
        .emit_wasm();
    Ok([
        (format!("{program}.js"), [LATE_IMPORT, output.js()].concat().into()),
        (format!("{program}_bg.wasm"), output.wasm_mut().emit_wasm()),
        (format!("{program}_late.wasm"), late),
    ])
}

/// Into the main module, and all that only its function marked `#[wasm_split(late)]` leads to.
fn split(module: &Path) -> Result<(Vec<u8>, Vec<u8>)> {
    let (whole, folder) = (files::read(module)?, module.with_extension("split"));
    let main = folder.join("main.wasm");
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (&folder, &main);
    let parts = transform(options).map_err(|error| anyhow!("cannot split {}: {error:#}", module.display()))?;
    let [late] = &parts.split_modules[..] else { bail!("{} should have one late part", module.display()) };
    Ok((files::read(&main)?, files::read(late)?))
}
