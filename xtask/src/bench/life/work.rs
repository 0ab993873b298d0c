//! What the programs are given to do.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::soup;

pub(super) const LIFE: &str = "B3/S23";

/// A file, and how far to take it.
pub(super) struct Work {
    pub(super) name: String,
    pub(super) kind: Kind,
    /// Golly's best for it.
    pub(super) algorithm: &'static str,
    pub(super) file: PathBuf,
    pub(super) generations: u64,
    /// Where programs may leave files.
    pub(super) folder: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Torus,
    Plane,
    Regular,
    /// A file at generation `start`, which Golly takes in one step.
    Whole {
        start: u64,
    },
}

/// Where works come from.
pub(super) struct Works<'a> {
    /// Golly's collection.
    pub(super) patterns: &'a Path,
    pub(super) folder: &'a Path,
    pub(super) seed: u64,
}

impl Works<'_> {
    pub(super) fn soup(
        &self,
        kind: Kind,
        side: usize,
        rule: &str,
        generations: u64,
    ) -> Result<Work> {
        let (shape, header) = match kind {
            Kind::Torus => ("torus", format!("{rule}:T{side},{side}")),
            Kind::Plane | Kind::Regular | Kind::Whole { .. } => ("plane", rule.to_owned()),
        };
        let file = self.folder.join(format!("{side}-{}.rle", header.replace(['/', ':'], "-")));
        if !file.exists() {
            soup::write(&file, side, &header, self.seed)?;
        }
        let rule = if rule == LIFE { String::new() } else { format!("`{rule}`, ") };
        let name = format!("{rule}{side}² soup, {shape}, {generations} generations");
        Ok(Work {
            name,
            kind,
            algorithm: "QuickLife",
            file,
            generations,
            folder: self.folder.to_owned(),
        })
    }

    /// One of Golly's patterns, to generation 2^`exponent`.
    pub(super) fn regular(&self, file_name: &str, exponent: u32) -> Result<Work> {
        let file = find(self.patterns, file_name).with_context(|| {
            format!(
                "no {file_name} in {}: give Golly's folder with --patterns",
                self.patterns.display()
            )
        })?;
        Ok(Work {
            name: format!("`{}` to 2^{exponent}", file.file_prefix().unwrap_or_default().display()),
            kind: Kind::Regular,
            algorithm: "HashLife",
            file: std::path::absolute(file)?,
            generations: 1 << exponent,
            folder: self.folder.to_owned(),
        })
    }
}

/// Golly's versions keep a pattern in different folders.
pub(in crate::bench) fn find(folder: &Path, file_name: &str) -> Option<PathBuf> {
    let here = Some(folder.join(file_name)).filter(|file| file.is_file());
    here.or_else(|| {
        folder.read_dir().ok()?.flatten().find_map(|entry| find(&entry.path(), file_name))
    })
}

/// The keys that set 2^`exponent` generations a frame.
pub(in crate::bench) fn speed_keys(exponent: usize) -> String {
    /// Presses of `+` from the first speed to the fastest that shows every generation.
    const RUNGS_TO_SINGLE_STEPS: usize = 2;
    "+".repeat(RUNGS_TO_SINGLE_STEPS + exponent)
}
