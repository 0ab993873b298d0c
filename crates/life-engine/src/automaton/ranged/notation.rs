//! The three notations: `R5,C0,M1,S34..58,B34..45,NM`, `5,34,45,34,58` and `R5,C0,S33-57,B34-45`.

use super::kernel::Shape;
use super::rule::Ranged;
use super::sums::Sums;
use crate::automaton::error::Flaw;
use crate::rule::notation::whole_number;

pub(in crate::automaton) fn is_meant(text: &str) -> bool {
    let text = text.strip_prefix(['R', 'r']).unwrap_or(text);
    text.split_once(',').is_some_and(|(range, _)| whole_number(range).is_some())
}

/// Takes text without blanks, and gives the rule with its canonical form.
pub(in crate::automaton) fn parse(text: &str) -> Result<(Ranged, String), Flaw> {
    let text = match text.split(',').collect::<Vec<_>>()[..] {
        [range, b_from, b_to, s_from, s_to] if whole_number(range).is_some() => {
            format!("R{range},C0,M1,S{s_from}..{s_to},B{b_from}..{b_to},NM")
        }
        _ => text.to_ascii_uppercase(),
    };
    let fields = Fields::split(&text).ok_or(Flaw::Malformed)?;
    let Fields { range, neighbourhood, .. } = fields;
    let middle = fields.middle.unwrap_or(0);
    if fields.states > 256 || middle > 1 {
        return Err(Flaw::OutOfRange);
    }
    let shape = Shape::parse(neighbourhood, range, middle as i32)?;
    let most = shape.most as u32 + middle;
    let survival = sums(fields.survival, middle, most)?;
    let birth = sums(fields.birth, 0, most)?;

    let states = if fields.states > 2 { fields.states } else { 0 };
    let start = format!("R{range},C{states}");
    let canonical = match (fields.middle, survival.stretches(), birth.stretches()) {
        (Some(_), [s], [b]) => format!(
            "{start},M{middle},S{}..{},B{}..{},N{neighbourhood}",
            s.start(),
            s.end(),
            b.start(),
            b.end()
        ),
        // Only that notation can count the middle cell, and it has one stretch of each.
        (Some(1), ..) => return Err(Flaw::Malformed),
        _ => {
            let end =
                if neighbourhood == "M" { String::new() } else { format!(",N{neighbourhood}") };
            format!("{start},S{},B{}{end}", survival.listed(), birth.listed())
        }
    };
    Ok((Ranged::new(shape, states.max(2) as u16, birth, survival)?, canonical))
}

struct Fields<'a> {
    range: u32,
    states: u32,
    middle: Option<u32>,
    survival: &'a str,
    birth: &'a str,
    neighbourhood: &'a str,
}

impl<'a> Fields<'a> {
    fn split(text: &'a str) -> Option<Self> {
        let (text, neighbourhood) = text.split_once(",N").unwrap_or((text, "M"));
        let (text, birth) = text.split_once(",B")?;
        let (text, survival) = text.split_once(",S")?;
        let (text, middle) = match text.split_once(",M") {
            Some((text, middle)) => (text, Some(whole_number(middle)?)),
            None => (text, None),
        };
        let (range, states) = text.strip_prefix('R')?.split_once(",C")?;
        let (range, states) = (whole_number(range)?, whole_number(states)?);
        Some(Self { range, states, middle, survival, birth, neighbourhood })
    }
}

fn sums(list: &str, least: u32, most: u32) -> Result<Sums, Flaw> {
    let stretches = list.split(',').filter(|item| !item.is_empty()).map(|item| {
        let (from, to) = item.split_once("..").or(item.split_once('-')).unwrap_or((item, item));
        let (from, to) = whole_number(from).zip(whole_number(to)).ok_or(Flaw::Malformed)?;
        let fits = least <= from && from <= to && to <= most;
        if fits { Ok(from as i32..=to as i32) } else { Err(Flaw::OutOfRange) }
    });
    Ok(Sums::new(stretches.collect::<Result<Vec<_>, _>>()?))
}
