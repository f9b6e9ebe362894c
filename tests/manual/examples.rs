use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{files, root};

fn pages() -> Vec<PathBuf> {
    [files(&root().join("docs"), "md"), vec![root().join("README.md")]].concat()
}

#[test]
fn every_console_example_prints_what_the_manual_shows() {
    let programs = Path::new(env!("CARGO_BIN_EXE_knights")).parent().unwrap();
    let search_path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut run = 0;
    for page in pages() {
        // Examples may write files, so they run beside links to the folders that they read.
        let folder = tempfile::tempdir().unwrap();
        for name in ["assets", "tests"] {
            std::os::unix::fs::symlink(root().join(name), folder.path().join(name)).unwrap();
        }
        let text = fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", &search_path);
            let printed =
                String::from_utf8(shell.current_dir(&folder).output().unwrap().stdout).unwrap();
            assert_eq!(printed.trim_end(), shown.trim_end(), "{}: {command}", page.display());
            run += 1;
        }
    }
    assert!(run >= 10, "only {run} examples were found");
}

/// Whether a page has a heading with this anchor.
fn has_heading(page: &Path, anchor: &str) -> bool {
    let text = fs::read_to_string(page).unwrap();
    let mut headings = text.lines().filter_map(|line| line.split_once("# "));
    headings.any(|(_, heading)| heading.to_lowercase().replace(' ', "-").replace('?', "") == anchor)
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            let is_there = target.exists() && (anchor.is_empty() || has_heading(&target, anchor));
            assert!(is_there, "{}: {link}", page.display());
        }
    }
}
