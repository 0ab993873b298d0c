//! Passes between a game and the ways to study one, and gives the input to the one on show.

use game::{Gesture, Input, Message, Origin, Pointer, Service, Text};
use minesweeper_core::rules::Board;

use super::activity::Activity;
use super::drills::Drills;
use super::editor::Editor;
use super::extras::{Choice, Extras};
use super::input::Play;
use super::round::Round;
use super::viewer::Viewer;
use super::{Context, Settings, exchange, start};
use crate::keys::{Action, Extra, Situation, Watch, WayOut};
use crate::save::Save;

const ANALYSED: Text = Text::new("position analysed", "posição analisada");

pub(crate) struct State {
    pub(crate) front: Activity,
    /// The game that waits, hidden and with its clock stopped, while something else is in front.
    behind: Option<Box<Play>>,
    pub(crate) extras: Option<Extras>,
    /// Why the last input came to nothing.
    pub(crate) remark: Option<Message>,

    settings: Settings,
}

impl State {
    pub(crate) fn start(
        origin: Origin<Save>,
        settings: Settings,
        cx: &mut Context,
    ) -> Result<Self, Message> {
        let (mut front, behind) = start::start(origin, &settings, cx)?;
        front.configure(&settings, cx);
        Ok(Self { front, behind, extras: None, remark: None, settings })
    }

    pub(crate) fn update(&mut self, input: Input<Action>, cx: &mut Context) {
        let is_press = matches!(input, Input::Pointer(Pointer { gesture: Gesture::Press(_), .. }));
        if is_press || matches!(input, Input::Action(_) | Input::Paste(_)) {
            self.remark = None;
        }
        if let Err(why) = self.take(input, cx) {
            self.remark = Some(why);
        }
    }

    fn take(&mut self, input: Input<Action>, cx: &mut Context) -> Result<(), Message> {
        if let Some(play) = &mut self.behind {
            play.wait(&input, cx)?;
        }
        match (input, &mut self.extras) {
            (input @ (Input::Action(_) | Input::Key(_) | Input::Pointer(_)), Some(extras)) => {
                let Some(choice) = extras.take(&input) else { return Ok(()) };
                self.extras = None;
                if let Choice::Made(extra) = choice {
                    self.serve(extra, cx)?;
                }
            }
            (Input::Action(Action::Extras), None) => {
                self.extras = Some(Extras::new(|it| self.offers(it)));
            }
            (Input::Action(Action::Extra(extra)), None) => self.serve(extra, cx)?,
            (Input::Action(Action::Watch(Watch::TakeOver)), None) => self.take_over(cx),
            (Input::Action(Action::NewGame), None) => self.new_game(cx),
            (input, _) => match (input, self.situation()) {
                (input, Situation::Typing | Situation::Searching | Situation::Choosing) => {
                    self.front.update(input, cx)?;
                }
                (Input::Action(Action::Cancel), _) => self.go_back(cx),
                (Input::Paste(text), _) => self.paste(&text, cx)?,
                (input, _) => self.front.update(input, cx)?,
            },
        }
        Ok(())
    }

    /// Whether a result has the figures that players compare, beside its time.
    pub(crate) fn shows_figures(&self) -> bool {
        self.settings.figures
    }

    pub(crate) fn change_settings(&mut self, settings: Settings, cx: &mut Context) {
        self.settings = settings;
        self.front.configure(&settings, cx);
        self.renew_unlaid_board(cx);
    }

    /// A board that has no mines yet follows the settings.
    fn renew_unlaid_board(&self, cx: &mut Context) {
        let is_other_board = |plan| self.settings.plan().is_ok_and(|wanted| wanted != plan);
        if matches!(&self.front, Activity::Playing(play) if play.round.plan.is_some_and(is_other_board))
        {
            cx.ask(Service::NewGame);
        }
    }

    fn offers(&self, extra: Extra) -> bool {
        let (board, is_daily) = (self.front.view().board, self.is_daily());
        let is_playing = matches!(self.front, Activity::Playing(_));
        match (extra, &self.front) {
            (Extra::History | Extra::OpenFile, _) => true,
            (Extra::Review, _) => is_playing && board.ending().is_some(),
            (Extra::ExportReplay, front) => {
                matches!(front, Activity::Watching(_)) || board.ending().is_some()
            }
            (Extra::Drills, Activity::Drilling(_)) | (Extra::Analyse, Activity::Editing(_)) => {
                false
            }
            (Extra::Drills | Extra::Mistakes | Extra::Drill(_) | Extra::NewPosition, _) => {
                !is_daily
            }
            (Extra::Analyse, _) => !is_daily && board.is_begun(),
            (Extra::ExportBoard, front) => {
                front.minefield().is_some() && !(is_daily && self.running().is_some())
            }
            (Extra::ExportPosition | Extra::CopyPosition, _) => !is_playing || board.is_begun(),
        }
    }

    fn serve(&mut self, extra: Extra, cx: &mut Context) -> Result<(), Message> {
        self.catch_up(cx);
        let board = self.front.view().board.clone();
        match (extra, self.front.replay()) {
            (Extra::Review, Some((replay, mode))) => {
                self.show(Activity::Watching(Viewer::at_end(replay, mode, cx).into()), cx);
            }
            (Extra::ExportReplay, Some((replay, _))) => {
                cx.ask(Service::Export(exchange::replay_export(replay)));
            }
            (Extra::Review | Extra::ExportReplay, None) => {}
            (Extra::Drills, _) => self.show(Activity::Drilling(Drills::open(None, cx).into()), cx),
            (Extra::Drill(topic), _) => {
                self.show(Activity::Drilling(Drills::open(Some(topic), cx).into()), cx);
            }
            (Extra::Mistakes, _) => {
                self.extras = Some(Extras::of_mistakes(cx.progress().mistakes()));
            }
            (Extra::History, _) => cx.ask(Service::ShowHistory),
            (Extra::OpenFile, _) => cx.ask(Service::OpenFile),
            (Extra::Analyse, _) => self.edit(Editor::open(&board, cx), cx)?,
            (Extra::NewPosition, _) => {
                self.edit(Editor::open(&Board::unlaid(board.shape(), board.mines()), cx), cx)?;
            }
            (Extra::ExportBoard, _) => {
                if let Activity::Playing(play) = &mut self.front
                    && play.round.attempt.is_running()
                {
                    play.round
                        .accept_help(Text::new("board exported", "tabuleiro exportado"), cx)?;
                }
                self.front
                    .minefield()
                    .cloned()
                    .into_iter()
                    .for_each(|it| cx.ask(Service::Export(exchange::board_export(it))));
            }
            (Extra::ExportPosition, _) => cx.ask(Service::Export(exchange::position_export(board))),
            (Extra::CopyPosition, _) => {
                cx.ask(Service::Copy(exchange::position_text(board)));
            }
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        if cx.env().is_set() {
            return Ok(());
        }
        let position = exchange::pasted(text)?;
        self.catch_up(cx);
        self.edit(Editor::on(&position, cx)?, cx)
    }

    /// A position of the size of the game under way could be that game, so it counts as help.
    fn edit(&mut self, editor: Editor, cx: &mut Context) -> Result<(), Message> {
        let shape = editor.board.shape();
        self.show(Activity::Editing(editor.into()), cx);
        let helped = self.running().filter(|play| play.board().shape() == shape);
        helped.map_or(Ok(()), |play| play.round.accept_help(ANALYSED, cx))
    }

    /// Brings the clock of a game in front up to now, before it is hidden or given up.
    fn catch_up(&mut self, cx: &Context) {
        if let Activity::Playing(play) = &mut self.front {
            play.round.advance_to(cx.now());
        }
    }

    fn new_game(&mut self, cx: &mut Context) {
        self.catch_up(cx);
        cx.ask(Service::NewGame);
    }

    fn show(&mut self, mut next: Activity, cx: &mut Context) {
        next.configure(&self.settings, cx);
        match std::mem::replace(&mut self.front, next) {
            Activity::Playing(play) => self.behind = Some(play),
            Activity::Editing(editor) if editor.is_changed => {
                let (name, summary) = (Text::new("Position", "Posição"), editor.summary());
                let save = Save::default().with_analysis(&editor.board);
                cx.keep_copy(Some(name.get(cx.lang()).to_owned()), summary, save);
            }
            _ => {}
        }
    }

    fn go_back(&mut self, cx: &mut Context) {
        if let Some(mut play) = self.behind.take() {
            play.come_back(cx);
            self.show(Activity::Playing(play), cx);
            self.renew_unlaid_board(cx);
        }
    }

    /// A replay is only ever in front of a game that has ended, so nothing is lost.
    fn take_over(&mut self, cx: &mut Context) {
        let Activity::Watching(viewer) = &self.front else { return };
        cx.unrank(Text::new("taken over", "do replay"));
        let mut play =
            Play::new(Round::taken_over(viewer.to_take_over()), Some(viewer.cursor.cell));
        play.begin(cx);
        self.behind = None;
        self.show(Activity::Playing(play.into()), cx);
    }

    /// The game, in front or behind.
    pub(crate) fn play(&self) -> Option<&Play> {
        match &self.front {
            Activity::Playing(play) => Some(play),
            _ => self.behind.as_deref(),
        }
    }

    fn running(&self) -> Option<&Play> {
        self.play().filter(|play| play.round.attempt.is_running())
    }

    fn is_daily(&self) -> bool {
        self.play().is_some_and(|play| play.is_daily)
    }

    /// The position that the player has edited, while it is on show.
    pub(crate) fn work(&self) -> Option<&Editor> {
        match &self.front {
            Activity::Editing(editor) if editor.is_changed => Some(editor),
            _ => None,
        }
    }

    pub(crate) fn can_save(&self) -> bool {
        self.running().is_some() || self.work().is_some()
    }

    pub(crate) fn save(&self) -> Option<Save> {
        let game = self
            .play()
            .and_then(|it| Save::of_game(&it.round.attempt, it.cursor.cell, it.mouse.flag_mode));
        match self.work() {
            Some(editor) => Some(game.unwrap_or_default().with_analysis(&editor.board)),
            None => game,
        }
    }

    pub(crate) fn situation(&self) -> Situation {
        let way_out = if self.behind.is_some() { WayOut::Back } else { WayOut::NewGame };
        match &self.front {
            _ if self.extras.is_some() => Situation::Choosing,
            Activity::Playing(play) => play.situation(),
            Activity::Watching(viewer) => Situation::Watching {
                is_playing: viewer.playhead.is_playing(),
                is_daily: self.is_daily(),
                way_out,
            },
            Activity::Editing(editor) if editor.prompt.is_some() => Situation::Typing,
            Activity::Editing(_) => Situation::Editing { way_out },
            Activity::Drilling(drills) => {
                Situation::Drilling { is_answered: drills.is_answered(), way_out }
            }
        }
    }
}
