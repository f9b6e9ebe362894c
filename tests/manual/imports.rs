use std::collections::{BTreeMap, BTreeSet};
use std::fs;

/// From the bottom up. A module may use only those on a lower floor.
const FLOORS: [&[&str]; 11] = [
    &["progress", "random", "words", "gallery"],
    &["board"],
    &["tour", "paths"],
    &["scene", "puzzle"],
    &["picture"],
    &["formats"],
    &["lesson"],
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

/// Each file of the reader, by its module's path, with the files of the reader that it imports.
fn imports_of_the_reader() -> BTreeMap<String, BTreeSet<String>> {
    let files: BTreeMap<String, String> = sources()
        .filter_map(|(name, _, code)| {
            let name = name.replace('\\', "/");
            let module = name.strip_prefix("formats/read/")?.trim_end_matches(".rs");
            let code = code.split("#[cfg(test)]mod tests {").next()?.to_owned();
            Some((module.trim_end_matches("/mod").to_owned(), code))
        })
        .collect();
    let imports = |module: &str, code: &str| {
        let folder =
            module.rsplit_once('/').map_or(String::new(), |(folder, _)| format!("{folder}/"));
        let roots = [
            ("super::", folder),
            ("self::", format!("{module}/")),
            ("formats::read::", String::new()),
        ];
        let used = roots.into_iter().flat_map(|(root, folder)| {
            code.split(root).skip(1).flat_map(move |path| {
                let names =
                    path.strip_prefix('{').map_or(path, |group| &group[..group.find('}').unwrap()]);
                let names =
                    names.split(',').take(if path.starts_with('{') { usize::MAX } else { 1 });
                let first = |name: &str| {
                    name.trim()
                        .split(|c: char| !c.is_alphanumeric() && c != '_')
                        .next()
                        .unwrap()
                        .to_owned()
                };
                names.map(|name| folder.clone() + &first(name)).collect::<Vec<_>>()
            })
        });
        // What is no file is an item of the enclosing module.
        used.map(|name| {
            if files.contains_key(&name) {
                name
            } else {
                name.rsplit_once('/').map_or("mod", |(folder, _)| folder).to_owned()
            }
        })
        .collect()
    };
    files.iter().map(|(module, code)| (module.clone(), imports(module, code))).collect()
}

#[test]
fn no_files_of_the_reader_import_each_other_in_a_circle() {
    let mut left = imports_of_the_reader();
    assert!(left["choose"].contains("layout") && left["segment/lists"].contains("segment/group"));
    while let Some(leaf) =
        left.keys().find(|&name| left[name].iter().all(|used| !left.contains_key(used)))
    {
        left.remove(&leaf.clone());
    }
    assert!(left.is_empty(), "a circle runs through some of {:?}", left.keys());
}
