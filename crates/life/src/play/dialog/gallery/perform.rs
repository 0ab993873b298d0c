//! Carrying out a command on the gallery's selected entry.

use std::sync::Arc;

use game::{DocumentAction, Input, Key, Message, Service, message};
use life_engine::{MAX_FILE_BYTES, World};
use life_paint::{Background, Scheme, Style};

use super::actions::{self, Asking, Command};
use super::entry::{Entry, Item};
use super::folder::Location;
use super::state::Gallery;
use super::thumbnail::Reader;
use crate::keys::Action;
use crate::play::context::Context;
use crate::play::dialog::prompts::Answer;
use crate::play::dialog::question::Pressed;
use crate::play::dialog::reply::Reply;
use crate::play::export::{Shot, export};
use crate::play::wording::sentence;
use crate::rules::{Speed, Version};
use crate::save::Shelf;

impl Gallery {
    pub(super) fn perform(&mut self, command: Command, cx: &mut Context) -> Option<Reply> {
        let entry = Arc::clone(self.entry().filter(|_| self.allows(command))?);
        self.mark();
        let asking = match (command, &entry.item) {
            (Command::Open, Item::Folder(path)) => {
                self.enter(Location::Folder(path.clone()), cx);
                return None;
            }
            (Command::Open, Item::Recent) => {
                self.enter(Location::Recent, cx);
                return None;
            }
            (Command::Open, Item::Document(it)) => {
                return self.leave_for(Service::Document(it.clone(), DocumentAction::Open), cx);
            }
            (Command::Open, Item::File(path)) => {
                return self.leave_for(Service::OpenPath(path.clone()), cx);
            }
            (Command::Open, Item::Picker) => return self.leave_for(Service::OpenFile, cx),
            (Command::Take, Item::Known(pattern)) => return Some(Reply::Pattern(pattern)),
            (Command::Duplicate, _) => {
                self.change(&entry, DocumentAction::Duplicate, cx);
                return None;
            }
            (Command::Rename, _) => actions::ask_name(&entry),
            (Command::Delete, _) => actions::ask_to_delete(&entry, self.has_other_version(&entry)),
            (Command::Open | Command::Take | Command::Export, _) => {
                let (source, reader, memory) =
                    (entry.source()?, Reader::of(cx), self.memory.editing());
                let is_quick = source.is_quick();
                let read = move || {
                    let too_large = || {
                        message!(
                            "it is too large for the memory setting",
                            "é grande demais para a memória ajustada"
                        )
                    };
                    let read = reader.world(&source, MAX_FILE_BYTES as u64, memory);
                    read.map_err(|it| it.why)?.ok_or_else(too_large)
                };
                if is_quick {
                    return self.use_world(command, &entry, read(), cx);
                }
                Asking::World(command, cx.spawn(move |_| read()))
            }
        };
        self.asking = Some((entry, asking));
        None
    }

    /// The gallery stays, since what it asks for may fail to open.
    fn leave_for(&mut self, service: Service, cx: &mut Context) -> Option<Reply> {
        self.chosen = Some(self.shelf);
        self.remember(cx);
        cx.ask(service);
        None
    }

    fn use_world(
        &mut self,
        command: Command,
        entry: &Entry,
        read: Result<World, Message>,
        cx: &mut Context,
    ) -> Option<Reply> {
        let world = read.map_err(|why| cx.notify(sentence(&why))).ok()?;
        match command {
            Command::Take if world.cells().is_empty() => {
                cx.notify(message!("Nothing is alive in it", "Não há nada vivo nele"));
            }
            Command::Take => return Some(Reply::Own(world)),
            Command::Export => {
                let style = Style::new(Scheme::Auto, Background::DARK);
                let shot = Shot {
                    style,
                    speed: Speed::default(),
                    follows: true,
                    limits: self.memory.stepper(),
                };
                let file = matches!(entry.item, Item::File(_)).then(|| entry.name.clone());
                let name = file.is_none().then_some(&*entry.name);
                cx.ask(Service::Export(export(&Version::new(world, file), name, shot)));
            }
            _ => {
                let bytes = life_engine::save::encode(&world).into_bytes();
                return self.leave_for(
                    Service::OpenBytes(game::File { name: entry.name.clone(), bytes }),
                    cx,
                );
            }
        }
        None
    }

    pub(super) fn answer(
        &mut self,
        entry: Arc<Entry>,
        mut asking: Asking,
        input: &Input<Action>,
        cx: &mut Context,
    ) -> Option<Reply> {
        let action = match &mut asking {
            _ if *input == Input::Key(Key::Esc) => return None,
            Asking::World(command, job) => match job.take() {
                Some(read) => return self.use_world(*command, &entry, read, cx),
                None => None,
            },
            Asking::Consent(question) => match question.update(input, cx) {
                Some(Pressed::Button(1)) => Some(DocumentAction::Delete),
                Some(_) => return None,
                None => None,
            },
            Asking::Name(prompt) => match prompt.update(input) {
                Some(Answer::Typed(name)) if name == entry.name && self.shelf != Shelf::Unnamed => {
                    return None;
                }
                Some(Answer::Typed(name)) if self.is_taken(&name) => {
                    prompt.refuse(message!("Another has that name", "Outro já tem esse nome"));
                    None
                }
                Some(Answer::Typed(name)) => Some(DocumentAction::Rename(name)),
                Some(Answer::Left) => return None,
                None => None,
            },
        };
        match action {
            Some(action) => self.change(&entry, action, cx),
            None => self.asking = Some((entry, asking)),
        }
        None
    }

    fn named_shelf(&self) -> Shelf {
        if self.shelf == Shelf::Patterns { Shelf::Patterns } else { Shelf::Worlds }
    }

    fn is_taken(&self, name: &str) -> bool {
        self.shelves
            .of(self.named_shelf())
            .unwrap_or_default()
            .iter()
            .any(|entry| entry.name == name)
    }

    fn change(&mut self, entry: &Entry, action: DocumentAction, cx: &mut Context) {
        self.chosen = Some(self.shelf);
        if let DocumentAction::Rename(name) = &action {
            // The view follows it to its new name.
            let key = entry.key().replacen(&entry.name, name, 1);
            self.place.entries.insert(self.named_shelf(), key);
            self.show_whole(self.named_shelf());
        }
        actions::change(&entry.item, action, cx);
        match entry.item {
            Item::Document(_) => self.shelves.list_documents(cx),
            _ => self.shelves.list_own(cx),
        }
        self.search(cx);
    }
}
