//! Draws the board from above.

use game::raster::{Pixel, Raster};
use game::typography::{shorten, width};
use game::widgets::{Seating, dialog};
use game::{Hue, Look, Shade, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::disc::{self, Button, Light, label};
use super::lcd::{Dots, GLYPH_HEIGHT, GLYPH_WIDTH};
use super::{lcd, messages, segments};
use crate::about::Display;
use crate::layout::{Disc, HUB, Layout};
use crate::play::{Phase, Play, key_name, numbered};
use crate::rules::{Lamp, Pad, Players, Seat};

const BRAND: &str = "GENIUS";
pub(super) const WHO_PLAYS: Text = Text::new("Who is playing?", "Quem vai jogar?");

pub(crate) fn draw(play: &Play, area: Rect, buf: &mut Buffer, look: &Look) {
    let layout = Layout::new(area);
    let (phase, game) = (play.toy.phase(), play.toy.game());
    draw_case(&layout, buf, look);
    match play.display {
        Display::Lcd => {
            let draw =
                if layout.is_large && !look.ascii { lcd::draw_large } else { lcd::draw_small };
            draw(&messages::lcd(phase, game, look.lang), layout.panel, buf, look);
        }
        Display::Segments => {
            segments::draw(phase, game, layout.panel, 1 + u16::from(layout.is_large), buf, look);
        }
    }
    for (seat, disc) in Seat::ALL.into_iter().zip(layout.discs) {
        draw_set(play, seat, disc, buf, look);
    }
    draw_switch(game.rules().players, layout.switch, buf, look);
    draw_start(phase, layout.start, buf, look);
    paint::focus(
        buf,
        paint::centered(if phase.is_idle() { layout.start } else { layout.panel }, 1, 1),
    );
    if let Some(caption) = messages::advice(play, look) {
        label(buf, layout.caption, 0, &format!(" {caption} "), case(look).bold());
    }
    if let Some(seating) = &play.seating {
        let title = look.text(WHO_PLAYS);
        seating.draw(dialog(buf, area, title, (Seating::WIDTH, seating.height()), look), buf, look);
    }
}

/// One disc for the menu, which shows a sequence as `progress` goes from 0 to 1.
pub(crate) fn preview(area: Rect, buf: &mut Buffer, look: &Look, progress: f32) {
    const SEQUENCE: [Lamp; 6] =
        [Lamp::Green, Lamp::Red, Lamp::Yellow, Lamp::Blue, Lamp::Red, Lamp::Green];
    let lit = SEQUENCE[(progress.min(1.0) * (SEQUENCE.len() - 1) as f32) as usize];
    let rows = area.height.min(area.width.saturating_sub(1) / 2);
    let light = |lamp| if lamp == lit { Light::On } else { Light::Off };
    disc::draw(Disc::new(paint::centered(area, 2 * rows + 1, rows)), light, Light::On, buf, look);
}

/// Print on the toy's plastic.
fn case(look: &Look) -> Style {
    look.fill(Hue::Grey, Shade::Deep)
}

/// The plastic, with the maker's name left of the display and the speaker right of it.
fn draw_case(layout: &Layout, buf: &mut Buffer, look: &Look) {
    draw_slab(layout.board, 4.0, Hue::Grey, Shade::Deep, buf, look);
    let [left, right] = layout.beside_display();
    if left.width < 2 * BRAND.len() as u16 {
        return;
    }
    let color = |index: usize| look.color(disc::hue(Lamp::ALL[index % 4]), Shade::Bright);
    let in_dots = BRAND.len() as u16 * (GLYPH_WIDTH + 1);
    let is_large = layout.is_large && left.width >= in_dots && !look.ascii;
    if is_large {
        let name = Dots::new(BRAND);
        Raster::new(paint::centered(left, in_dots, GLYPH_HEIGHT / 2)).draw(buf, look, |x, y| {
            name.has(x, y).then(|| Pixel::solid(color(usize::from(x / (GLYPH_WIDTH + 1)))))
        });
    } else {
        let letter = |(i, c)| Span::styled(format!("{c} "), case(look).fg(color(i)).bold());
        let name: Line = BRAND.chars().enumerate().map(letter).collect();
        paint::centered_line(buf, left, (left.height - 1) / 2, name);
    }
    let rows: &[usize] = if is_large { &[5, 8, 9, 10, 9, 8, 5] } else { &[4, 5, 4] };
    let grille = paint::centered(right, right.width, rows.len() as u16);
    for (y, &holes) in (0..).zip(rows) {
        let holes = vec![look.glyph("•", "."); holes].join(" ");
        label(buf, grille, y, &holes, case(look).fg(look.black()));
    }
}

/// A surface with round corners; without colour, its outline.
fn draw_slab(area: Rect, radius: f32, hue: Hue, shade: Shade, buf: &mut Buffer, look: &Look) {
    if !look.has_color() {
        Block::bordered().border_type(BorderType::Rounded).render(area.intersection(buf.area), buf);
        return;
    }
    let into_corner =
        |at: u16, size: u16| (radius - f32::from(at.min(size - 1 - at)) - 0.5).max(0.0);
    Raster::new(area).draw(buf, look, |x, y| {
        let distance = into_corner(x, area.width).hypot(into_corner(y, 2 * area.height));
        (distance <= radius).then(|| Pixel::blank(look.color(hue, shade)))
    });
}

fn draw_set(play: &Play, seat: Seat, disc: Disc, buf: &mut Buffer, look: &Look) {
    let toy = &play.toy;
    let players = toy.game().rules().players;
    let plugged = players.seats().contains(&seat);
    let light = |is_on| match (is_on, plugged) {
        (true, _) => Light::On,
        (false, true) => Light::Off,
        (false, false) => Light::Unplugged,
    };
    let lamp_light = |lamp| light(toy.is_lit(Pad { seat, lamp }));
    disc::draw(disc, lamp_light, light(toy.is_led_on(seat)), buf, look);
    for lamp in Lamp::ALL {
        let key = |seat| look.keys.name(key_name(Pad { seat, lamp }), look.lang);
        let both = Seat::ALL.map(key).join(" ");
        let keys = match (players, seat) {
            (Players::One, Seat::One) if width(&both) <= Button::MOST_COLUMNS => both,
            _ => key(seat),
        };
        let button = Button { keys, is_down: toy.is_down(Pad { seat, lamp }) };
        disc::mark(disc, lamp, lamp_light(lamp), &button, buf, look);
    }
    let ink = look.color(Hue::Grey, if plugged { Shade::Pale } else { Shade::Full });
    let is_duel = players == Players::Two;
    let name =
        if is_duel { toy.seats().at(seat, look.lang).name } else { numbered(seat, look.lang) };
    let room = ((1.5 * HUB * disc.radius) as u16).max(width("JOGADOR 1"));
    let above = shorten(&name.to_uppercase(), room);
    let below = match toy.phase() {
        Phase::Answer { seat: turn, .. } if turn == seat => look.lang.pick("GO!", "VAI!"),
        Phase::Ready { .. } if is_duel && toy.seats().is_guest(seat) => {
            look.lang.pick("GUEST", "CONVIDADO")
        }
        _ if !plugged => look.lang.pick("OFF", "DESLIGADO"),
        _ => "",
    };
    disc::name_hub(disc, &above, below, Style::new().fg(ink).bg(look.black()).bold(), buf);
}

fn draw_switch(players: Players, area: Rect, buf: &mut Buffer, look: &Look) {
    label(buf, area, 0, look.lang.pick("PLAYERS", "JOGADORES"), case(look));
    let knob = Span::styled("│││", look.fill(Hue::Grey, Shade::Bright));
    let slot =
        Span::styled("───", case(look).fg(look.color(Hue::Grey, Shade::Full)).bg(look.black()));
    let [left, right] = if players == Players::One { [knob, slot] } else { [slot, knob] };
    let mark = |text| Span::styled(text, case(look).bold());
    paint::centered_line(buf, area, 1, vec![mark("1 "), left, right, mark(" 2")]);
}

fn draw_start(phase: Phase, area: Rect, buf: &mut Buffer, look: &Look) {
    let (hue, shade) =
        if phase.is_idle() { (Hue::Orange, Shade::Bright) } else { (Hue::Grey, Shade::Full) };
    draw_slab(area, 2.0, hue, shade, buf, look);
    let name = match phase {
        Phase::Result { .. } => look.lang.pick("CONTINUE", "CONTINUAR"),
        _ => look.lang.pick("START", "COMEÇAR"),
    };
    label(buf, area, 1, name, look.fill(hue, shade).bold());
}
