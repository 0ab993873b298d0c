//! Any text is a rule with its grid or an error. A rule prints as text that means the same, and
//! leaves empty space empty.

#![no_main]

use life_engine::{NoRuleFiles, Physics, Point};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(Physics { automaton, space, .. }) = Physics::find(text, &NoRuleFiles) {
        let space = space.unwrap_or_default();
        let again = Physics::find(&format!("{automaton}{space}"), &NoRuleFiles).expect("to parse");
        assert_eq!((&again.automaton, again.space.unwrap_or_default()), (&automaton, space));
        for generation in [0, 1] {
            assert_eq!(automaton.next(generation, Point::default(), |_, _| 0), 0);
        }
    }
});
