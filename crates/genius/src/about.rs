//! What the launcher is told about Genius: its rules in words, its settings and its records.

use game::{About, Better, Choice, Figure, Hue, Kind, Medal, RecordTable, Setting, Text, Unit};
use serde::Deserialize;

pub(crate) const ABOUT: About = About::new(
    "genius",
    Text::same("Genius"),
    Text::new("Watch the lamps, then repeat them", "Veja as luzes e repita a sequência"),
    Text::new(
        "Watch the lamps blink. When your turn LED lights, press them in the same order. Each \
         level is one lamp longer.\n\
         Alone, a mistake ends the game. With two players, each has a sequence of their own, and \
         nobody learns of a mistake until both have played. Whoever is right wins; if both are \
         wrong it is a draw.\n\
         Pausing restarts the turn. If that shows the sequence a second time, the game sets no \
         record.",
        "Veja as luzes piscarem. Quando o seu LED acender, aperte as cores na mesma ordem. Cada \
         nível tem uma luz a mais.\n\
         Com um jogador, um erro encerra o jogo. Com dois, cada um tem a sua sequência, e ninguém \
         fica sabendo de um erro até os dois jogarem. Vence quem acertar; se os dois errarem, é \
         empate.\n\
         Depois de uma pausa, a vez recomeça. Se isso mostrar a sequência de novo, o jogo não vale recorde.",
    ),
    Hue::Red,
)
.settings(&[PLAYERS, DISPLAY, SEQUENCE, GOAL, TIME_LIMIT, NAMES[0], NAMES[1]])
.records(&[GROWING, FRESH])
.musical()
.levels(&[Choice::new(GROWING.id, GROWING.title), Choice::new(FRESH.id, FRESH.title), DUEL])
.figures(&[COMPLETED, LEVEL_GOAL])
.medals(&[EIGHT, WORTHY_RIVALS, FRESH_EYES, AGAINST_THE_CLOCK, TO_THE_END, TWENTY])
.daily()
.race(&[SEQUENCE.id, GOAL.id, TIME_LIMIT.id], Text::new("Everyone gets the same sequence. The highest level wins.", "A sequência é a mesma para todos. Vence o nível mais alto."))
.personal(&[DISPLAY.id]);

pub(crate) const PLAYERS: Setting = Setting::new(
    "players",
    Text::new("Players", "Jogadores"),
    Text::new(
        "One player, or two who take turns at one keyboard.",
        "Um jogador, ou dois que se revezam no mesmo teclado.",
    ),
    Kind::number(1, 2, 1),
)
.for_new_games();

pub(crate) const NAMES: [Setting; 2] = [
    Setting::new(
        "name-1",
        Text::new("Player 1's name", "Nome do jogador 1"),
        Text::new(
            "The player or guest on the left in a game for two. Without it, the arcade's player.",
            "O jogador ou convidado da esquerda no jogo para dois. Em branco, é o jogador atual.",
        ),
        ANY_NAME,
    )
    .only_if(|is| is("players", &["2"]))
    .for_new_games(),
    Setting::new(
        "name-2",
        Text::new("Player 2's name", "Nome do jogador 2"),
        Text::new(
            "The player or guest on the right in a game for two.",
            "O jogador ou convidado da direita no jogo para dois.",
        ),
        ANY_NAME,
    )
    .only_if(|is| is("players", &["2"]))
    .for_new_games(),
];

const ANY_NAME: Kind = Kind::Text { default: "", check: |_| Ok(()) };

const DISPLAY: Setting = Setting::new(
    "display",
    Text::new("Display", "Visor"),
    Text::new(
        "An LCD that guides the game, or seven-segment digits with each player's level.",
        "Um LCD que guia o jogo, ou dígitos de sete segmentos com o nível de cada jogador.",
    ),
    Kind::Choice {
        choices: &[
            Choice::new("lcd", Text::same("LCD")),
            Choice::new("segments", Text::new("Segments", "Segmentos")),
        ],
        default: "lcd",
    },
);

const SEQUENCE: Setting = Setting::new(
    "sequence",
    Text::new("Sequence", "Sequência"),
    Text::new(
        "Each level adds a lamp to the sequence, or draws it afresh.",
        "Cada nível acrescenta uma luz à sequência, ou sorteia uma nova.",
    ),
    Kind::Choice {
        choices: &[
            Choice::new("growing", Text::new("Growing", "Crescente")),
            Choice::new("fresh", Text::new("Fresh", "Sempre nova")),
        ],
        default: "growing",
    },
)
.for_new_games();

const GOAL: Setting = Setting::new(
    "goal",
    Text::new("Goal", "Meta"),
    Text::new("The level that beats the game.", "O nível que zera o jogo."),
    Kind::Choice {
        choices: &[goal("8"), goal("14"), goal("20"), goal("31"), goal("99")],
        default: "99",
    },
)
.for_new_games();

const fn goal(level: &'static str) -> Choice {
    Choice::new(level, Text::same(level))
}

pub(crate) const TIME_LIMIT: Setting = Setting::new(
    "time-limit",
    Text::new("Seconds per press", "Segundos por toque"),
    Text::new(
        "A press that takes longer than this many seconds is a mistake.",
        "Um toque que demora mais do que isso conta como erro.",
    ),
    Kind::Number { min: 0, max: 30, default: 0, zero: Some(Text::new("No limit", "Sem limite")) },
)
.for_new_games();

pub(crate) const GROWING: RecordTable =
    levels("growing", Text::new("Growing sequence", "Sequência crescente"));
pub(crate) const FRESH: RecordTable =
    levels("fresh", Text::new("Fresh sequence", "Sequência sempre nova"));

const fn levels(id: &'static str, title: Text) -> RecordTable {
    let unit = Unit::Count(Text::new("Level", "Nível"));
    RecordTable { id, title, unit, better: Better::Higher }
}

pub(crate) const DUEL: Choice = Choice::new("duel", Text::new("Two players", "Dois jogadores"));

const COMPLETED_TITLE: Text = Text::new("Levels completed", "Níveis concluídos");
pub(crate) const COMPLETED: Figure =
    Figure::new("completed", COMPLETED_TITLE, Unit::Count(COMPLETED_TITLE)).better(Better::Higher);
const LEVEL_GOAL_TITLE: Text = Text::new("Goal", "Meta");
pub(crate) const LEVEL_GOAL: Figure =
    Figure::new("goal", LEVEL_GOAL_TITLE, Unit::Count(LEVEL_GOAL_TITLE));

pub(crate) const EIGHT: Medal = Medal::new(
    "eight",
    Text::new("Eight lamps", "Oito luzes"),
    Text::new(
        "Complete level 8. It helps to say the colours aloud.",
        "Passe do nível 8. Dizer as cores em voz alta ajuda.",
    ),
)
.goal(8);
pub(crate) const WORTHY_RIVALS: Medal = Medal::new(
    "worthy-rivals",
    Text::new("Worthy rivals", "Páreo duro"),
    Text::new(
        "In a game for two, both complete level 6.",
        "Num jogo para dois, os dois passam do nível 6.",
    ),
)
.goal(6);
pub(crate) const FRESH_EYES: Medal = Medal::new(
    "fresh-eyes",
    Text::new("At first sight", "À primeira vista"),
    Text::new(
        "Complete level 7 with a fresh sequence at every level.",
        "Passe do nível 7 com a sequência sempre nova.",
    ),
)
.goal(7);
pub(crate) const AGAINST_THE_CLOCK: Medal = Medal::new(
    "against-the-clock",
    Text::new("Against the clock", "Contra o relógio"),
    Text::new(
        "Complete level 10 with at most 2 seconds per press.",
        "Passe do nível 10 com até 2 segundos por toque.",
    ),
)
.goal(10);
pub(crate) const TO_THE_END: Medal = Medal::new(
    "to-the-end",
    Text::new("To the end", "Até o fim"),
    Text::new(
        "Set the goal to 14 or more, and beat the game.",
        "Ajuste a meta para 14 ou mais e zere o jogo.",
    ),
);
pub(crate) const TWENTY: Medal = Medal::new(
    "twenty",
    Text::new("Groups of four", "De quatro em quatro"),
    Text::new(
        "Complete level 20. Learn the lamps in groups, like a tune.",
        "Passe do nível 20. Decore as luzes em grupos, como uma música.",
    ),
)
.goal(20);

/// A field for each of the declared settings.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Settings {
    pub(crate) players: u8,
    pub(crate) display: Display,
    pub(crate) sequence: Sequence,
    pub(crate) goal: String,
    pub(crate) time_limit: u8,
    pub(crate) name_1: String,
    pub(crate) name_2: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sequence {
    Growing,
    Fresh,
}

/// The panel that is fitted to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Display {
    Lcd,
    Segments,
}
