//! The editor's screen: the status line, the world, the graph and the toolbar.

use game::typography::width;
use game::{Hue, Lang, Look, Role, paint, tr};
use life_engine::Behaviour;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::running::Plan;
use super::{Editor, Hand, Tool};
use crate::action::{Action, EditAction, RunAction, ViewAction};
use crate::numbers::within;
use crate::view::{Board, Layout, wording};

/// A piece of the toolbar, and what a click on it does.
struct Piece(String, Role, Option<Action>);

impl Editor {
    pub(crate) fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let layout = Layout::new(area, self.shows_graph);
        let ghost = match &self.hand {
            Hand::Holding(stamp) => Some(&stamp.cells),
            Hand::Empty | Hand::Stretching(_) => None,
        };
        let board = Board {
            cells: self.world().cells(),
            lens: self.lens(area),
            topology: self.world().topology(),
            dotted: true,
            ghost,
            selection: self.state.selection,
            cursor: ghost.is_none().then_some(self.cursor),
        };
        if !board.draw(buf, look) && !self.world().cells().is_empty() {
            let hint = look.lang.pick(
                " The pattern is out of view: f finds it ",
                " O padrão está fora da tela: f o enquadra ",
            );
            paint::centered_line(
                buf,
                layout.board,
                0,
                Span::styled(hint, look.style(Role::Warning)),
            );
        }
        self.draw_status(layout.status, buf, look);
        self.graph.draw(layout.graph, buf, look);

        self.buttons.borrow_mut().clear();
        match self.run.as_ref().map(|run| run.plan) {
            Some(Plan::Counted { from, to, .. } | Plan::Jump { from, to }) => {
                self.draw_progress(from, to, layout.toolbar, buf, look);
            }
            _ => self.draw_toolbar(layout.toolbar, buf, look),
        }
        if let Some(dialog) = &self.dialog {
            dialog.draw(area, buf, look);
        }
    }

    fn draw_status(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let lang = look.lang;
        let (remark, role) = self.remark(lang);
        let line = |generation_columns, population_columns| {
            let value = |number, columns| {
                Span::styled(within(number, columns, lang), look.style(Role::Strong))
            };
            let light = if self.run.is_some() { " ▶ " } else { "   " };
            Line::from(vec![
                Span::styled(light, look.style(Role::Good)),
                Span::raw(lang.pick("Generation ", "Geração ")),
                value(self.world().generation().into(), generation_columns),
                Span::raw(lang.pick("   Population ", "   População ")),
                value(self.world().population(), population_columns),
                Span::styled(
                    if remark.is_empty() { String::new() } else { format!("   {remark}") },
                    look.style(role),
                ),
            ])
        };
        let lines = [line(usize::MAX, usize::MAX), line(usize::MAX, 0)];
        let fitting = lines.into_iter().find(|line| line.width() <= area.width.into());
        paint::line(buf, area, fitting.unwrap_or_else(|| line(0, 0)));
    }

    /// What there is to say about the world, beyond its numbers.
    fn remark(&self, lang: Lang) -> (String, Role) {
        let hint = |en: &str, pt| (lang.pick(en, pt).to_owned(), Role::Faint);
        let is_slow = self.run.as_ref().is_some_and(|run| run.peeked.is_some());
        match (&self.hand, self.behaviour) {
            _ if self.chore.is_some() || is_slow => hint("Working…", "Calculando…"),
            (Hand::Holding(_), _) => {
                hint("Move it with the arrows, or click", "Mova com as setas, ou clique")
            }
            (Hand::Stretching(_), _) => {
                hint("The arrows stretch the selection", "As setas esticam a seleção")
            }
            (_, Some(found @ Behaviour::DiedOut)) => {
                (wording::behaviour(found, lang), Role::Warning)
            }
            (_, Some(found)) => (wording::behaviour(found, lang), Role::Good),
            (_, None) if self.world().cells().is_empty() => {
                hint("Draw with arrows and Enter, or click", "Desenhe com setas e Enter, ou clique")
            }
            (_, None) => hint("", ""),
        }
    }

    fn draw_progress(&self, from: u64, to: u64, area: Rect, buf: &mut Buffer, look: &Look) {
        let share =
            self.world().generation().saturating_sub(from) as f64 / (to - from).max(1) as f64;
        let goal = within(to.into(), 19, look.lang);
        let label = tr!(look.lang, " To generation {goal} ", " Até a geração {goal} ");
        let length = area.width.saturating_sub(width(&label) + 6);
        let done = ((share * f64::from(length)) as u16).min(length);
        let line = vec![
            Span::raw(label),
            Span::styled("█".repeat(done.into()), look.ink(Hue::Cyan)),
            Span::styled("░".repeat((length - done).into()), look.style(Role::Faint)),
            Span::raw(format!(" {:>3}%", (share * 100.0) as u8)),
        ];
        paint::line(buf, area, line);
    }

    /// The cursor's position on the left, and on the right as many controls as there is room for.
    fn draw_toolbar(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let position = self.position(look.lang);
        paint::text(buf, area, 1, 0, &position, look.style(Role::Text));

        let stepper = |less, label: String, more| {
            vec![
                Piece(" -".to_owned(), Role::Key, Some(less)),
                Piece(format!(" {label} "), Role::Text, None),
                Piece("+ ".to_owned(), Role::Key, Some(more)),
            ]
        };
        let (pace, zoom) = (
            |rungs| Action::Run(RunAction::Speed(rungs)),
            |steps| Action::View(ViewAction::Zoom(steps)),
        );
        let speed = || stepper(pace(-1), self.speed.label(look.lang), pace(1));
        let scale = || stepper(zoom(1), format!("zoom {}", self.camera.zoom.label()), zoom(-1));
        let tool = |tool: Tool| {
            let (name, is_on) = (look.text(tool.label()), tool == self.tool);
            let role = if is_on { Role::Selected } else { Role::Faint };
            Piece(
                format!(" {name} "),
                role,
                Some(Action::Edit(EditAction::Tool((!is_on).then_some(tool)))),
            )
        };
        let offers = [
            vec![Tool::ALL.map(tool).into(), speed(), scale()],
            vec![vec![tool(self.tool)], speed(), scale()],
            vec![speed(), scale()],
            vec![speed()],
        ];
        let length = |groups: &[Vec<Piece>]| -> u16 {
            groups.iter().flatten().map(|piece| width(&piece.0)).sum::<u16>() + groups.len() as u16
        };
        let room = area.width.saturating_sub(width(&position) + 1);
        let Some(groups) = offers.into_iter().find(|groups| length(groups) <= room) else { return };

        let mut x = area.width - length(&groups);
        let mut buttons = self.buttons.borrow_mut();
        for group in groups {
            x += 1;
            for Piece(text, role, action) in group {
                paint::text(buf, area, x, 0, &text, look.style(role));
                buttons.extend(
                    action.map(|action| (paint::part(area, x, 0, width(&text), 1), action)),
                );
                x += width(&text);
            }
        }
    }

    /// The cursor's row and column, and the size of the selection.
    fn position(&self, lang: Lang) -> String {
        let zero = wording::zero(self.world().topology());
        let (row, column) = (self.cursor.y - zero.y, self.cursor.x - zero.x);
        let position = tr!(lang, "Row {row}  Column {column}", "Linha {row}  Coluna {column}");
        match self.state.selection {
            Some(selection) => format!("{position}  [{}×{}]", selection.width, selection.height),
            None => position,
        }
    }
}
