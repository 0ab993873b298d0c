//! The errors of the rules, the solver and saves, in both languages. Their `Display` is the English.

use game::Message;

use crate::rules::{PlanError, ReadError, Shape};
use crate::save::Damage;
use crate::solver::{Contradiction, GenerateError};

const MAX_SIDE: usize = Shape::MAX_SIDE;

impl From<PlanError> for Message {
    fn from(error: PlanError) -> Self {
        let portuguese = match error {
            PlanError::Size => format!("um tabuleiro tem de 1 a {MAX_SIDE} linhas e colunas"),
            PlanError::NoRoom { rows, columns } => format!(
                "um tabuleiro de {rows} × {columns} não tem espaço para uma mina além da primeira \
                 casa; use um maior"
            ),
            PlanError::Mines { rows, columns, most } => {
                format!("um tabuleiro de {rows} × {columns} aceita de 1 a {most} minas")
            }
        };
        Self::new(error.to_string(), portuguese)
    }
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Self {
        let portuguese = match error {
            ReadError::Empty => "não há nenhuma linha de casas".to_owned(),
            ReadError::Symbol { line, found, allowed } => {
                format!("linha {line}: {found:?} não é uma casa; use {allowed}")
            }
            ReadError::Ragged { line, found, expected } => {
                format!("linha {line}: a largura aqui é {found}, mas na primeira é {expected}")
            }
            ReadError::TooLarge => {
                format!("um tabuleiro tem no máximo {MAX_SIDE} linhas e colunas")
            }
            ReadError::SecondStart { line } => {
                format!("linha {line}: um segundo S; separe os tabuleiros com uma linha vazia")
            }
            ReadError::NothingToPlay => {
                "um tabuleiro precisa de pelo menos uma mina e uma casa segura".to_owned()
            }
        };
        Self::new(error.to_string(), portuguese)
    }
}

impl From<Damage> for Message {
    fn from(error: Damage) -> Self {
        let portuguese = match error {
            Damage::Mines(error) => return error.into(),
            Damage::NoMines => "não há `replay` nem `mines`",
            Damage::Position => "a posição não combina com as minas",
            Damage::Level => "o tabuleiro não combina com o nível",
        };
        Self::new(error.to_string(), portuguese)
    }
}

impl From<Contradiction> for Message {
    fn from(error: Contradiction) -> Self {
        let portuguese = match error {
            Contradiction::Numbers(cell) => {
                let (row, column) = cell.ordinal();
                format!(
                    "posição contraditória: nenhuma disposição de minas combina com os números \
                     perto da linha {row}, coluna {column}"
                )
            }
            Contradiction::MineCount { fewest, most } => format!(
                "posição contraditória: nenhuma disposição tem esse total de minas; os números \
                 permitem de {fewest} a {most}"
            ),
        };
        Self::new(error.to_string(), portuguese)
    }
}

impl From<GenerateError> for Message {
    fn from(error: GenerateError) -> Self {
        let portuguese = match error {
            GenerateError::OutOfReach => {
                "não foi possível criar um tabuleiro sem chute com esse tamanho e essas minas; \
                 tente com menos minas ou outro tamanho"
            }
            GenerateError::Cancelled => "cancelado",
        };
        Self::new(error.to_string(), portuguese)
    }
}
