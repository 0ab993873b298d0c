//! Draws the list being edited, and what is asked about it.

use game::typography::{capitalised, grouped, printable, shorten};
use game::widgets::{TextInput, dialog, panel};
use game::{Description, Lang, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::layout::Layout;
use super::state::{Dialog, Editor};
use crate::layout::FIELD_LABELS;
use crate::review::{self};

const NAMING: Text = Text::new("Name of the list", "Nome da lista");
const ADVICE: Text = Text::new(
    "Type a word, then Tab for its hint or Enter for the next. Or paste a whole list, from any document or spreadsheet.",
    "Digite uma palavra, e depois Tab para a dica ou Enter para a próxima. Ou cole uma lista inteira, de um documento ou planilha.",
);

pub(crate) fn draw(editor: &Editor, area: Rect, buf: &mut Buffer, look: &Look) {
    if let Some(Dialog::Pasting(pasted)) = &editor.dialog {
        return review::draw(pasted, area, buf, look);
    }
    let (layout, lang) = (Layout::new(area), look.lang);
    panel(buf, layout.frame, &title(editor, lang), look);
    for (place, heading) in layout.cells(layout.heading).into_iter().zip(FIELD_LABELS) {
        paint::text(buf, place, 0, 0, look.text(heading), look.style(Role::Faint));
    }
    for row in (editor.top..editor.entries.len()).take(layout.page()) {
        draw_row(editor, row, &layout, buf, look);
    }
    editor.buttons.draw(layout.buttons, buf, look);
    let note = note(editor, lang);
    match &editor.dialog {
        Some(Dialog::Naming(name)) => draw_naming(name, &note, area, buf, look),
        Some(Dialog::Leaving(question)) => question.draw(area, buf, look),
        _ if note.is_empty() => {
            _ = paint::paragraph(buf, layout.note, look.text(ADVICE), look.style(Role::Faint));
        }
        _ => {
            for (y, line) in (0..).zip(crate::board::wrap_within(&note, layout.note)) {
                paint::text(buf, layout.note, 0, y, &line, look.style(Role::Warning));
            }
        }
    }
}

pub(crate) fn describe(editor: &Editor, out: &mut Description, look: &Look) {
    let lang = look.lang;
    match &editor.dialog {
        Some(Dialog::Pasting(pasted)) => return review::describe(pasted, out, look),
        Some(Dialog::Leaving(question)) => return question.describe(out, look),
        Some(Dialog::Naming(name)) => {
            out.place(look.text(NAMING));
            name.describe(out, look.text(NAMING));
        }
        None => {
            out.place(lang.pick("List editor", "Editor de listas"));
            out.introduce(look.text(ADVICE));
            out.say(title(editor, lang));
            let entry = |(number, [phrase, hint]): (u32, &[String; 2])| {
                format!("{number}. {phrase} · {hint}")
            };
            out.more(|| (1..).zip(&editor.entries).map(entry));
            editor.input.describe(
                out,
                format!("{}. {}", editor.row + 1, look.text(FIELD_LABELS[editor.column])),
            );
        }
    }
    out.say(note(editor, lang));
}

fn title(editor: &Editor, lang: Lang) -> String {
    let name = if editor.name.is_empty() {
        tr!(lang, "New list", "Nova lista")
    } else {
        shorten(&printable(&editor.name), 40)
    };
    match editor.len() {
        0 => name,
        1 => tr!(lang, "{name} · 1 entry", "{name} · 1 item"),
        many => tr!(lang, "{name} · {} entries", "{name} · {} itens", grouped(many, lang)),
    }
}

fn note(editor: &Editor, lang: Lang) -> String {
    let flaw = editor.flaws.iter().find(|flaw| flaw.0 == editor.row).map(|flaw| &flaw.1);
    let notes: Vec<_> =
        flaw.into_iter().chain(&editor.notes).map(|it| capitalised(it.get(lang))).collect();
    notes.join(" · ")
}

fn draw_row(editor: &Editor, row: usize, layout: &Layout, buf: &mut Buffer, look: &Look) {
    let (place, is_flawed) =
        (layout.row(row - editor.top), editor.flaws.iter().any(|it| it.0 == row));
    let (mark, role) = if is_flawed { ("!", Role::Bad) } else { (" ", Role::Faint) };
    paint::text(buf, place, 0, 0, &format!("{:>5}{mark}", row + 1), look.style(role));
    let roles = [if is_flawed { Role::Bad } else { Role::Strong }, Role::Text];
    for (column, (cell, role)) in layout.cells(place).into_iter().zip(roles).enumerate() {
        if (row, column) == (editor.row, editor.column) && editor.dialog.is_none() {
            editor.input.draw(cell, buf, look);
        } else {
            paint::text(
                buf,
                cell,
                0,
                0,
                &shorten(&editor.entries[row][column], cell.width),
                look.style(role),
            );
        }
    }
}

fn draw_naming(name: &TextInput, refusal: &str, area: Rect, buf: &mut Buffer, look: &Look) {
    let inside = dialog(buf, area, look.text(NAMING), (52, 4), look);
    name.draw(inside, buf, look);
    let advice = look.lang.pick(
        "It will be at the top when you open a list, in Hangman and in Proverbs.",
        "Ela aparecerá no topo quando você abrir uma lista, na Forca e nos Provérbios.",
    );
    let (note, role) =
        if refusal.is_empty() { (advice, Role::Faint) } else { (refusal, Role::Bad) };
    paint::paragraph(buf, paint::part(inside, 0, 2, inside.width, 2), note, look.style(role));
}
