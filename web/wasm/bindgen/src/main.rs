//! Runs wasm-bindgen's generator. It must match the `wasm-bindgen` crate, so it
//! comes from the same lock file rather than from an installed program.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, directory] = arguments.as_slice() else {
        return Err("usage: bindgen MODULE.wasm DIRECTORY".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(directory)?;
    Ok(())
}
