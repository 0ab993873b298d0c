//! How the game describes itself: its rules, settings and record tables.

use game::{
    About, Better, Choice, Figure, FileArgument, FileUse, Hue, Kind, Medal, RecordTable, Setting,
    Text, Unit,
};

pub(crate) const ABOUT: About = About::new(
    "minesweeper",
    Text::new("Minesweeper", "Campo Minado"),
    Text::new("Clear the field by logic", "Limpe o campo usando a lógica"),
    RULES,
    Hue::Blue,
)
.settings(SETTINGS)
.records(&TABLES)
.record_kinds(&[PLAIN, WITHOUT_GUESSING, SAFE_START])
.replays()
.levels(&HISTORY_LEVELS)
.figures(&[TIME, SPEED, THREE_BV, CLEARED, CLICKS, EFFICIENCY, FLAGS, CHORDS, HINTS, ZINI, LEFT, LEFT_WASTED, RIGHT, RIGHT_WASTED, CHORDS_WASTED])
.medals(&[FIRST_WIN, CHORDING, NO_FLAGS, PURE_LOGIC, NO_WASTE, LARGE_FIELD])
.daily()
.race(&[DIFFICULTY], Text::new("Everyone gets the same board, which needs no guess. Clear it first.", "O campo é o mesmo para todos, e não exige chute. Limpe-o primeiro."))
.personal(&["left-chord", "figures", "cell-size"])
.file(FileArgument {
    flag: Some("board"),
    help: Text::new(
        "A board to play, unranked (MBF, or rows of * mine, . safe, S first reveal), a position to analyse, or a replay (AVF, RMV, EVF, MVF, RAWVF)",
        "Um tabuleiro para jogar, sem recorde (MBF, ou linhas de * mina, . segura, S início), uma posição para analisar ou um replay (AVF, RMV, EVF, MVF, RAWVF)",
    ),
    max_bytes: 32 << 20,
    usage: FileUse::AtStart,
});

const RULES: Text = Text::new(
    "Open every cell that has no mine, with {reveal} or a click. Revealing a mine loses.\n\
     A number counts the mines among its 8 neighbours; an empty cell opens its neighbours for you.\n\
     A flag ({flag}) marks a mine and protects the cell. Revealing a number that has that many flags \
     around it opens its other neighbours, and loses if a flag was wrong.\n\
     The first reveal is never a mine. Beginner is 10 × 10 with 10 mines. Intermediary is \
     15 × 15 with 40, and starts on an empty cell. Advanced is 15 × 30 with 100, and starts on \
     a number. The classic boards are 9 × 9 with 10, 16 × 16 with 40 and 16 × 30 with 99; they \
     start on an empty cell or, by a setting, on any safe one.\n\
     After a game, {review} replays and reviews it. {mistakes} sums up your recent mistakes, each \
     with its drill. {extras} leads to past games, files and the analysis of a position.\n\
     Each level keeps its 10 best times. A hint, the odds, a take-back or a retry makes the game \
     unranked, and it then wins no medal.\n\
     The review shows 3BV, the fewest reveals that clear the board; 3BV/s, how many of those you \
     made per second; and efficiency, those over all your clicks, flags included. ZiNi \
     estimates the fewest clicks with flags. Left 20+3 means 20 useful clicks and 3 wasted; NF, a \
     game with no flag.",
    "Abra todas as casas que não têm mina, com {reveal} ou um clique. Quem abre uma mina perde.\n\
     Um número conta as minas entre as 8 casas vizinhas; uma casa vazia abre as vizinhas sozinha.\n\
     A bandeira ({flag}) marca uma mina e protege a casa. Abrir um número que já tem essa quantidade de \
     bandeiras em volta abre as outras vizinhas, e você perde se alguma bandeira estiver errada.\n\
     A primeira casa nunca é mina. O Iniciante tem 10 × 10 e 10 minas. O Intermediário tem \
     15 × 15 e 40 minas, e começa numa casa vazia. O Avançado tem 15 × 30 e 100, e começa num \
     número. Os clássicos têm 9 × 9 e 10, 16 × 16 e 40, e 16 × 30 e 99; começam numa casa vazia \
     ou, conforme o ajuste, em qualquer casa segura.\n\
     Depois da partida, {review} mostra o replay e a revisão. {mistakes} soma os seus erros recentes, \
     cada um com o seu treino. {extras} leva às partidas anteriores, aos arquivos e à análise de \
     posições.\n\
     Cada nível guarda os 10 melhores tempos. Com dica, chances, jogada desfeita ou tabuleiro \
     repetido, a partida não vale recorde nem medalha.\n\
     A revisão mostra o 3BV, o mínimo de cliques que limpa o tabuleiro; o 3BV/s, quantos deles \
     você fez por segundo; e a eficiência, esses cliques divididos por todos os seus, contando as \
     bandeiras. O ZiNi estima o mínimo de cliques com bandeiras. Esquerdo 20+3 são 20 cliques \
     úteis e 3 à toa; NF é uma partida sem bandeiras.",
);

pub(crate) const DIFFICULTY: &str = "difficulty";
pub(crate) const NO_GUESS: &str = "no-guess";
pub(crate) const MINES: &str = "mines";

/// In the order of `rules::Level`.
pub(crate) const LEVELS: [Choice; 7] = [
    Choice::new("beginner", Text::new("Beginner", "Iniciante")).or(&["b"]),
    Choice::new("intermediary", Text::new("Intermediary", "Intermediário"))
        .or(&["i", "intermediate"]),
    Choice::new("advanced", Text::new("Advanced", "Avançado")).or(&["a"]),
    Choice::new("classic-beginner", Text::new("Classic beginner", "Clássico iniciante")),
    Choice::new("classic-intermediate", Text::new("Classic intermediate", "Clássico médio")),
    Choice::new("classic", Text::new("Classic expert", "Clássico expert")).or(&["c", "expert"]),
    Choice::new("custom", Text::new("Custom", "Personalizado")),
];

pub(crate) const MAX_SIDE: i64 = 255;

const SETTINGS: &[Setting] = &[
    Setting::new(
        DIFFICULTY,
        Text::new("Level", "Nível"),
        Text::new(
            "The size of the board and its number of mines.",
            "O tamanho do tabuleiro e o número de minas.",
        ),
        Kind::Choice { choices: &LEVELS, default: "beginner" },
    )
    .short('d')
    .sticky()
    .for_new_games(),
    Setting::new(
        NO_GUESS,
        Text::new("No guessing", "Sem chute"),
        Text::new(
            "Boards that logic alone can clear, with records of their own. {no-guess} and the settings screen remember it; the flag holds for one run.",
            "Tabuleiros que se resolvem só com lógica, com recordes próprios. {no-guess} e os ajustes salvam a escolha; na linha de comando, ela vale só uma vez.",
        ),
        Kind::Toggle { default: false },
    )
    .for_new_games(),
    Setting::new(
        "first-click",
        Text::new("First click (classic)", "Primeiro clique (clássico)"),
        Text::new(
            "On the three classic boards: an opening, or only a safe cell. Each has its own records.",
            "Nos três tabuleiros clássicos: uma casa vazia, ou apenas segura. Cada opção tem os seus recordes.",
        ),
        Kind::Choice {
            choices: &[
                Choice::new("opening", Text::new("An opening", "Casa vazia")),
                Choice::new("safe", Text::new("Only safe", "Apenas segura")),
            ],
            default: "opening", }, ).only_if(|is| is(DIFFICULTY, &["classic-beginner", "classic-intermediate", "classic"]) && is(NO_GUESS, &["false"]))
    .for_new_games(),
    Setting::new(
        "rows",
        Text::new("Custom rows", "Linhas (personalizado)"),
        Text::new("The rows of a custom board.", "As linhas do tabuleiro personalizado."),
        Kind::number(1, MAX_SIDE, 16),
    )
    .implies(DIFFICULTY, "custom").only_if(is_custom)
    .for_new_games(),
    Setting::new(
        "columns",
        Text::new("Custom columns", "Colunas (personalizado)"),
        Text::new("The columns of a custom board.", "As colunas do tabuleiro personalizado."),
        Kind::number(1, MAX_SIDE, 16),
    )
    .implies(DIFFICULTY, "custom").only_if(is_custom)
    .for_new_games(),
    Setting::new(
        MINES,
        Text::new("Custom mines", "Minas (personalizado)"),
        Text::new("The mines of a custom board.", "As minas do tabuleiro personalizado."),
        Kind::number(1, MAX_SIDE * MAX_SIDE - 1, 40),
    )
    .implies(DIFFICULTY, "custom").only_if(is_custom),
    Setting::new(
        "left-chord",
        Text::new("Left click chords", "Clique abre as vizinhas"),
        Text::new(
            "Whether a left click on a number opens its neighbours. Both buttons, the middle one and {reveal} always do.",
            "Se o clique esquerdo num número abre as vizinhas. Os dois botões, o do meio e {reveal} sempre abrem.",
        ),
        Kind::Toggle { default: true },
    ),
    Setting::new(
        "figures",
        Text::new("Figures at the result", "Números no resultado"),
        Text::new(
            "Adds 3BV, efficiency, ZiNi, the clicks by kind and your streak to the result. The review always has the game's.",
            "Acrescenta ao resultado 3BV, eficiência, ZiNi, os cliques por tipo e a sua sequência. A revisão sempre traz os da partida.",
        ),
        Kind::Toggle { default: false },
    ),
    Setting::new( "cell-size",
        Text::new("Cell size", "Tamanho das casas"),
        Text::new(
            "Automatic takes the largest that shows the whole board. With a larger one, the board scrolls.",
            "Automático usa o maior que mostra o tabuleiro todo. Com um maior, o tabuleiro rola.",
        ),
        Kind::Choice {
            choices: &[
                Choice::new("auto", Text::new("Automatic", "Automático")),
                Choice::new("tiny", Text::new("Tiny", "Mínimo")),
                Choice::new("small", Text::new("Small", "Pequeno")),
                Choice::new("medium", Text::new("Medium", "Médio")),
                Choice::new("large", Text::new("Large", "Grande")),
                Choice::new("huge", Text::new("Huge", "Enorme")),
            ],
            default: "auto",
        },
    ),
];

fn is_custom(is: game::Lookup<'_>) -> bool {
    is(DIFFICULTY, &["custom"])
}

/// The kinds of record table. The id of one that is not plain ends in that of its kind.
const PLAIN: Choice = Choice::new("plain", Text::new("Standard", "Padrão"));
pub(crate) const WITHOUT_GUESSING: Choice =
    Choice::new("no-guess", Text::new("No guessing", "Sem chute"));
pub(crate) const SAFE_START: Choice =
    Choice::new("safe-start", Text::new("Safe start", "Início seguro"));

pub(crate) const TABLES: [RecordTable; 15] = [
    table(LEVELS[0].id, LEVELS[0].label),
    table(LEVELS[1].id, LEVELS[1].label),
    table(LEVELS[2].id, LEVELS[2].label),
    table(LEVELS[3].id, LEVELS[3].label),
    table(LEVELS[4].id, LEVELS[4].label),
    table(LEVELS[5].id, LEVELS[5].label),
    table("beginner-no-guess", Text::new("Beginner, no guessing", "Iniciante, sem chute")),
    table(
        "intermediary-no-guess",
        Text::new("Intermediary, no guessing", "Intermediário, sem chute"),
    ),
    table("advanced-no-guess", Text::new("Advanced, no guessing", "Avançado, sem chute")),
    table(
        "classic-beginner-no-guess",
        Text::new("Classic beginner, no guessing", "Clássico iniciante, sem chute"),
    ),
    table(
        "classic-intermediate-no-guess",
        Text::new("Classic intermediate, no guessing", "Clássico médio, sem chute"),
    ),
    table(
        "classic-no-guess",
        Text::new("Classic expert, no guessing", "Clássico expert, sem chute"),
    ),
    table(
        "classic-beginner-safe-start",
        Text::new("Classic beginner, safe start", "Clássico iniciante, início seguro"),
    ),
    table(
        "classic-intermediate-safe-start",
        Text::new("Classic intermediate, safe start", "Clássico médio, início seguro"),
    ),
    table(
        "classic-safe-start",
        Text::new("Classic expert, safe start", "Clássico expert, início seguro"),
    ),
];

const fn table(id: &'static str, title: Text) -> RecordTable {
    RecordTable { id, title, unit: Unit::Milliseconds, better: Better::Lower }
}

pub(crate) const DAILY: Choice = Choice::new("daily", Text::new("Daily", "Do dia"));

/// The daily's tick is for clearing so much of the board by oneself.
pub(crate) const TICK_PERCENT: usize = 50;

/// Times are comparable only within a record table, so each is a level of the history.
const HISTORY_LEVELS: [Choice; TABLES.len() + 2] = {
    let mut levels = [DAILY; TABLES.len() + 2];
    let mut at = 0;
    while at < TABLES.len() {
        levels[at] = Choice::new(TABLES[at].id, TABLES[at].title);
        at += 1;
    }
    levels[at] = LEVELS[LEVELS.len() - 1];
    levels
};

pub(crate) const TIME: Figure =
    Figure::new("time", Text::new("Time", "Tempo"), Unit::Milliseconds).better(Better::Lower);
pub(crate) const THREE_BV: Figure = count("3bv", Text::same("3BV"));
const SPEED: Figure = Figure::per_second("3bv/s", Text::same("3BV/s"), &THREE_BV, &TIME)
    .better(Better::Higher)
    .in_victories();
pub(crate) const CLEARED: Figure = count("3bv-cleared", Text::new("3BV cleared", "3BV feito"));
pub(crate) const CLICKS: Figure = count("clicks", Text::new("Clicks", "Cliques"));
pub(crate) const EFFICIENCY: Figure =
    count("efficiency", Text::new("Efficiency %", "Eficiência %"))
        .better(Better::Higher)
        .in_victories();
pub(crate) const FLAGS: Figure = count("flags", Text::new("Flags", "Bandeiras"));
pub(crate) const CHORDS: Figure = count("chords", Text::new("Chords", "Duplo"));
pub(crate) const HINTS: Figure = count("hints", Text::new("Hints", "Dicas"));
pub(crate) const ZINI: Figure = count("zini", Text::same("ZiNi"));
pub(crate) const LEFT: Figure = count("left", Text::new("Left", "Esquerdo"));
pub(crate) const LEFT_WASTED: Figure =
    count("left-wasted", Text::new("Left wasted", "Esquerdo à toa"));
pub(crate) const RIGHT: Figure = count("right", Text::new("Right", "Direito"));
pub(crate) const RIGHT_WASTED: Figure =
    count("right-wasted", Text::new("Right wasted", "Direito à toa"));
pub(crate) const CHORDS_WASTED: Figure =
    count("chords-wasted", Text::new("Chords wasted", "Duplo à toa"));

const fn count(id: &'static str, title: Text) -> Figure {
    Figure::new(id, title, Unit::Count(title))
}

pub(crate) const FIRST_WIN: Medal = Medal::new(
    "first-win",
    Text::new("All clear", "Campo limpo"),
    Text::new("Win at any level, without help.", "Vença em qualquer nível, sem ajuda."),
);
pub(crate) const CHORDING: Medal = Medal::new(
    "chording",
    Text::new("Many at once", "Várias de uma vez"),
    Text::new(
        "Flag a number's mines, then reveal it: 200 times in your wins.",
        "Marque as minas de um número e abra-o: 200 vezes, em vitórias.",
    ),
)
.goal(200);
pub(crate) const NO_FLAGS: Medal = Medal::new(
    "no-flags",
    Text::new("All in the head", "Tudo de cabeça"),
    Text::new(
        "Win 3 boards without setting a flag.",
        "Vença 3 tabuleiros sem pôr nenhuma bandeira.",
    ),
)
.goal(3);
pub(crate) const PURE_LOGIC: Medal = Medal::new(
    "pure-logic",
    Text::new("Pure logic", "Lógica pura"),
    Text::new(
        "Win 5 no-guess boards, such as the daily one.",
        "Vença 5 tabuleiros sem chute, como o do dia.",
    ),
)
.goal(5);
pub(crate) const NO_WASTE: Medal = Medal::new(
    "no-waste",
    Text::new("Not a click wasted", "Nenhum clique à toa"),
    Text::new(
        "Win twice above Beginner with an efficiency of 100% or more.",
        "Vença 2 vezes acima do Iniciante com eficiência de 100% ou mais.",
    ),
)
.goal(2);
pub(crate) const LARGE_FIELD: Medal = Medal::new(
    "large-field",
    Text::new("The large field", "O campo grande"),
    Text::new("Win at Advanced or Classic expert.", "Vença no Avançado ou no Clássico expert."),
);
