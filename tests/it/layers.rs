//! The source keeps to the layers of `docs/architecture.md`, so that it has no import circle.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those before it. A module is of the longest that its path starts with, so
/// `work` is the list of jobs, and any job that no other builds on.
const LAYERS: [&str; 18] = [
    "base",
    "model",
    "words",
    "solver",
    "settings",
    "work::job",
    "work::fit",
    "work::batch",
    "work::dice",
    "work::tail",
    "work::search",
    "work::prove",
    "work::bench",
    "work",
    "work::results",
    "work::any_job",
    "play",
    "report",
];

fn layer_of(path: &str) -> Option<usize> {
    let holds = |&layer: &usize| format!("{path}::").starts_with(&format!("{}::", LAYERS[layer]));
    (0..LAYERS.len()).filter(holds).max_by_key(|&layer| LAYERS[layer].len())
}

fn is_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Takes a path or a `use` tree from the front of `code`, and gives each path in it with the name
/// that it is known by: `a::{b, c as d}` gives `a::b` as `b`, and `a::c` as `d`.
fn take_paths(code: &mut &str) -> Vec<(String, String)> {
    fn take(code: &mut &str, text: &str) -> bool {
        code.trim_start().strip_prefix(text).inspect(|rest| *code = rest).is_some()
    }
    fn take_name(code: &mut &str) -> String {
        let start = code.trim_start();
        *code = start.strip_prefix('*').unwrap_or(start.trim_start_matches(is_name));
        start[..start.len() - code.len()].into()
    }
    if take(code, "{") {
        let mut paths = Vec::new();
        while !take(code, "}") {
            paths.extend(take_paths(code));
            assert!(take(code, ",") || code.trim_start().starts_with('}'), "no tree: {code:.40}");
        }
        return paths;
    }
    let name = take_name(code);
    if take(code, "::") {
        let within = |(path, known_as)| (format!("{name}::{path}"), known_as);
        return take_paths(code).into_iter().map(within).collect();
    }
    let known_as = if take(code, "as ") { take_name(code) } else { name.clone() };
    vec![(name, known_as)]
}

/// Each path in the `code` of `module` that starts with `crate` or `super`, from the crate's root.
fn paths_in(module: &str, code: &str) -> Vec<String> {
    let mut modules: Vec<_> = module.split("::").collect();
    // Of the modules that are written out in this file. rustfmt ends each at the depth of its start.
    let mut indents = Vec::new();
    let (mut paths, mut offset) = (Vec::new(), 0);
    for line in code.split_inclusive('\n') {
        let (indent, words) = (line.len() - line.trim_start().len(), line.split_whitespace());
        match words.collect::<Vec<_>>()[..] {
            [first, ..] if first.starts_with("//") => {}
            [.., "mod", name, "{"] => {
                modules.push(name);
                indents.push(indent);
            }
            ["}"] if indents.pop_if(|start| *start == indent).is_some() => _ = modules.pop(),
            // Unit tests may use any layer.
            _ if modules.contains(&"tests") => {}
            _ => {
                for (at, _) in line.match_indices("crate::").chain(line.match_indices("super::")) {
                    let is_inside = line[..at].ends_with(is_name) || line[..at].ends_with("::");
                    if !is_inside && !line[..at].ends_with("pub(in ") {
                        let found = take_paths(&mut &code[offset + at..]);
                        paths.extend(found.iter().map(|(path, _)| absolute(&modules, path)));
                    }
                }
            }
        }
        offset += line.len();
    }
    paths
}

fn absolute(module: &[&str], path: &str) -> String {
    let mut names = module.to_vec();
    for name in path.split("::") {
        match name {
            "crate" => names.clear(),
            "super" => _ = names.pop(),
            _ => names.push(name),
        }
    }
    names.join("::")
}

/// What `path` leads to, if it starts with a name that `root`, the text of `lib.rs`, exports.
fn resolved(root: &str, path: &str) -> String {
    let exports: Vec<_> =
        root.split("\npub use ").skip(1).flat_map(|mut tree| take_paths(&mut tree)).collect();
    let first = path.split("::").next().unwrap();
    let exported = |name| exports.iter().filter(|it| it.1 == name).collect::<Vec<_>>();
    match (&exported(first)[..], &exported("*")[..]) {
        _ if first == "*" => path.into(),
        ([(source, _)], _) => path.replacen(first, source, 1),
        (_, [(glob, _)]) if layer_of(first).is_none() => glob.replace('*', path),
        _ => path.into(),
    }
}

/// The paths in `code` that `module` may not use, or that lead to no layer.
fn violations(root: &str, module: &str, code: &str) -> Vec<String> {
    let own = layer_of(module).unwrap_or_else(|| panic!("{module} is in no layer"));
    let paths = paths_in(module, code).into_iter().map(|path| resolved(root, &path));
    paths.filter(|path| layer_of(path).is_none_or(|used| used > own)).collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension() == Some("rs".as_ref())).collect()
}

#[test]
fn no_module_uses_a_later_layer() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = fs::read_to_string(src.join("lib.rs")).unwrap();
    let mut found = Vec::new();
    for file in sources(&src) {
        let name = file.strip_prefix(&src).unwrap().with_extension("");
        let names: Vec<_> = name.iter().flat_map(|name| name.to_str()).collect();
        if !matches!(names[0], "bin" | "build" | "lib") {
            let module = names.strip_suffix(&["mod"]).unwrap_or(&names).join("::");
            let paths = violations(&root, &module, &fs::read_to_string(&file).unwrap());
            found.extend(paths.iter().map(|path| format!("{module} uses {path}")));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_later_layer_is_found_by_any_path() {
    let root =
        "\npub use base::{Error};\npub use play::{grid, game::Game as Round};\npub use work::*;";
    for (code, expected) in [
        ("use crate::{Error, base::text, work::job::{self, Stop}};", &[][..]),
        ("/// [`Round`](crate::Round)\npub(in crate::work) struct A;", &[]),
        ("mod a {\n    use super::super::*;\n}\nmod tests {\n    use crate::grid;\n}", &[]),
        ("use crate::report::text;", &["report::text"]),
        ("use crate::{\n    Error,\n    work::{job::Stop, tail::Tail},\n};", &["work::tail::Tail"]),
        (
            "let a = crate::Round::new($crate::grid::X);",
            &["play::game::Game::new", "play::grid::X"],
        ),
        ("fn a(b: crate::search::Records) {}", &["work::search::Records"]),
        ("mod a {\n}\nuse super::super::prove as proofs;", &["work::prove"]),
        ("use super::super::super::Round;", &["play::game::Game"]),
        ("use crate::*;", &["*"]),
    ] {
        assert_eq!(violations(root, "work::batch::draft", code), expected, "{code}");
    }
}
