//! Worlds, rules, stepping and pattern formats for Life-like automata.
