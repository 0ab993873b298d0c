//! LifeViewer's commands, which patterns carry in their comments between `[[` and `]]`.

/// How a pattern asks to be shown at first.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Script {
    /// Pixels to a cell.
    pub(crate) zoom: Option<f64>,
    /// The view's centre, in cells from the pattern's.
    pub(crate) x: Option<f64>,
    pub(crate) y: Option<f64>,
    frames_per_second: Option<f64>,
    generations_per_frame: Option<f64>,
}

impl Script {
    /// The commands before the first waypoint, which starts an animation.
    pub(crate) fn of(comments: &[String]) -> Self {
        let commands = split(comments).1;
        // What stands between quotes is a label or a title.
        let words: Vec<_> =
            commands.split('"').step_by(2).flat_map(str::split_whitespace).collect();
        let mut script = Self::default();
        for pair in words.windows(2) {
            let number = pair[1].parse().ok().filter(|number: &f64| number.is_finite());
            let slot = match &*pair[0].to_ascii_uppercase() {
                "T" if number.is_some_and(|generation| generation > 0.0) => break,
                "PAUSE" | "POI" => break,
                "ZOOM" | "Z" => &mut script.zoom,
                "X" => &mut script.x,
                "Y" => &mut script.y,
                "GPS" => &mut script.frames_per_second,
                "STEP" => &mut script.generations_per_frame,
                _ => continue,
            };
            *slot = number.or(*slot);
        }
        // A negative zoom is cells to a pixel.
        let pixels = |zoom: f64| if zoom < 0.0 { -zoom.recip() } else { zoom };
        Self { zoom: script.zoom.map(pixels).filter(|zoom| *zoom > 0.0), ..script }
    }

    /// The generations a second, if it says. LifeViewer shows 60 frames a second unless told.
    pub(crate) fn rate(&self) -> Option<f64> {
        self.frames_per_second.or(self.generations_per_frame)?;
        let rate =
            self.frames_per_second.unwrap_or(60.0) * self.generations_per_frame.unwrap_or(1.0);
        (rate > 0.0).then_some(rate)
    }
}

/// The comments without their commands.
pub(crate) fn prose(comments: &[String]) -> Vec<String> {
    split(comments).0
}

/// The prose and the commands. As in LifeViewer, the brackets are words of their own, so a wiki's
/// `[[link]]` is prose.
fn split(comments: &[String]) -> (Vec<String>, String) {
    let (mut prose, mut commands, mut is_inside) = (Vec::new(), String::new(), false);
    for line in comments {
        if !is_inside && !line.split_whitespace().any(|word| word == "[[") {
            prose.push(line.clone());
            continue;
        }
        let mut outside = Vec::new();
        for word in line.split_whitespace() {
            match (word, is_inside) {
                ("[[", false) | ("]]", true) => is_inside = !is_inside,
                (_, true) => commands.extend([word, " "]),
                (_, false) => outside.push(word),
            }
        }
        prose.extend((!outside.is_empty()).then(|| outside.join(" ")));
    }
    (prose, commands)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_parted_from_prose_across_lines() {
        let comments = [
            "A  [[link]].",
            "Before [[ zoom -4 LABEL 0 0 2 \"X 9\"",
            "Y 2.5 GPS inf ]] after",
            "[[ T 100 ZOOM 8 ]]",
        ]
        .map(String::from);
        assert_eq!(prose(&comments), ["A  [[link]].", "Before", "after"]);
        let expected = Script { zoom: Some(0.25), y: Some(2.5), ..Script::default() };
        assert_eq!(Script::of(&comments), expected);
    }
}
