//! Life's settings. Most are the answers that the new-world form starts with.

use game::{Choice, Explain, Kind, Message, Setting, Text};
use life_engine::{AutomatonError, Axis, NoRuleFiles, Physics, PhysicsError, Size, Space};
use serde::Deserialize;

use super::showing::{COLOURS, DOTS, GRID, MAP, NUMBERS, Showing};

pub(super) const ALL: &[Setting] =
    &[EDGES, COLUMNS, ROWS, START, DENSITY, RULE, COLOURS, GRID, NUMBERS, MAP, DOTS, MEMORY, RULES];
/// The rows of the new-world form.
pub(crate) const NEW_WORLD: &[Setting] =
    &[EDGES, COLUMNS, ROWS, START, DENSITY.only_if(|is| is("start", &["random"])), RULE];
/// The rows of the form that reshapes a world.
pub(crate) const SHAPE: &[Setting] = &[EDGES, COLUMNS, ROWS];

/// A value for each of Life's settings.
#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    #[serde(flatten)]
    pub(crate) new_world: Recipe,
    #[serde(flatten)]
    pub(crate) showing: Showing,
    /// In MiB.
    pub(crate) memory: usize,
}

/// What a new world is made from.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Recipe {
    #[serde(flatten)]
    pub(crate) shape: Shape,
    pub(crate) start: Start,
    pub(crate) density: u8,
    pub(crate) rule: String,
}

impl Recipe {
    /// Whether the player has asked for any world but the default one.
    pub(crate) fn is_chosen(&self) -> bool {
        let Shape { columns, rows, edges } = self.shape;
        (columns, rows, edges, self.start, &*self.rule) != (0, 0, Edges::Wrap, Start::Empty, LIFE)
    }
}

/// A world's size and edges. A side of 0 fits the window.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Shape {
    pub(crate) columns: u32,
    pub(crate) rows: u32,
    pub(crate) edges: Edges,
}

impl Shape {
    pub(crate) fn size(self, window: Size) -> Size {
        let length = |chosen, fitting| u64::from(if chosen == 0 { fitting } else { chosen });
        Size::clamped(length(self.columns, window.width()), length(self.rows, window.height()))
    }

    pub(crate) fn space(self, window: Size) -> Space {
        let size = self.size(window);
        let (width, height) = (size.width(), size.height());
        let square = Size::clamped(width.min(height).into(), width.min(height).into());
        match self.edges {
            Edges::Wrap => Space::Torus(size),
            Edges::Walls => Space::Walls(size),
            Edges::Unbounded => Space::Plane,
            Edges::Tube => Space::Tube { bounded: Axis::Y, length: height },
            Edges::TallTube => Space::Tube { bounded: Axis::X, length: width },
            Edges::Strip => Space::Strip { bounded: Axis::Y, length: height },
            Edges::TallStrip => Space::Strip { bounded: Axis::X, length: width },
            Edges::ShiftedTorus if width == 1 => Space::Torus(size),
            Edges::ShiftedTorus => Space::ShiftedTorus { size, edges: Axis::X, shift: 1 },
            Edges::Klein => Space::Klein { size, twisted: Axis::X, shifted: false },
            Edges::CrossSurface => Space::CrossSurface(size),
            Edges::Sphere => Space::Sphere(square),
        }
    }

    /// The values of [`SHAPE`], as they are typed.
    pub(crate) fn typed(self) -> [String; 3] {
        [self.edges.choice().id.to_owned(), self.columns.to_string(), self.rows.to_string()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Edges {
    Wrap,
    Walls,
    Unbounded,
    Tube,
    TallTube,
    Strip,
    TallStrip,
    ShiftedTorus,
    Klein,
    CrossSurface,
    Sphere,
}

impl Edges {
    const CHOICES: &[Choice] = &[
        Choice::new("wrap", Text::new("Wrap-around", "Dão a volta")).or(&["torus"]),
        Choice::new("walls", Text::new("Walls", "Paredes")),
        Choice::new("unbounded", Text::new("Unbounded", "Sem bordas")).or(&["plane"]),
        Choice::new("tube", Text::new("Tube", "Tubo")),
        Choice::new("tall-tube", Text::new("Upright tube", "Tubo em pé")),
        Choice::new("strip", Text::new("Strip", "Faixa")),
        Choice::new("tall-strip", Text::new("Upright strip", "Faixa em pé")),
        Choice::new("shifted-torus", Text::new("Shifted torus", "Toro deslocado")),
        Choice::new("klein", Text::new("Klein bottle", "Garrafa de Klein")),
        Choice::new("cross-surface", Text::new("Cross-surface", "Plano projetivo")),
        Choice::new("sphere", Text::new("Sphere", "Esfera")),
    ];

    pub(crate) fn of(space: Space) -> Self {
        match space {
            Space::Torus(_) => Self::Wrap,
            Space::Walls(_) => Self::Walls,
            Space::Tube { bounded: Axis::Y, .. } => Self::Tube,
            Space::Tube { .. } => Self::TallTube,
            Space::Strip { bounded: Axis::Y, .. } => Self::Strip,
            Space::Strip { .. } => Self::TallStrip,
            Space::ShiftedTorus { .. } => Self::ShiftedTorus,
            Space::Klein { .. } => Self::Klein,
            Space::CrossSurface(_) => Self::CrossSurface,
            Space::Sphere(_) => Self::Sphere,
            Space::Plane => Self::Unbounded,
        }
    }

    pub(crate) fn choice(self) -> Choice {
        Self::CHOICES[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Start {
    Empty,
    Random,
    Pattern,
}

impl Start {
    const CHOICES: &[Choice] = &[
        Choice::new("empty", Text::new("Empty", "Vazio")),
        Choice::new("random", Text::new("Random cells", "Células ao acaso")),
        Choice::new("pattern", Text::new("A pattern", "Um padrão")),
    ];

    pub(crate) fn choice(self) -> Choice {
        Self::CHOICES[self as usize]
    }
}

/// Whether a name has its `.rule` file shows only when a world is made.
fn check_rule(typed: &str) -> Result<(), Message> {
    match Physics::find(typed, &NoRuleFiles) {
        Ok(_) | Err(PhysicsError::Rule(AutomatonError::Missing { .. })) => Ok(()),
        Err(error) => Err(error.explain()),
    }
}

const LIFE: &str = "B3/S23";
const SIDE: Kind = Kind::Number {
    min: 0,
    max: Size::MAX_SIDE as i64,
    default: 0,
    zero: Some(Text::new("Fit the window", "Do tamanho da janela")),
};
const COLUMNS: Setting = Setting::new(
    "columns",
    Text::new("Columns", "Colunas"),
    Text::new(
        "The world's width, from 1 to 8,192 cells; 0 fits the window. A larger world scrolls.",
        "A largura do mundo, de 1 a 8.192 células; 0 usa a da janela. Um mundo maior rola.",
    ),
    SIDE,
)
.only_if(|is| !is("edges", &["unbounded", "tube", "strip"]))
.for_new_games();

const ROWS: Setting = Setting::new(
    "rows",
    Text::new("Rows", "Linhas"),
    Text::new(
        "The world's height, from 1 to 8,192 cells; 0 fits the window. A larger world scrolls.",
        "A altura do mundo, de 1 a 8.192 células; 0 usa a da janela. Um mundo maior rola.",
    ),
    SIDE,
)
.only_if(|is| !is("edges", &["unbounded", "tall-tube", "tall-strip"]))
.for_new_games();

const EDGES: Setting = Setting::new(
    "edges",
    Text::new("Edges", "Bordas"),
    Text::new(
        "With wrap-around, what leaves one side enters at the other. Nothing lives beyond walls. \
         An unbounded world has no size; a tube or strip has no end one way.",
        "Se dão a volta, o que sai por um lado entra pelo outro. Nada vive fora das paredes. Um \
         mundo sem bordas é infinito; tubo e faixa, num sentido só.",
    ),
    Kind::Choice { choices: Edges::CHOICES, default: "wrap" },
)
.for_new_games();
const START: Setting = Setting::new(
    "start",
    Text::new("Start", "Começo"),
    Text::new(
        "A new world starts empty, with random cells, or from a pattern of the library.",
        "Um mundo novo começa vazio, com células ao acaso ou com um padrão da biblioteca.",
    ),
    Kind::Choice { choices: Start::CHOICES, default: "empty" },
)
.for_new_games();
const DENSITY: Setting = Setting::new(
    "density",
    Text::new("Random fill (%)", "Vivas ao acaso (%)"),
    Text::new(
        "How many cells in a hundred are alive after a random start or a random fill.",
        "Quantas células em cada cem ficam vivas ao começar ou preencher ao acaso.",
    ),
    Kind::number(1, 100, 35),
);
const RULE: Setting = Setting::new(
    "rule",
    Text::new("Rule", "Regra"),
    Text::new(
        "B3/S23 is Life: born with 3 neighbours, survives with 2 or 3. Type another, or a name \
         such as HighLife, Star Wars or WireWorld.",
        "B3/S23 é a Vida: nasce com 3 vizinhas, sobrevive com 2 ou 3. Digite outra, ou um nome \
         como HighLife, Star Wars ou WireWorld.",
    ),
    Kind::Text { default: LIFE, check: check_rule },
);
const MEMORY: Setting = Setting::new(
    "memory",
    Text::new("Memory (MiB)", "Memória (MiB)"),
    Text::new(
        "The most that reading, running and undo may use. If it runs out, the world stops, intact.",
        "O máximo que ler, rodar e desfazer podem usar. Se faltar, o mundo pausa sem perder nada.",
    ),
    Kind::number(16, 1 << 20, 1024),
);
pub(super) const RULES: Setting = Setting::new(
    "rules",
    Text::new("Folder of rules", "Pasta de regras"),
    Text::new(
        "Where .rule files are sought: after the pattern's own folder, and before the rules \
         folder that `arcade paths` prints.",
        "Onde os arquivos .rule são procurados: depois da pasta do padrão, e antes da pasta de \
         regras que `arcade paths` mostra.",
    ),
    Kind::Text { default: "", check: |_| Ok(()) },
);
