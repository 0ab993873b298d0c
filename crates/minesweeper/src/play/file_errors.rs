//! The errors of files in both languages. Their `Display` is the English.

use game::Message;

use crate::files::FileError;

impl From<FileError> for Message {
    fn from(error: FileError) -> Self {
        let portuguese = match error {
            FileError::Text(error) => return error.into(),
            FileError::Ambiguous { line, symbol } => format!(
                "linha {line}: {symbol:?} pode ser lido de duas formas aqui; escreva 0 para casa \
                 vazia, ? para fechada e F para bandeira"
            ),
            FileError::Header { line, columns, rows } => format!(
                "linha {line}: o cabeçalho deve ser LARGURAxALTURAxMINAS, mas as linhas abaixo \
                 dele formam {columns}x{rows}"
            ),
            FileError::CutShort(format) => {
                format!("este arquivo {format} está incompleto; copie-o de novo")
            }
            FileError::Damaged(format) => {
                format!("este arquivo {format} está danificado, ou não é um {format}")
            }
            FileError::Version(format, version) => {
                format!("esta é a versão {version} do {format}, mais nova que este programa")
            }
            FileError::Recursive => {
                "esta partida usa aberturas ou bandeiras recursivas, que este programa não tem"
                    .to_owned()
            }
            FileError::Obstructed => format!(
                "bandeiras erradas barram mais de {} aberturas nesta partida, que é o limite",
                FileError::MOST_STOPS
            ),
            FileError::Unknown => {
                "isto não é um replay AVF, RMV ou EVF, nem um tabuleiro MBF, nem texto".to_owned()
            }
        };
        Self::new(error.to_string(), portuguese)
    }
}
