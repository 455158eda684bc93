//! What gridlex says about itself is true.

use crate::support::Sandbox;

const README: &str = include_str!("../../README.md");

/// `gridlex` and all the commands below it, as their help lists them.
fn commands(sandbox: &Sandbox, command: &str) -> Vec<(String, String)> {
    let help = sandbox.run(&format!("{command} --help")).ok();
    let listed = help
        .lines()
        .skip_while(|&line| line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names = names.filter(|&name| !name.is_empty() && name != "help");
    let below: Vec<_> =
        names.flat_map(|name| commands(sandbox, format!("{command} {name}").trim())).collect();
    [(command.to_owned(), help)].into_iter().chain(below).collect()
}

#[test]
fn every_help_has_an_example_and_every_command_a_page_and_a_completion() {
    let sandbox = Sandbox::new();
    let commands = commands(&sandbox, "");
    assert!(commands.len() > 20);
    sandbox.run("man --dir man").ok();
    let completions = sandbox.run("completions zsh").ok();
    for (command, help) in commands {
        let examples = help.split_once("\nExample").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("gridlex {command}")), "{command}");
        assert!(help.matches("\nOptions:").count() <= 1, "{help}");
        let page = format!("gridlex {command}").trim().replace(' ', "-");
        assert!(sandbox.read(&format!("man/{page}.1")).contains(".SH SYNOPSIS"));
        assert!(completions.contains(command.rsplit(' ').next().unwrap()));
    }
    assert_eq!(sandbox.run("man").ok().matches(".TH gridlex").count(), 1);
}

/// Each `$ gridlex` line of the README's `console` blocks runs, and prints the lines shown under it.
#[test]
fn the_readme_examples_print_what_they_show() {
    let sandbox = Sandbox::new();
    let blocks = README.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ gridlex ").skip(1)).collect();
    assert!(examples.len() >= 8);
    for example in examples {
        let (args, shown) = example.split_once('\n').unwrap_or((example, ""));
        let output = sandbox.run(args).ok();
        let mut printed = output.lines();
        for line in shown.lines().filter(|line| !line.is_empty() && *line != "…") {
            assert!(printed.any(|printed| printed == line), "{args} lacks {line:?}:\n{output}");
        }
    }
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["", "docs", "corpora", "results"]
        .map(|folder| std::fs::read_dir(root.join(folder)).unwrap());
    let pages = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut links = 0;
    for page in pages.filter(|path| path.extension() == Some("md".as_ref())) {
        let text = std::fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains(':')) {
            assert!(page.with_file_name(target).exists(), "{} links to {target}", page.display());
            links += 1;
        }
    }
    assert!(links > 20);
}
