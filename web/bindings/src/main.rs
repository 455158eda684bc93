//! Writes the JavaScript side of each WebAssembly module that is named, into the folder that is named
//! first. The lock file keeps this at the version of `wasm-bindgen` that the modules were built with.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths = std::env::args_os().skip(1);
    let folder = paths.next().ok_or("name a folder, and then the modules")?;
    for module in paths {
        let mut bindings = Bindgen::new();
        bindings.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
        bindings.remove_name_section(true).remove_producers_section(true).generate(&folder)?;
    }
    Ok(())
}
