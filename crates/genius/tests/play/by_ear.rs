//! Genius from a screen reader's lines alone.

use std::collections::HashMap;

use game::Verdict;
use game::testing::Listener;

use super::*;

#[test]
fn it_is_beaten_by_repeating_the_lamps_that_are_named() {
    for (lang, turn, beaten) in
        [(Lang::En, "Your go", "you beat Genius"), (Lang::Pt, "Sua vez", "zerou")]
    {
        let setup = setup(&[("goal", "8")]).look(Look { lang, ..Look::default() });
        let mut listener = Listener::new(setup.start());
        let opening = listener.listen();
        let legend =
            opening.lines().find(|line| line.matches(", ").count() == 3 && line.contains(" W"));
        let keys: HashMap<_, _> =
            legend.unwrap().split(", ").filter_map(|it| it.split_once(' ')).collect();

        let mut heard = listener.press(Key::Enter);
        for level in 1..=8 {
            for _ in 0..200 {
                if !heard.ends_with(turn) {
                    heard = format!("{heard}\n{}", listener.wait(ms(100))).trim_end().to_owned();
                }
            }
            let named = heard.lines().filter_map(|line| keys.get(line.split_once(' ')?.1));
            let answer: Vec<_> = named.collect();
            assert_eq!(answer.len(), level, "{heard}");
            // Asking again is no second look.
            assert!(!listener.press(Key::F(6)).contains("\n1 "));
            for key in answer {
                listener.type_text(key);
                heard = listener.wait(ms(400));
            }
        }
        heard += &listener.wait(ms(2000));
        assert!(heard.contains(beaten), "{heard}");
        assert_eq!(listener.into_player().outcomes[0].verdict, Verdict::Won);
    }
}
