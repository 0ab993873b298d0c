//! What the board shows.

use super::*;

fn mono() -> Look {
    Look { theme: Theme::Mono, ..Look::default() }
}

#[test]
fn the_board_before_the_start() {
    insta::assert_snapshot!(setup(&[]).look(mono()).start().wait(ms(1000)).screen());
}

#[test]
fn a_lit_lamp_shows_without_colour() {
    let look = Look { lang: Lang::Pt, ..mono() };
    let mut player = setup(&[]).look(look).resume(&save_with(&["GRBYGRB"; 2], 0)).unwrap();
    player.wait_for("Atenção").wake();
    insta::assert_snapshot!(player.screen());
}

#[test]
fn segments_show_each_players_level() {
    for (name, ascii) in [("segments", false), ("segments_in_ascii", true)] {
        let setup = setup(&[("display", "segments")]).look(Look { ascii, ..mono() });
        let mut player = setup.resume(&save_with(&["G".repeat(25).as_str(); 2], 0)).unwrap();
        player.play_level([false, true]).wait_for("CONTINUE");
        insta::assert_snapshot!(name, player.screen());
    }
}

#[test]
fn every_lamp_is_named_and_clickable_at_any_size() {
    for (width, height) in [(72, 20), (80, 22), (81, 23), (116, 41), (200, 58), (72, 90), (300, 20)]
    {
        let mut player = setup(&[]).size(width, height).resume(&save_with(&["RGYB"], 0)).unwrap();
        player.listen();
        for name in ["RED", "GREEN", "YELLOW", "BLUE"] {
            player.click(Button::Left, player.find(name));
        }
        assert_eq!(player.listen().len(), 5, "{width}×{height}");
    }
}

#[test]
fn each_half_of_the_lcd_has_its_own_backlight() {
    let mut player = setup(&[("players", "2")]).start();
    let start = player.wait(ms(1000)).find("Hello!");
    let buffer = player.buffer();
    let grounds: Vec<_> = (0..16).map(|column| buffer[(start.x + column, start.y)].bg).collect();
    assert_eq!(grounds.chunk_by(PartialEq::eq).map(<[_]>::len).collect::<Vec<_>>(), [8, 8]);
}

#[test]
fn the_idle_disc_says_so_in_a_whole_word() {
    let player = setup(&[]).look(Look { lang: Lang::Pt, ..mono() }).start();
    assert!(player.screen().contains(" DESLIGADO "), "{}", player.screen());
}

#[test]
fn the_greeting_stands_still_under_reduced_motion() {
    let look = game::Look { reduced_motion: true, ..game::Look::default() };
    let setup = game::testing::Setup::new::<genius::Genius>();
    let mut moving = setup.clone().start();
    let still = setup.look(look).start();
    assert!(still.is_idle() && !moving.is_idle());
    assert_eq!(still.buffer(), moving.wait(std::time::Duration::from_secs(5)).buffer());
}
