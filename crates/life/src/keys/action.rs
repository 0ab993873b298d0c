//! What the player can ask for.

use life_engine::Transform;

/// What a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Something that runs the world or stops it.
    Run(RunAction),
    /// Something that changes cells, or prepares to.
    Edit(EditAction),
    /// One of the builder's finer edits.
    Build(BuildAction),
    /// Something that changes only what is on show.
    View(ViewAction),
    /// Something that changes how cells look.
    Show(ShowAction),
    /// Opens a dialog.
    Open(Opening),
    /// Ends the job, placing or selection in hand.
    Cancel,
    /// Asks whether to end the daily puzzle unsolved.
    GiveUp,
    /// Shows or hides the puzzle's counts of neighbours.
    Counts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunAction {
    Toggle,
    Next,
    /// This many rungs faster.
    Speed(i8),
    BackToStart,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditAction {
    Toggle,
    Clear,
    Undo,
    Redo,
    NextTool,
    /// Draws with a state this many further on.
    Pen(i8),
    /// Turns the world into its History rule, or back.
    History,
    Select,
    SelectAll,
    Cut,
    Copy,
    Paste,
    Erase,
    Transform(Transform),
    Fill,
    Place,
    StampAgain,
    /// Takes the world's edges away.
    Unbound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildAction {
    Move,
    Step,
    Shrink,
    ClearOutside,
    Line,
    Box,
    PasteMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewAction {
    Move(i8, i8),
    Pan(i8, i8),
    /// This many steps further out.
    Zoom(i8),
    FastCursor,
    Fit,
    Follow,
    Graph,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShowAction {
    NextColours,
    Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Actions,
    Library,
    AddCells,
    RemoveCells,
    CountedRun,
    GoTo,
    GoToCell,
    StepSize,
    Details,
    Shape,
    Rule,
    States,
    Renumber,
    Keep,
    Identify,
    Census,
    Soups,
    Info,
    NewWorld,
    Gallery,
    /// The file this many further on in the folder.
    Neighbour(i8),
    OtherVersion,
    Export,
    Save,
    SaveAs,
}
