//! The `@TABLE` section: transitions, with their bound variables and symmetries spelled out.

use rustc_hash::FxHashMap;

use super::symmetry::{self, Symmetry};
use super::tree::{Located, Offset};
use crate::automaton::error::{RuleFileFault, shown};

/// Each transition takes memory for every state, so rules of over 64 states may have fewer.
fn most_transitions(states: u16) -> usize {
    64_000_000 / usize::from(states.max(64))
}

/// A bit for each state.
type StateSet = [u64; 4];

/// The first transition that matches a cell gives its next state.
pub(super) struct Table {
    pub(super) states: u16,
    pub(super) inputs: &'static [Offset],
    /// The first are the single states, in order, and then comes the set of all.
    sets: Vec<StateSet>,
    /// For each transition, the number of a set for each input, and then the next state.
    entries: Vec<u32>,
}

impl Table {
    /// The set for each input, and the next state.
    pub(super) fn transitions(&self) -> impl Iterator<Item = (&[u32], u32)> {
        let inputs = self.inputs.len();
        self.entries.chunks(inputs + 1).map(move |row| (&row[..inputs], row[inputs]))
    }

    /// The states in each set.
    pub(super) fn members(&self) -> Vec<Vec<u8>> {
        let members = |set| (0..=u8::MAX).filter(|&state| self.holds(set, state.into())).collect();
        (0..self.sets.len() as u32).map(members).collect()
    }

    pub(super) fn holds(&self, set: u32, state: usize) -> bool {
        self.sets[set as usize][state / 64] >> (state % 64) & 1 == 1
    }

    /// Takes numbered lines without comments.
    pub(super) fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Self, Located> {
        let mut lines = lines.peekable();
        let mut settings = Settings::default();
        while let Some((number, line)) = lines.next_if(|(_, line)| is_setting(line)) {
            settings.take(line).map_err(|fault| (Some(number), fault))?;
        }
        let first = lines.peek().map(|(number, _)| *number);
        let mut reader = settings.into_reader().map_err(|fault| (first, fault))?;
        for (number, line) in lines {
            match line.split_once(char::is_whitespace) {
                Some((word, rest)) if word.eq_ignore_ascii_case("var") => reader.variable(rest),
                _ => reader.transition(line),
            }
            .map_err(|fault| (Some(number), fault))?;
        }
        Ok(reader.table)
    }
}

fn is_setting(line: &str) -> bool {
    line.split_once(':').is_some_and(|(name, _)| !name.contains([',', '=']))
}

#[derive(Default)]
struct Settings {
    states: Option<u16>,
    inputs: Option<&'static [Offset]>,
    symmetry: Option<Symmetry>,
}

impl Settings {
    fn take(&mut self, line: &str) -> Result<(), RuleFileFault> {
        use RuleFileFault::{BadSetting, MissingSetting, NotAState};
        let lower = line.to_ascii_lowercase();
        match lower.split_once(':').map(|(name, value)| (name.trim(), value.trim())) {
            Some(("n_states", value)) => {
                let states = value.parse().ok().filter(|states| (2..=256).contains(states));
                self.states = Some(states.ok_or(BadSetting("n_states"))?);
            }
            Some(("neighborhood", value)) => {
                self.inputs = Some(symmetry::inputs(value).ok_or(BadSetting("neighborhood"))?);
                self.symmetry = None;
            }
            Some(("symmetries", value)) => {
                let ring = self.inputs.ok_or(MissingSetting("neighborhood"))?.len() - 1;
                self.symmetry = Some(Symmetry::parse(value, ring).ok_or(BadSetting("symmetries"))?);
            }
            _ => return Err(NotAState(shown(line))),
        }
        Ok(())
    }

    fn into_reader<'a>(self) -> Result<Reader<'a>, RuleFileFault> {
        let states = self.states.ok_or(RuleFileFault::MissingSetting("n_states"))?;
        let inputs = self.inputs.ok_or(RuleFileFault::MissingSetting("neighborhood"))?;
        let mut reader = Reader {
            table: Table { states, inputs, sets: Vec::new(), entries: Vec::new() },
            symmetry: self.symmetry.ok_or(RuleFileFault::MissingSetting("symmetries"))?,
            variables: FxHashMap::default(),
            set_numbers: FxHashMap::default(),
        };
        let all: Vec<u8> = (0..states).map(|state| state as u8).collect();
        for states in all.chunks(1).chain([&all[..]]) {
            reader.set_number(states);
        }
        Ok(reader)
    }
}

struct Reader<'a> {
    table: Table,
    symmetry: Symmetry,
    variables: FxHashMap<&'a str, Variable>,
    set_numbers: FxHashMap<StateSet, u32>,
}

struct Variable {
    /// As listed, since the order decides between transitions that overlap.
    states: Vec<u8>,
    set: u32,
}

impl<'a> Reader<'a> {
    fn set_number(&mut self, states: &[u8]) -> u32 {
        let mut set = StateSet::default();
        for &state in states {
            set[usize::from(state / 64)] |= 1 << (state % 64);
        }
        *self.set_numbers.entry(set).or_insert_with(|| {
            self.table.sets.push(set);
            self.table.sets.len() as u32 - 1
        })
    }

    fn state(&self, word: &str) -> Result<u8, RuleFileFault> {
        let state = word.parse().ok().filter(|&state| u16::from(state) < self.table.states);
        state.ok_or_else(|| RuleFileFault::NotAState(shown(word)))
    }

    /// `a = {1, 2, b}`
    fn variable(&mut self, text: &'a str) -> Result<(), RuleFileFault> {
        let mut words = words(text);
        let name = words.next().unwrap_or_default();
        let (mut states, mut seen) = (Vec::new(), [false; 256]);
        for word in words {
            let listed = match self.variables.get(word) {
                Some(variable) => &variable.states[..],
                None => &[self.state(word)?],
            };
            let is_new = |state: &&u8| !std::mem::replace(&mut seen[usize::from(**state)], true);
            states.extend(listed.iter().filter(is_new));
        }
        if states.is_empty() {
            return Err(RuleFileFault::NotAState(shown(text)));
        }
        let set = self.set_number(&states);
        self.variables.insert(name, Variable { states, set });
        Ok(())
    }

    fn transition(&mut self, line: &str) -> Result<(), RuleFileFault> {
        let width = self.table.inputs.len() + 1;
        let mut words: Vec<&str> = words(line).take(width).collect();
        if words.len() < width && self.table.states <= 10 && !line.contains(',') {
            words = line.split("").skip(1).take(width).filter(|digit| !digit.is_empty()).collect();
        }
        if words.len() < width {
            return Err(RuleFileFault::TooFewEntries(width));
        }
        // A variable that is used twice has one value in both places.
        let is_bound = |word: &str| words.iter().filter(|other| **other == word).count() > 1;
        let mut bound = Vec::new();
        let mut entries = Vec::new();
        for (place, &word) in words.iter().enumerate() {
            entries.push(match self.variables.get(word) {
                None => self.state(word)?.into(),
                Some(Variable { states, set }) if is_bound(word) => {
                    bound.push((word, &states[..]));
                    *set
                }
                Some(Variable { states, .. }) if place + 1 == width && states.len() > 1 => {
                    return Err(RuleFileFault::UnboundResult(shown(word)));
                }
                Some(variable) => variable.set,
            });
        }
        bound.sort_unstable();
        bound.dedup();

        let most = most_transitions(self.table.states);
        let too_many = Err(RuleFileFault::TooManyTransitions(most));
        let choices = bound.iter().fold(1, |n: usize, (_, states)| n.saturating_mul(states.len()));
        if choices > most {
            return too_many;
        }
        for mut choice in 0..choices {
            let mut entries = entries.clone();
            for (name, states) in &bound {
                let places = entries.iter_mut().zip(&words).filter(|(_, word)| *word == name);
                places.for_each(|(entry, _)| *entry = states[choice % states.len()].into());
                choice /= states.len();
            }
            let (own, next) = (entries[0], entries[width - 1]);
            self.symmetry.for_each_image(&mut entries[1..width - 1], |ring| {
                self.table.entries.extend([&[own], ring, &[next]].into_iter().flatten());
            });
            if self.table.entries.len() > most * width {
                return too_many;
            }
        }
        Ok(())
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",={}".contains(c)).filter(|word| !word.is_empty())
}
