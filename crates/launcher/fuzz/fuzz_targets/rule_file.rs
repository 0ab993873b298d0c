//! Any text is a rule file or an error. A rule keeps to its states, and its kept text is enough.

#![no_main]

use life_engine::{Automaton, Point};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rule) = Automaton::from_rule_file(text) {
        let kept = Automaton::from_rule_file(rule.rule_file().expect("a file")).expect("to parse");
        for bytes in text.as_bytes().windows(9).take(50) {
            let cell =
                |dx, dy| (u16::from(bytes[(4 + 3 * dy + dx) as usize]) % rule.states()) as u8;
            let next = rule.next(0, Point::default(), cell);
            assert!(u16::from(next) < rule.states());
            assert_eq!(kept.next(0, Point::default(), cell), next);
        }
    }
});
