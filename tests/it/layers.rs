//! The source keeps to the layers of `docs/architecture.md`, so that it has no import circle.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only from those before it.
const LAYERS: [&str; 16] = [
    "base",
    "model",
    "words",
    "solver",
    "settings",
    "work/job",
    "work/batch",
    "work/dice",
    "work/tail",
    "work/search",
    "work/prove",
    "work/bench",
    "work/results",
    "play",
    "report",
    "fuzzing",
];

fn layer_of(path: &str) -> Option<usize> {
    let path = path.replace("::", "/");
    LAYERS.iter().position(|layer| {
        path.strip_prefix(layer).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    })
}

/// The paths that a `use` tree names: `a::{b, c}` gives `a::b` and `a::c`.
fn paths(tree: &str) -> Vec<String> {
    let Some((stem, names)) = tree.split_once('{') else { return vec![tree.trim().into()] };
    names.split([',', '}']).map(|name| format!("{stem}{}", name.trim())).collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension() == Some("rs".as_ref())).collect()
}

#[test]
fn no_module_imports_from_a_later_layer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let trees = |file: &Path, opening: &str| -> Vec<String> {
        let text = fs::read_to_string(file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        code.split(opening)
            .skip(1)
            .flat_map(|rest| paths(rest.split(';').next().unwrap()))
            .collect()
    };
    let exported: HashMap<_, _> = (trees(&root.join("lib.rs"), "pub use ").into_iter())
        .map(|path| (path.rsplit("::").next().unwrap().to_owned(), layer_of(&path)))
        .collect();

    let mut imports = 0;
    for file in sources(&root) {
        let name = file.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        let Some(own) = layer_of(&name) else { continue };
        for path in trees(&file, "use crate::") {
            let used = layer_of(&path).or_else(|| *exported.get(path.split("::").next()?)?);
            assert!(used <= Some(own), "{name} imports {path}");
            imports += usize::from(used.is_some());
        }
    }
    assert!(imports > 500, "only {imports} imports were understood");
}
