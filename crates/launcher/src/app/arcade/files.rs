//! Opening and exporting, by what the app was given: folders, or uploads and downloads.

use game::host::Cartridge;
use game::{Export, File, message};

use super::App;
use crate::app::capabilities::Files;
use crate::app::event::Request;
use crate::launch::Source;
use crate::screens::labels::EXPORT;
use crate::screens::{Alert, Command, Picker, UploadsScreen, ask_download_name};
use crate::storage::Uploads;

impl App {
    pub(super) fn open_file(&mut self, game: Cartridge) -> Command {
        match self.capabilities.files {
            Files::Disk => Command::open(Picker::to_open(game)),
            Files::Transfers => {
                self.ask_for_upload(game);
                Command::open(UploadsScreen::new(game))
            }
            Files::Uploaded => Command::open(UploadsScreen::new(game)),
        }
    }

    pub(super) fn ask_for_upload(&mut self, game: Cartridge) {
        if self.capabilities.files == Files::Transfers {
            self.requests.extend(game.about.file.map(|file| Request::Upload(file.help)));
        } else {
            self.notices.tell(message!(
                "ssh carries no files. Upload them in the browser, and they will be here.",
                "O ssh não leva arquivos. Envie-os pelo navegador, e eles aparecem aqui."
            ));
        }
    }

    /// Keeps a file among the player's uploads, and opens it in the game that is on show.
    pub(super) fn take_upload(&mut self, file: File) -> Command {
        let Some(game) = self.stack.game().filter(|game| game.about.file.is_some()) else {
            return Command::Tell(message!(
                "Go first to the game that the file is for.",
                "Entre primeiro no jogo a que o arquivo pertence."
            ));
        };
        Command::work(
            move |store| Uploads::of(store, game.about).add(&file),
            move |path| vec![Command::launch(game, Source::File(path))],
        )
    }

    pub(super) fn ask_export(&self, export: Export) -> Command {
        match self.capabilities.files {
            Files::Disk => Command::open(Picker::to_export(export)),
            Files::Transfers => ask_download_name(export),
            Files::Uploaded => Command::open(Alert::new(
                EXPORT,
                message!(
                    "ssh carries no files. Come in by the browser, where an export is a download.",
                    "O ssh não leva arquivos. Entre pelo navegador, onde exportar baixa o arquivo."
                ),
            )),
        }
    }
}
