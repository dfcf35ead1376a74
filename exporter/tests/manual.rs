//! The manual's links lead somewhere, and its index has every page.

use std::path::{Path, PathBuf};

use kubecause_harness::{read, repository};
use regex::Regex;
use walkdir::WalkDir;

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(repository(folder)).into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}

fn pages() -> impl Iterator<Item = PathBuf> {
    files_in("docs").filter(|path| path.extension().is_some_and(|extension| extension == "md"))
}

/// The text outside its blocks of code.
fn prose(page: &Path) -> String {
    read(page).split("```").step_by(2).collect()
}

/// As GitHub makes it of a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|letter| letter.is_alphanumeric() || " -_".contains(*letter));
    kept.collect::<String>().trim().to_lowercase().replace(' ', "-")
}

fn leads_somewhere(from: &Path, link: &str) -> bool {
    let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { from.to_owned() } else { from.with_file_name(file) };
    let has_heading = || prose(&target).lines().any(|line| line.starts_with('#') && anchor(line) == wanted);
    target.exists() && (wanted.is_empty() || has_heading())
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let (readme, link) = (repository("README.md"), Regex::new(r"\]\(([^):\s]+)\)").unwrap());
    assert!(leads_somewhere(&readme, "docs/findings.md#severity"));
    assert!(!leads_somewhere(&readme, "docs/findings.md#nothing") && !leads_somewhere(&readme, "docs/nothing.md"));
    let mut links = Vec::new();
    for page in pages().chain([readme]) {
        links.extend(link.captures_iter(&prose(&page)).map(|found| (page.clone(), found[1].to_owned())));
    }
    assert!(links.len() > 100);
    links.retain(|(page, link)| !leads_somewhere(page, link));
    assert_eq!(links, []);
}

#[test]
fn every_page_that_the_code_or_the_chart_names_exists() {
    let (readme, name) = (repository("README.md"), Regex::new(r"docs/[a-z-]+\.md(#[a-z0-9-]+)?").unwrap());
    let mut names = Vec::new();
    for file in ["exporter/src", "deploy", "alerts/alertmanager", "tests/system"].into_iter().flat_map(files_in) {
        let bytes = std::fs::read(&file).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        names.extend(name.find_iter(&text).map(|found| (file.clone(), found.as_str().to_owned())));
    }
    assert!(names.len() > 10);
    names.retain(|(_, name)| !leads_somewhere(&readme, name));
    assert_eq!(names, []);
}

#[test]
fn the_index_has_every_page() {
    let index = read(repository("docs/README.md"));
    let names = pages().map(|page| page.file_name().unwrap().to_str().unwrap().to_owned());
    let missing = names.filter(|name| name != "README.md" && !index.contains(&format!("]({name})")));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}
