//! The figures that players compare, as results, records and the history show them.

use game::typography::decimal;
use game::{Details, Figure, Figures, Hue, Lang, Message, Role, Shade, Text, tr};
use minesweeper_core::rules::Ending;

use super::notes::Notes;
use crate::about;

/// Names, each with its value.
type Named = Vec<(&'static str, String)>;

/// The verdict, the time and, if wanted, the main figures; `None` is a game that was left unfinished.
pub(super) fn result(notes: &mut Notes, outcome: Option<Ending>, figures: &Figures) {
    let (look, is_airy) = (notes.look, notes.is_airy());
    let (word, hue) = match outcome {
        Some(Ending::Won) => (Text::new("VICTORY", "VITÓRIA"), Hue::Green),
        Some(Ending::Lost) => (Text::new("DEFEAT", "DERROTA"), Hue::Red),
        None => (Text::new("UNFINISHED", "INACABADO"), Hue::Grey),
    };
    let banner = format!("{:^1$}", look.text(word), if is_airy { 31 } else { 11 });
    let seconds = value(figures, about::TIME).unwrap_or(0) as f64 / 1000.0;
    let time = (look.text(about::TIME.title), format!("{} s", decimal(seconds, 3, look.lang)));
    let others = speed(figures, look.lang).filter(|_| notes.shows_figures());
    let main = [time].into_iter().chain(others.unwrap_or_default()).map(|(name, value)| {
        let text =
            if is_airy { format!("{name:<12}{value:>13}") } else { format!("{name} {value}") };
        (text, look.style(Role::Strong))
    });
    notes.flow([(banner, look.fill(hue, Shade::Full).bold())].into_iter().chain(main).collect());
}

/// The clicks by kind, and how few would do: in the margin, or where the notes have room for them.
pub(super) fn clicks(notes: &mut Notes, figures: &Figures) {
    let (look, lang) = (notes.look, notes.look.lang);
    let mut named = Named::from_iter(zini(figures));
    named.extend(by_kind(figures, lang).unwrap_or_default());
    named.push((lang.pick("+wasted", "+à toa"), String::new()));
    let no_flags = if notes.uses_margin { "NF" } else { lang.pick("No flags", "Sem bandeiras") };
    named.extend(is_no_flag(figures).then(|| ("", no_flags.to_owned())));
    if notes.uses_margin {
        notes.put_in_margin(&named);
    } else {
        let piece = |(name, value): (&str, String)| {
            let role = if value.is_empty() { Role::Faint } else { Role::Text };
            (format!("{name} {value}").trim().to_owned(), look.style(role))
        };
        notes.lacks_figures = !notes.flow_if_room(named.into_iter().map(piece).collect(), 2);
    }
}

/// `None` for a record from before figures were kept.
pub(crate) fn details(figures: &Figures) -> Option<Details> {
    speed(figures, Lang::En)?;
    let brief = Message::build(|lang| {
        let named = speed(figures, lang).unwrap_or_default();
        let mark = if is_no_flag(figures) { " NF" } else { "" };
        format!("3BV {:<3} {}/s{mark}", named[0].1, named[1].1)
    });
    let full = Message::build(|lang| {
        let mut main = speed(figures, lang).unwrap_or_default();
        main.extend(zini(figures));
        let mark =
            if is_no_flag(figures) { lang.pick(" · no flags", " · sem bandeiras") } else { "" };
        let clicks = by_kind(figures, lang).map(|kinds| {
            tr!(lang, "\nClicks + wasted: {}", "\nCliques + à toa: {}", listed(&kinds))
        });
        format!("{}{mark}{}", listed(&main), clicks.unwrap_or_default())
    });
    Some(Details { brief, full })
}

fn listed(named: &Named) -> String {
    named.iter().map(|(name, value)| format!("{name} {value}")).collect::<Vec<_>>().join(" · ")
}

/// 3BV, 3BV/s and efficiency.
fn speed(figures: &Figures, lang: Lang) -> Option<Named> {
    let [time, cleared, total, efficiency] =
        [about::TIME, about::CLEARED, about::THREE_BV, about::EFFICIENCY]
            .map(|it| value(figures, it));
    let (time, cleared, total) = (time?, cleared?, total?);
    let three_bv = if cleared == total { total.to_string() } else { format!("{cleared}/{total}") };
    let speed =
        if time > 0 { decimal(1000.0 * cleared as f64 / time as f64, 2, lang) } else { "-".into() };
    let efficiency = (lang.pick("Efficiency", "Eficiência"), format!("{}%", efficiency?));
    Some(vec![("3BV", three_bv), ("3BV/s", speed), efficiency])
}

fn zini(figures: &Figures) -> Option<(&'static str, String)> {
    Some(("ZiNi", value(figures, about::ZINI)?.to_string()))
}

fn by_kind(figures: &Figures, lang: Lang) -> Option<Named> {
    let kinds = [
        (about::LEFT, about::LEFT_WASTED),
        (about::RIGHT, about::RIGHT_WASTED),
        (about::CHORDS, about::CHORDS_WASTED),
    ];
    let counted = |(useful, wasted): (Figure, Figure)| {
        Some((
            useful.title.get(lang),
            format!("{}+{}", value(figures, useful)?, value(figures, wasted)?),
        ))
    };
    kinds.into_iter().map(counted).collect()
}

fn is_no_flag(figures: &Figures) -> bool {
    value(figures, about::FLAGS) == Some(0)
}

fn value(figures: &Figures, figure: Figure) -> Option<i64> {
    figures.get(figure.id).copied()
}
