//! The engine's errors, in the player's language.

use game::typography::{grouped, printable};
use game::{Lang, Message, Text, message, tr};
use life_engine::{
    DecodeError, FillTooLarge, MAX_COORDINATE, MAX_FILE_BYTES, Problem, RuleError, Size, StepError,
    Surface, TooLargeForFormat,
};

/// An error of the engine that a player may meet.
pub trait Explain {
    /// The cause and the way out, starting in lower case so that a file's name can go before it.
    fn explain(&self) -> Message;
}

/// The engine words its errors in English.
fn with_portuguese(error: &impl ToString, portuguese: impl AsRef<str>) -> Message {
    Message::new(printable(&error.to_string()), printable(portuguese.as_ref()))
}

impl Explain for DecodeError {
    fn explain(&self) -> Message {
        let problem = self.problem.explain();
        let Some(line) = self.line else { return problem };
        Message::build(|lang| tr!(lang, "line {line}: {}", "linha {line}: {}", problem.get(lang)))
    }
}

impl Explain for Problem {
    fn explain(&self) -> Message {
        let portuguese = match self {
            Self::Rule(error) => return error.explain(),
            Self::NotAPattern => {
                "não é um padrão do Jogo da Vida: esperava RLE, plaintext, Life 1.05, \
                                  Life 1.06 ou macrocell"
                    .to_owned()
            }
            Self::FileTooLarge => {
                format!("passa do limite de {} MiB, compactado ou não", MAX_FILE_BYTES >> 20)
            }
            Self::DamagedGzip => "os dados gzip estão danificados ou incompletos".to_owned(),
            Self::UnsupportedSurface(surface) => format!(
                "não há suporte para {}: só para o plano, paredes (:P) e o toro (:T)",
                surface_in_portuguese(*surface)
            ),
            Self::MalformedGrid => {
                "a grade depois da regra está malformada: esperava algo como :T30,20 ou :P30,20"
                    .to_owned()
            }
            Self::GridTooLarge => format!("a grade passa do limite de {0}×{0}", Size::MAX_SIDE),
            Self::OutsideGrid => "o padrão não cabe na grade que a sua regra indica".to_owned(),
            Self::UnexpectedCharacter(c) => format!("caractere inesperado {c:?}"),
            Self::MalformedNumber => "um número está faltando ou malformado".to_owned(),
            Self::OutOfRange => {
                format!("o padrão passa do limite de {MAX_COORDINATE} células a partir do centro")
            }
            Self::GenerationTooLarge => format!("a geração passa do limite de {}", u64::MAX),
            Self::TooManyCells => {
                "o padrão passa do limite de células deste formato: converta-o para macrocell (.mc)"
                    .to_owned()
            }
            Self::DamagedNode => "nó de macrocell danificado: uma folha tem 8×8, e um filho é um \
                                  nó anterior, um nível abaixo"
                .to_owned(),
        };
        with_portuguese(self, portuguese)
    }
}

fn surface_in_portuguese(surface: Surface) -> &'static str {
    match surface {
        Surface::KleinBottle => "garrafa de Klein",
        Surface::CrossSurface => "plano projetivo (cross-surface)",
        Surface::Sphere => "esfera",
        Surface::ShiftedTorus => "toro deslocado",
        Surface::Tube => "tubo infinito",
        Surface::Strip => "faixa infinita",
    }
}

impl Explain for RuleError {
    fn explain(&self) -> Message {
        let (rule, reason) = match self {
            Self::NotLifeLike(rule) => {
                (rule, "só valem regras no estilo do Jogo da Vida, como B3/S23")
            }
            Self::BirthOnZero(rule) => (rule, "com B0 nascem células sem nenhuma vizinha"),
        };
        with_portuguese(self, format!("não há suporte para a regra \"{rule}\": {reason}"))
    }
}

impl Explain for StepError {
    fn explain(&self) -> Message {
        match self {
            Self::Cancelled => Text::new("cancelled", "cancelado").into(),
            Self::OutOfMemory => message!(
                "the world needs more memory: raise the memory setting",
                "o mundo precisa de mais memória: aumente o ajuste de memória"
            ),
            Self::OutOfRange => message!(
                "the pattern would pass 10^{} cells from the centre",
                "o padrão passaria de 10^{} células do centro",
                MAX_COORDINATE.ilog10()
            ),
            Self::GenerationOverflow => Message::build(|lang: Lang| {
                let last = grouped(u64::MAX, lang);
                tr!(lang, "the generation would pass {last}", "a geração passaria de {last}")
            }),
        }
    }
}

impl Explain for TooLargeForFormat {
    fn explain(&self) -> Message {
        let format = self.0;
        let portuguese =
            format!("o mundo é grande demais para {format}: grave como macrocell (.mc)");
        with_portuguese(self, portuguese)
    }
}

impl Explain for FillTooLarge {
    fn explain(&self) -> Message {
        message!(
            "too large to fill: select at most {0}×{0} cells",
            "grande demais para preencher: selecione até {0}×{0} células",
            Size::MAX_SIDE
        )
    }
}
