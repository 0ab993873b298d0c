//! Links between pages, and paths between the manual and the code.

use std::path::{Component, PathBuf};

use crate::check;
use crate::page::{PAGES, Page, ROOT, files_in};

/// The file that a link on `page` leads to, and its anchor. `None` is a link to another site.
fn target<'a>(page: &Page, link: &'a str) -> Option<(PathBuf, &'a str)> {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let mut path = page.path.clone();
    if !file.is_empty() {
        path.pop();
    }
    for part in PathBuf::from(file).components() {
        if part != Component::ParentDir || !path.pop() {
            path.push(part);
        }
    }
    (!link.contains("://")).then_some((path, anchor))
}

#[test]
fn every_link_and_anchor_leads_somewhere() {
    let mut wrong = Vec::new();
    for page in PAGES.iter() {
        let is_broken = |link: &&String| {
            target(page, link).is_some_and(|(path, anchor)| {
                let has_anchor = |it: &Page| it.path == path && it.anchors.contains(&anchor.into());
                !ROOT.join(&path).exists() || !(anchor.is_empty() || PAGES.iter().any(has_anchor))
            })
        };
        wrong.extend(page.links.iter().filter(is_broken).map(|link| page.breach(link)));
    }
    check("every link leads somewhere", wrong);
}

#[test]
fn every_page_and_picture_is_reached_from_the_readme() {
    let mut reached = vec![PAGES[0].path.clone()];
    let mut unread = vec![&PAGES[0]];
    while let Some(page) = unread.pop() {
        for (path, _) in page.links.iter().filter_map(|link| target(page, link)) {
            if !reached.contains(&path) {
                unread.extend(PAGES.iter().find(|it| it.path == path));
                reached.push(path);
            }
        }
    }
    let lost = files_in("docs").filter(|file| !reached.contains(file));
    check("the README leads to everything in docs", lost.map(|it| it.display().to_string()));
}

#[test]
fn the_paths_that_pages_name_exist() {
    let is_missing = |span: &&String| {
        let tops = ["assets/", "crates/", "docs/", "xtask/", ".ci/", ".github/"];
        let is_path = tops.iter().any(|top| span.starts_with(top)) && !span.contains("NAME");
        is_path && !ROOT.join(span).exists()
    };
    let wrong = PAGES
        .iter()
        .flat_map(|page| page.spans.iter().filter(is_missing).map(|span| page.breach(span)));
    check("the paths that pages name exist", wrong);
}

#[test]
fn the_pages_that_the_code_names_exist() {
    let (mut named, mut wrong) = (0, Vec::new());
    for file in ["assets", "crates", "xtask", ".ci", ".github"].into_iter().flat_map(files_in) {
        let Ok(source) = std::fs::read_to_string(ROOT.join(&file)) else { continue };
        let words = source.split(|it: char| !it.is_alphanumeric() && !"/-_.".contains(it));
        for path in words.filter(|word| word.starts_with("docs/")) {
            named += 1;
            if !ROOT.join(path.trim_end_matches('.')).exists() {
                wrong.push(format!("{}: {path}", file.display()));
            }
        }
    }
    assert!(named > 1, "the sources were not found");
    check("the pages that the code names exist", wrong);
}
