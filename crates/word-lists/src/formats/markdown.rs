//! Markdown, with tables and definition lists.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use text::Text;

use super::outline::{Block, Kind, pour};
use super::xml::Lines;
use crate::Error;
use crate::reading::Table;
use crate::row::Row;

/// The parser holds a tree of the whole text, which is up to 100 times its size.
const MAX_BYTES: usize = 2 << 20;
const LIMIT: Text = Text::new("2 MiB for Markdown", "2 MiB para Markdown");

/// Headings and bullets need no parser, so without the name it takes more than those.
pub(super) fn is_markdown(extension: &str, text: &str) -> bool {
    let is_rule = |line: &str| {
        line.contains("--") && line.contains('|') && line.chars().all(|it| "|-: ".contains(it))
    };
    let is_bold = |line: &str| line.split("**").nth(2).is_some() && !line.contains('\t');
    let is_marked = |line: &str| {
        line.starts_with("```") || line.starts_with(": ") || is_rule(line) || is_bold(line)
    };
    match extension {
        "md" | "markdown" => true,
        "csv" | "tsv" | "json" | "jsonl" | "dic" => false,
        _ => {
            text.len() <= MAX_BYTES
                && !text.starts_with(['{', '['])
                && !text.contains("\n%\n")
                && text.lines().take(200).any(is_marked)
        }
    }
}

pub(super) fn read(text: &str, table: &mut Table<'_>) -> Result<(), Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::TooLargeOfKind(LIMIT));
    }
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_DEFINITION_LIST
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS;
    // Elsewhere, a list between two rules would pass for front matter.
    let has_front_matter = text
        .strip_prefix("---\n")
        .and_then(|it| it.lines().next())
        .is_some_and(|it| it.contains(':'));
    let options = if has_front_matter {
        options | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
    } else {
        options
    };
    let (mut document, mut lines) = (Document::default(), Lines::of(text));
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        let is_underlined = matches!(event, Event::Start(Tag::Heading { .. }))
            && text[range.clone()].trim().lines().count() > 2;
        document.line = lines.at(range.start);
        // A rule under a run of lines makes them all one heading, which nobody means.
        document.take(if is_underlined { Event::Start(Tag::Paragraph) } else { event });
    }
    pour(&document.blocks, table);
    Ok(())
}

#[derive(Default)]
struct Document {
    blocks: Vec<Block>,
    line: usize,
    /// The block being read, with its cells.
    open: Option<(Kind, usize, Vec<String>)>,
    /// How many lists are open.
    depth: u8,
}

impl Document {
    fn take(&mut self, event: Event<'_>) {
        let kind = self.open.as_ref().map(|open| open.0);
        match event {
            Event::Start(Tag::Heading { level, .. }) => self.begin(Kind::Heading(level as u8)),
            Event::Start(Tag::List(_)) => self.depth = self.depth.saturating_add(1),
            Event::End(TagEnd::List(_)) => self.depth = self.depth.saturating_sub(1),
            // Of a run of lines, only the last is the term that a definition follows.
            Event::Start(Tag::DefinitionListTitle) => self.begin(Kind::Line),
            Event::End(TagEnd::DefinitionListTitle) => {
                self.open.iter_mut().for_each(|open| open.0 = Kind::Item(0));
            }
            Event::Start(Tag::Item) => {
                self.begin(Kind::Item(self.depth.saturating_sub(1)));
            }
            // A quotation in an item, or under it, is about it.
            Event::Start(Tag::BlockQuote(_))
                if let Some(Kind::Item(_)) = kind.or(self.blocks.last().map(|it| it.kind)) =>
            {
                self.begin(Kind::Item(self.depth.max(1)));
            }
            Event::Start(Tag::TableHead) => self.begin(Kind::FirstRow { is_header: true }),
            Event::Start(Tag::TableRow) => self.begin(Kind::Row),
            Event::Start(Tag::HtmlBlock | Tag::MetadataBlock(_)) => self.begin(Kind::Hidden),
            Event::Start(Tag::DefinitionListDefinition) if self.cells().len() > 1 => {
                self.write("; ");
            }
            Event::Start(Tag::DefinitionListDefinition) | Event::End(TagEnd::TableCell) => {
                self.cells().push(String::new());
            }
            Event::Start(Tag::Paragraph) if kind.is_some() => self.write(" "),
            Event::End(TagEnd::Paragraph | TagEnd::CodeBlock)
            | Event::SoftBreak
            | Event::HardBreak
                if kind == Some(Kind::Line) =>
            {
                self.end();
            }
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph) => self.write(" "),
            Event::End(
                TagEnd::Heading(_)
                | TagEnd::BlockQuote(_)
                | TagEnd::Item
                | TagEnd::DefinitionList
                | TagEnd::Table
                | TagEnd::HtmlBlock
                | TagEnd::MetadataBlock(_),
            ) => self.end(),
            Event::InlineHtml(tag) if tag.starts_with("<br") => self.write(" "),
            Event::Text(text) | Event::Code(text) | Event::Html(text) => {
                // A code block is one text of many lines.
                for line in text.split_inclusive('\n') {
                    self.write(line);
                    if line.ends_with('\n') && kind.is_none_or(|kind| kind == Kind::Line) {
                        self.end();
                        self.line += 1;
                    }
                }
            }
            _ => {}
        }
    }

    fn begin(&mut self, kind: Kind) {
        self.end();
        self.open = Some((kind, self.line, vec![String::new()]));
    }

    fn end(&mut self) {
        if let Some((kind, line, cells)) = self.open.take() {
            let row = Row::of(line, cells);
            let is_kept = !row.is_blank() || matches!(kind, Kind::FirstRow { .. });
            self.blocks.extend(is_kept.then_some(Block { kind, row }));
        }
    }

    fn cells(&mut self) -> &mut Vec<String> {
        &mut self.open.get_or_insert_with(|| (Kind::Line, self.line, vec![String::new()])).2
    }

    fn write(&mut self, text: &str) {
        if let Some(cell) = self.cells().last_mut() {
            cell.push_str(text);
        }
    }
}
