//! The manual's pages, parsed as GitHub shows them.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, TextMergeStream};
use walkdir::WalkDir;

pub(crate) static ROOT: LazyLock<PathBuf> =
    LazyLock::new(|| Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().to_owned());

/// The README comes first.
pub(crate) static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let docs = files_in("docs").filter(|file| file.extension() == Some("md".as_ref()));
    ["README.md", "CHANGELOG.md"].map(PathBuf::from).into_iter().chain(docs).map(read).collect()
});

#[derive(Default)]
pub(crate) struct Page {
    /// From the repository's root.
    pub(crate) path: PathBuf,
    pub(crate) anchors: Vec<String>,
    /// The targets of links and pictures.
    pub(crate) links: Vec<String>,
    /// Inline code.
    pub(crate) spans: Vec<String>,
    /// Fenced code: its language, and its text.
    pub(crate) blocks: Vec<(String, String)>,
}

impl Page {
    pub(crate) fn breach(&self, what: &str) -> String {
        format!("{}: {what}", self.path.display())
    }
}

/// The project's own files below a folder, as paths from the root.
pub(crate) fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let is_own = |entry: &walkdir::DirEntry| {
        ["target", "node_modules", "corpus"].iter().all(|name| entry.file_name() != *name)
    };
    let entries = WalkDir::new(ROOT.join(folder)).sort_by_file_name().into_iter();
    let files = entries.filter_entry(is_own).flatten().filter(|it| it.file_type().is_file());
    files.map(|file| file.path().strip_prefix(&*ROOT).unwrap().to_owned())
}

fn read(path: PathBuf) -> Page {
    let source = std::fs::read_to_string(ROOT.join(&path)).unwrap();
    let mut page = Page { path, ..Page::default() };
    // The text of the heading or block that began last.
    let (mut text, mut language) = (String::new(), String::new());
    for event in TextMergeStream::new(Parser::new_ext(&source, Options::ENABLE_TABLES)) {
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                page.links.push(dest_url.into_string());
            }
            Event::Start(Tag::Heading { .. }) => text.clear(),
            Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&text)),
            Event::Start(Tag::CodeBlock(kind)) => {
                text.clear();
                language = match kind {
                    CodeBlockKind::Fenced(name) => name.into_string(),
                    CodeBlockKind::Indented => String::new(),
                };
            }
            Event::End(TagEnd::CodeBlock) => page.blocks.push((language.clone(), text.clone())),
            Event::Text(piece) => text.push_str(&piece),
            Event::Code(span) => {
                text.push_str(&span);
                page.spans.push(span.into_string());
            }
            _ => {}
        }
    }
    page
}

fn anchor(heading: &str) -> String {
    let mut anchor = heading.to_lowercase().replace(' ', "-");
    anchor.retain(|it| it.is_alphanumeric() || "-_".contains(it));
    anchor
}
