//! A rule with its grid, as a file's header gives them: `B3/S23:T30,20`.

use text::{Explain, Message, impl_error, message};

use crate::automaton::{Automaton, AutomatonError, RuleFiles};
use crate::geometry::Size;
use crate::space::{Space, SpaceError};

/// A rule, and the grid that was named after it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Physics {
    /// The rule.
    pub automaton: Automaton,
    /// `None` if the text has no colon.
    pub space: Option<Space>,
}

/// Why a text is no [`Physics`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PhysicsError {
    /// The part before the colon.
    Rule(AutomatonError),
    /// The part after it.
    Grid(SpaceError),
    /// The rule does not run on this grid.
    GridNotAllowed(Space),
}

impl From<AutomatonError> for PhysicsError {
    fn from(error: AutomatonError) -> Self {
        Self::Rule(error)
    }
}

impl From<SpaceError> for PhysicsError {
    fn from(error: SpaceError) -> Self {
        Self::Grid(error)
    }
}

impl Explain for PhysicsError {
    fn explain(&self) -> Message {
        match self {
            Self::Rule(error) => error.explain(),
            Self::Grid(error) => error.explain(),
            Self::GridNotAllowed(space) => message!(
                "Larger than Life does not run on {space}: it has the plane, walls (:P) and the \
                 torus (:T)",
                "Larger than Life não roda em {space}: só no plano, com paredes (:P) ou no toro \
                 (:T)"
            ),
        }
    }
}

impl_error!(PhysicsError);

impl Physics {
    /// Reads what a header may say. A missing rule is Life. As in Golly, a grid too narrow for a
    /// Larger than Life rule is widened to twice its range.
    pub fn find(text: &str, files: &dyn RuleFiles) -> Result<Self, PhysicsError> {
        let (rule, grid) =
            text.split_once(':').map_or((text, None), |(rule, grid)| (rule, Some(grid)));
        let automaton = if rule.trim().is_empty() {
            Automaton::default()
        } else {
            Automaton::find(rule, files)?
        };
        let space = grid.map(|grid| widened(grid.parse()?, &automaton)).transpose()?;
        Ok(Self { automaton, space })
    }
}

fn widened(space: Space, automaton: &Automaton) -> Result<Space, PhysicsError> {
    let wide = |side: Option<u32>| side.unwrap_or(0).max(2 * automaton.range()).into();
    let size = Size::clamped(wide(space.width()), wide(space.height()));
    match space {
        _ if automaton.allows(space) => Ok(space),
        Space::Walls(_) | Space::Strip { .. } => Ok(Space::Walls(size)),
        Space::Torus(_) | Space::Tube { .. } => Ok(Space::Torus(size)),
        _ => Err(PhysicsError::GridNotAllowed(space)),
    }
}
