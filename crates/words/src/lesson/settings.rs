//! What a teacher can set and ask for.

use game::typography::{is_control, printable};
use game::{Choice, Kind, Lang, Message, Setting, Text, message};
use serde::Deserialize;

use crate::Match;

/// The setting for a [`Cue`](crate::Cue).
pub const SPELLING: Setting = Setting::new(
    "spelling",
    Text::new("Spelling", "Ditado"),
    Text::new(
        "The word is typed whole, and accents count. It is shown first, or only its hint is.",
        "A palavra é escrita inteira, e os acentos valem. Antes, aparece a palavra ou a dica.",
    ),
    Kind::Choice {
        choices: &[
            Choice::new("off", Text::new("No", "Não")),
            Choice::new("shown", Text::new("Look, then write", "Olhar e escrever")),
            Choice::new("hinted", Text::new("From the hint", "Pela dica")),
        ],
        default: "off",
    },
);

/// The names of teams that were given none. They go with the colours of the scoreboard.
const COLOURS: [Text; 6] = [
    Text::new("Blue", "Azul"),
    Text::new("Green", "Verde"),
    Text::new("Orange", "Laranja"),
    Text::new("Purple", "Roxa"),
    Text::new("Pink", "Rosa"),
    Text::new("Yellow", "Amarela"),
];

/// Who plays, and for how long.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct TeamOptions {
    /// As in the setting.
    pub(super) teams: String,
    pub(crate) rounds: u8,
}

impl TeamOptions {
    /// The setting for the teams.
    pub const TEAMS: Setting = Setting::new(
        "teams",
        Text::new("Teams", "Equipes"),
        Text::new(
            "Two to six names with commas between them, or just how many. Empty for no teams.",
            "De dois a seis nomes separados por vírgula, ou só quantas são. Vazio: sem equipes.",
        ),
        Kind::Text { default: "", check: |typed| names(typed, Lang::En).map(drop) },
    );

    /// The setting for the length of a game between teams.
    pub const ROUNDS: Setting = Setting::new(
        "rounds",
        Text::new("Rounds", "Rodadas"),
        Text::new(
            "How many turns each team or player has, with one word or phrase a turn.",
            "Quantas vezes cada equipe ou pessoa joga, com uma palavra ou frase por vez.",
        ),
        Kind::number(1, Match::MAX_ROUNDS as i64, 5),
    );

    /// The same beside [`TeamOptions::TEAMS`]. A duel asks for its own length.
    pub const ROUNDS_OF_TEAMS: Setting = Self::ROUNDS.only_if(|is| !is(Self::TEAMS.id, &[""]));

    /// None if there are no teams.
    pub(crate) fn names(&self, lang: Lang) -> Vec<String> {
        names(&self.teams, lang).unwrap_or_default()
    }

    /// Those of a game that is under way.
    pub(super) fn of(game: &Match) -> Self {
        let names: Vec<_> = game.teams().iter().map(crate::Team::name).collect();
        Self { teams: names.join(", "), rounds: game.rounds() }
    }

    pub(super) fn start(&self, score: i32, lang: Lang) -> Option<Match> {
        Match::new(self.names(lang), self.rounds, score)
    }
}

pub(super) const PRACTISE: Text = Text::new("Practise the missed ones", "Treinar os erros");
pub(super) const RESTART: Text = Text::new("Restart the list", "Recomeçar a lista");

/// A change of course, for a lesson to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Plan {
    /// Starts a game between these teams, or without any.
    Teams(TeamOptions),
    /// Starts again with the same teams.
    Rematch,
    /// Takes back the last word of a game between teams.
    Undo,
    /// Shows the list's report.
    Report,
    /// Deals the entries that were missed.
    Practise,
    /// Asks whether to restart the list.
    AskToRestart,
    /// Puts every entry back in the deck.
    Restart,
}

pub(super) fn colour_names(count: usize, lang: Lang) -> Vec<String> {
    COLOURS.iter().take(count).map(|name| name.get(lang).to_owned()).collect()
}

pub(super) fn names(typed: &str, lang: Lang) -> Result<Vec<String>, Message> {
    let names: Vec<_> = match typed.trim().parse() {
        _ if typed.trim().is_empty() => return Ok(Vec::new()),
        Ok(count) if Match::TEAMS.contains(&count) => colour_names(count, lang),
        _ => typed
            .split([',', ';'])
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .map(String::from)
            .collect(),
    };
    if !Match::TEAMS.contains(&names.len()) {
        return Err(message!(
            "there must be two to six teams, such as \"Blue, Green\"",
            "são de duas a seis equipes, como \"Azul, Verde\""
        ));
    }
    for (index, name) in names.iter().enumerate() {
        check_name(name)?;
        if names[..index].iter().any(|other| other.to_lowercase() == name.to_lowercase()) {
            return Err(message!("two teams are called {name}", "duas equipes se chamam {name}"));
        }
    }
    Ok(names)
}

pub(super) fn check_name(name: &str) -> Result<(), Message> {
    let most = Match::MAX_NAME;
    if name.chars().count() > most {
        Err(message!(
            "a team's name has at most {most} characters",
            "o nome de uma equipe tem no máximo {most} caracteres"
        ))
    } else if let Some(sign) = name.chars().find(|&c| matches!(c, ',' | ';') || is_control(c)) {
        let sign = printable(&sign.to_string());
        Err(message!(
            "a team's name cannot have \"{sign}\"",
            "o nome de uma equipe não pode ter \"{sign}\""
        ))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(typed: &str, expected: &str) {
        let read = names(typed, Lang::Pt).map(|names| names.join("|"));
        let read = read.unwrap_or_else(|why| why.get(Lang::En).to_owned());
        assert!(read.starts_with(expected) && read.is_empty() == expected.is_empty(), "{read}");
    }

    #[test]
    fn teams_are_named_or_counted() {
        check(" Onças ;5º B, 7,", "Onças|5º B|7");
        check("3", "Azul|Verde|Laranja");
        check(" ", "");
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for typed in ["Ana", "1", "7", ",", "a,b,c,d,e,f,g"] {
            check(typed, "there must be two to six");
        }
        check("Águias, águias", "two teams are called águias");
        check(&format!("a, {}", "b".repeat(21)), "a team's name has at most 20");
        check("a, b\u{1b}[2J", "a team's name cannot have");
    }
}
