use std::fs;

/// From the bottom up. A module may use only those on a lower floor.
const FLOORS: [&[&str]; 8] = [
    &["progress", "words"],
    &["board"],
    &["tour", "paths"],
    &["formats"],
    &["app"],
    &["ui"],
    &["runtime"],
    &["cli"],
];

fn floor(module: &str) -> usize {
    FLOORS
        .iter()
        .position(|floor| floor.contains(&module))
        .unwrap_or_else(|| panic!("{module:?} has no floor"))
}

/// Each source file's name, its top module, and its text without comments.
fn sources() -> impl Iterator<Item = (String, String, String)> {
    let src = crate::root().join("src");
    let sources = crate::files(&src, "rs").into_iter().map(move |path| {
        let name = path.strip_prefix(&src).unwrap();
        let module = name.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let text = fs::read_to_string(&path).unwrap();
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        (name.display().to_string(), module.to_owned(), code)
    });
    sources.filter(|(_, module, _)| module != "lib" && module != "main")
}

#[test]
fn imports_run_one_way() {
    let mut checked = 0;
    for (name, module, code) in sources() {
        for path in code.split("crate::").skip(1) {
            let used: String = path.chars().take_while(char::is_ascii_lowercase).collect();
            assert!(used == module || floor(&used) < floor(&module), "{name} uses {used}");
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn only_the_runtime_and_the_command_line_touch_the_system() {
    for (name, _, code) in sources().filter(|(_, module, _)| floor(module) < floor("runtime")) {
        for forbidden in ["std::fs", "std::env", "std::process", "stdout()", "stdin()", "crossterm"]
        {
            assert!(!code.contains(forbidden), "{name} uses {forbidden}");
        }
    }
}
