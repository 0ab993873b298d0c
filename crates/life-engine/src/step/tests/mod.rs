//! Every engine, on every instruction set that this processor has, against a naive reference.

mod cases;
mod engines;
mod properties;
mod strategies;
