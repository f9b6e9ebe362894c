use crate::knights;

/// The subcommands that `--help` lists.
fn subcommands() -> Vec<String> {
    let help = knights("-h").out;
    let listing = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listing.map_while(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<String> =
        names.filter(|name| !["", "help"].contains(name)).map(Into::into).collect();
    assert!(names.iter().any(|name| name == "check"), "{help}");
    names
}

#[test]
fn every_subcommands_help_has_examples_and_they_are_in_the_man_page() {
    let page = knights("man").answer(0).replace("\\-", "-");
    assert_eq!(page.matches("\n.TH ").count(), 1);
    for name in subcommands() {
        let help = knights(&format!("{name} --help"));
        let (flags, examples) = help.answer(0).split_once("Examples:\n").unwrap();
        let first = examples.trim_start().split(['\n', '\'']).next().unwrap();
        assert!(first.contains(&format!("knights {name}")), "{first}");
        let (_, section) = page.split_once(&format!("KNIGHTS {}", name.to_uppercase())).unwrap();
        assert!(section.contains(first), "{first}");
        for flag in flags.lines().filter_map(|line| line.trim().strip_prefix("--")) {
            assert!(section.contains(flag.split(' ').next().unwrap()), "{name} --{flag}");
        }
    }
}

#[test]
fn help_lists_the_common_flags_first_and_the_rest_under_headings() {
    for name in ["", "paths ", "check ", "tour ", "fix ", "convert "] {
        let help = knights(&format!("{name}--help"));
        let (_, flags) = help.answer(0).split_once("\nOptions:\n").unwrap();
        let (common, rest) = flags.split_once("\n\n").unwrap();
        assert!(common.contains("--board") && !common.contains("--piece"), "{common}");
        assert!(rest.contains("The board:\n") && rest.contains("Output:\n"), "{rest}");
        let (_, examples) = rest.split_once("Examples:").unwrap();
        assert!(examples.lines().all(|line| line.len() <= 80), "{examples}");
    }
}

#[test]
fn completions_for_each_shell_know_the_subcommands_and_their_flags() {
    let words = [subcommands(), vec!["leetcode".into(), "nth".into()]].concat();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = knights(&format!("completions {shell}"));
        assert!(words.iter().all(|word| script.answer(0).contains(word)), "{shell}");
    }
    knights("completions tcsh").assert_trouble("tcsh");
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(knights("--version").answer(0), format!("knights {}\n", env!("CARGO_PKG_VERSION")));
}
