use std::time::Duration;

use game::Game;
use game::testing::{Player, Setup};
use life::Life;

use crate::{GLIDER, new_world, open};

const DRAWN_GLIDER: &str = "a1 2\n2 3\n3 1\n3 2\n3 3\n\n";

fn won(player: &Player) -> Vec<&'static str> {
    let medals = Life::ABOUT.medals.iter();
    medals.filter(|medal| player.medal(medal) == medal.goal).map(|medal| medal.id).collect()
}

/// Types `keys` in an empty world, and runs it for a while.
#[track_caller]
fn check(keys: &str, expected: &[&str]) {
    let mut player = new_world(&[("edges", "unbounded")]);
    player.type_text(keys).finish_jobs().type_text(" ").wait(Duration::from_secs(12));
    assert_eq!(won(&player), expected, "{keys:?}");
}

#[test]
fn a_drawing_earns_the_medal_of_what_it_becomes() {
    check(DRAWN_GLIDER, &["spaceship"]);
    check("a1 2\n1 3\n2 1\n2 4\n3 2\n3 3\n\n", &["still-life"]);
    check(&"\nl".repeat(10), &["oscillator"]);
    check("a1 2\n1 3\n2 1\n2 2\n3 2\n\n", &["small-seed"]);
}

#[test]
fn a_blinker_a_block_and_what_only_settles_earn_nothing() {
    check(&"\nl".repeat(3), &[]);
    check("a1 1\n1 2\n2 1\n2 2\n\n", &[]);
    check(&"\nl".repeat(4), &[]);
}

#[test]
fn what_comes_from_the_library_or_a_file_is_not_ones_own() {
    for name in ["glider", "pulsar", "beehive", "r-pent"] {
        check(&format!("p{name}\n\n"), &[]);
    }
    check("pglider\n\nAxv\n", &[]);
    assert_eq!(won(open(GLIDER).type_text("\n\nnnnnn")), [""; 0]);
}

#[test]
fn a_drawing_is_still_ones_own_after_a_save() {
    let save = new_world(&[]).type_text(DRAWN_GLIDER).save().unwrap();
    assert_eq!(won(Setup::new::<Life>().resume(&save).unwrap().type_text("nnnnn")), ["spaceship"]);
}

#[test]
fn jumping_and_trying_rules_earn_medals_too() {
    check("pglider\n\ng1e6\n", &["time-travel"]);
    check("pblock\n\nnbhighlife\nnbmaze\nnbdrylife\n", &["other-laws"]);
    check("pblock\n\nnbhighlife\nbmaze\nbdrylife\n", &[]);
}
