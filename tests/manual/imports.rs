//! The rules of `docs/architecture.md` on imports and names.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use itertools::Itertools;

/// From the bottom up. A module may use only those on a lower floor.
const FLOORS: [&[&str]; 12] = [
    &["gallery", "progress", "random", "words"],
    &["board"],
    &["tour", "paths"],
    &["scene", "puzzle"],
    &["picture"],
    &["formats"],
    &["solver", "lesson"],
    &["app"],
    &["ui"],
    &["files"],
    &["runtime"],
    &["cli"],
];

/// A module or an item, from the root of the crate.
type ItemPath = Vec<String>;

fn floor(path: &ItemPath) -> usize {
    let floor = FLOORS.iter().position(|floor| floor.contains(&&*path[0]));
    floor.unwrap_or_else(|| panic!("{path:?} has no floor"))
}

/// The text of each module, without its comments and its tests.
fn sources() -> BTreeMap<ItemPath, String> {
    let src = crate::root().join("src");
    let sources = crate::files(&src, "rs").into_iter().map(|file| {
        let name = file.strip_prefix(&src).unwrap().with_extension("");
        let path = name.iter().map(|part| part.to_str().unwrap().to_owned());
        let text = fs::read_to_string(&file).unwrap();
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        let code = lines.filter(|line| !line.trim_start().starts_with("//")).join("\n");
        (path.filter(|part| part != "mod").collect::<ItemPath>(), code)
    });
    sources
        .filter(|(path, _)| !["lib", "main", "tests"].contains(&&**path.last().unwrap()))
        .collect()
}

/// Every path that the code spells out, with `a::{b, c}` as `a::b` and `a::c`.
fn paths_in(code: &str) -> Vec<ItemPath> {
    let code = code.replace("pub(in crate", "pub(").replace("::{", "::<").replace("::\n", "::");
    let (mut paths, mut prefixes) = (Vec::new(), Vec::<String>::new());
    for piece in code.split_inclusive(|sign: char| !sign.is_alphanumeric() && !"_:".contains(sign))
    {
        let name = piece.trim_end_matches(|sign: char| !sign.is_alphanumeric() && sign != ':');
        let path = prefixes.last().cloned().unwrap_or_default() + name;
        if piece.ends_with("::<") {
            prefixes.push(path);
            continue;
        }
        if !name.is_empty() && path.contains("::") {
            paths.push(path.split("::").map(str::to_owned).collect());
        }
        if piece.ends_with(['}', '>']) {
            prefixes.pop();
        }
    }
    paths
}

/// Each module, with each other module that it names an item of.
fn imports() -> BTreeSet<(ItemPath, ItemPath)> {
    let sources = sources();
    let resolve = |module: &ItemPath, path: ItemPath| {
        let ups = path.iter().take_while(|part| *part == "super").count();
        let mut whole = match &*path[0] {
            "crate" => path[1..].to_vec(),
            "self" => [module, &path[1..]].concat(),
            _ => [&module[..module.len() - ups], &path[ups..]].concat(),
        };
        while !whole.is_empty() && !sources.contains_key(&whole) {
            whole.pop();
        }
        Some((module.clone(), whole)).filter(|(module, used)| !used.is_empty() && module != used)
    };
    let of_module = |(module, code): (&ItemPath, &String)| {
        paths_in(code).into_iter().filter_map(|path| resolve(module, path)).collect::<Vec<_>>()
    };
    sources.iter().flat_map(of_module).collect()
}

/// What is left when all that imports nothing has been taken away, again and again. A folder
/// counts as one among its neighbours, so two folders may not import each other either.
fn in_circles(imports: &BTreeSet<(ItemPath, ItemPath)>) -> BTreeSet<(String, String)> {
    let as_neighbours = |(user, used): &(ItemPath, ItemPath)| {
        let shared = user.iter().zip(used).take_while(|(a, b)| a == b).count();
        [user, used].map(|path| path.iter().take(shared + 1).join("::")).into()
    };
    let mut left: BTreeSet<(String, String)> = imports.iter().map(as_neighbours).collect();
    loop {
        let (users, count): (BTreeSet<String>, usize) =
            (left.iter().map(|(user, _)| user.clone()).collect(), left.len());
        left.retain(|(_, used)| users.contains(used));
        if left.len() == count {
            return left;
        }
    }
}

fn import(from: &str, of: &str) -> (ItemPath, ItemPath) {
    [from, of].map(|path| path.split("::").map(str::to_owned).collect()).into()
}

#[test]
fn imports_run_one_way_between_modules() {
    let imports = imports();
    assert!(imports.contains(&import("cli::board", "app::model::file")) && imports.len() > 1000);
    for (user, used) in imports {
        assert!(user[0] == used[0] || floor(&used) < floor(&user), "{user:?} uses {used:?}");
    }
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    let imports = imports();
    assert_eq!(in_circles(&imports), BTreeSet::new());
    for (user, used) in [
        ("board::square", "board::size"),
        ("tour::model", "tour"),
        ("app::model::document::edit", "app::views::tour::counts"),
        ("formats::read::scan", "formats::read::layout"),
    ] {
        let with_a_circle = imports.iter().cloned().chain([import(user, used)]).collect();
        assert_ne!(in_circles(&with_a_circle), BTreeSet::new(), "{user} uses {used}");
    }
}

#[test]
fn no_two_types_have_one_name() {
    let sources = sources();
    let lines = sources.values().flat_map(|code| code.lines());
    let items = lines.filter(|line| !line.starts_with([' ', '#']));
    let names = items.filter_map(|line| {
        let mut words = line.split(|sign: char| !sign.is_alphanumeric());
        words.find(|word| ["struct", "enum", "type", "trait"].contains(word))?;
        words.next().filter(|name| !name.is_empty())
    });
    let names: Vec<&str> = names.collect();
    assert!(names.contains(&"Square"));
    assert_eq!(names.into_iter().duplicates().collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn only_files_the_runtime_and_the_command_line_touch_the_system() {
    let files = floor(&vec!["files".to_owned()]);
    for (module, code) in sources().into_iter().filter(|(module, _)| floor(module) < files) {
        for forbidden in ["std::fs", "std::env", "std::process", "stdout()", "stdin()", "crossterm"]
        {
            assert!(!code.contains(forbidden), "{module:?} uses {forbidden}");
        }
    }
}
