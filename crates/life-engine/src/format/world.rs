//! Files as [`World`]s: the same readers and writers, narrowed to what that type holds.

use super::error::{Cause, DecodeError, Problem, ReadError};
use super::header::Decoded;
use super::read::Decoder;
use super::save;
use super::write::{Format, TooLargeForFormat};
use crate::automaton::RuleFiles;
use crate::cells::Budget;
use crate::physics::Physics;
use crate::rule::{Rule, RuleError};
use crate::space::{Space, SpaceError};
use crate::topology::Surface;
use crate::world::World;

impl World {
    /// Reads a pattern file whose rule is a [`Rule`]. A [`Decoder`] reads any.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        narrowed(Decoder::finding_rules_by(life_like).decode(bytes))
    }

    /// Writes a pattern file.
    pub fn encode(&self, format: Format) -> Result<String, TooLargeForFormat> {
        format.encode(self.universe()).map_err(|_| TooLargeForFormat(format))
    }

    /// The whole world as a pattern string for a save.
    pub fn to_save_string(&self) -> String {
        save::encode(self.universe())
    }

    /// Reads what [`Self::to_save_string`] wrote, at any length, or any other pattern text.
    pub fn from_save_string(text: &str) -> Result<Self, DecodeError> {
        narrowed(Decoder::finding_rules_by(life_like).read(text, &Budget::unlimited()))
    }
}

fn life_like(text: &str, _: &dyn RuleFiles) -> Result<Physics, Cause> {
    let (rule, grid) = text.split_once(':').unwrap_or((text, ""));
    let rule =
        if rule.trim().is_empty() { Rule::LIFE } else { rule.parse().map_err(Problem::Rule)? };
    let surface = match grid.parse() {
        Ok(space @ (Space::Plane | Space::Walls(_) | Space::Torus(_))) => {
            return Ok(Physics { automaton: rule.into(), space: Some(space) });
        }
        Ok(Space::ShiftedTorus { .. }) => Surface::ShiftedTorus,
        Ok(Space::Klein { .. }) => Surface::KleinBottle,
        Ok(Space::CrossSurface(_)) => Surface::CrossSurface,
        Ok(Space::Sphere(_)) => Surface::Sphere,
        Ok(Space::Strip { .. }) => Surface::Strip,
        Ok(Space::Tube { .. }) => Surface::Tube,
        Err(SpaceError::Malformed) => return Err(Problem::MalformedGrid.into()),
        Err(SpaceError::TooLarge) => return Err(Problem::GridTooLarge.into()),
    };
    Err(Problem::UnsupportedSurface(surface).into())
}

fn narrowed(read: Result<Decoded, ReadError>) -> Result<World, DecodeError> {
    let decoded = read.map_err(|ReadError { line, cause }| {
        let problem = match cause {
            Cause::Pattern(problem) => problem,
            Cause::McellGame(game) => RuleError::NotLifeLike(game).into(),
            Cause::NoSuchState { state: state @ 1..=24, .. } => {
                Problem::UnexpectedCharacter(char::from(b'A' + state as u8 - 1))
            }
            Cause::NoSuchState { .. } => Problem::DamagedNode,
            Cause::Physics(_) | Cause::OutOfMemory => Problem::NotAPattern,
        };
        DecodeError { line, problem }
    })?;
    World::from_universe(decoded.universe).ok_or(Problem::NotAPattern.into())
}
