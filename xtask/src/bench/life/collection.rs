//! Every pattern of a collection, against the best of Golly's algorithms.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::programs::{Program, Run};
use super::work::{Kind, Work};

/// A file belongs to the first family that reads it.
const ALGORITHMS: [&[&str]; 5] = [
    &["HashLife", "QuickLife"],
    &["Generations"],
    &["Super"],
    &["Larger than Life"],
    &["RuleLoader"],
];
const ENDINGS: [&str; 5] = ["rle", "mc", "lif", "mcl", "gz"];
/// What takes both programs fewer seconds is start-up, and says nothing.
const START_UP: f64 = 0.010;
/// Beside twice Golly's memory.
const SPARE_BYTES: f64 = 20e6;
const WORST_SHOWN: usize = 8;

pub(super) struct Collection<'a> {
    pub(super) folder: &'a Path,
    pub(super) arcade: &'a Program,
    pub(super) golly: &'a Program,
    /// In rising order.
    pub(super) lengths: &'a [u64],
    /// The CPU seconds after which a run is cut off, and counts as if it had ended.
    pub(super) limit: f64,
    /// One file in so many is taken.
    pub(super) every: usize,
    /// Of a race that seems lost, each side gets the best of so many runs.
    pub(super) runs: u8,
    pub(super) scratch: &'a Path,
}

struct Race {
    /// The file's place among those taken.
    number: usize,
    file: PathBuf,
    generations: u64,
    own: Run,
    golly: Run,
}

impl Race {
    fn ratio(&self) -> f64 {
        self.golly.cpu / self.own.cpu
    }

    /// Nothing is known of the memory that Golly would have needed to finish.
    fn is_over_memory(&self) -> bool {
        !self.golly.was_cut_off && self.own.peak_bytes > 2.0 * self.golly.peak_bytes + SPARE_BYTES
    }
}

impl Collection<'_> {
    pub(super) fn run(&self) -> Result<()> {
        let mut races = Vec::new();
        let files = pattern_files(&std::path::absolute(self.folder)?)?;
        for (number, file) in files.into_iter().step_by(self.every).enumerate() {
            self.race(number, &file, &mut races)?;
        }
        ensure!(!races.is_empty(), "nothing in {} took long enough to race", self.folder.display());
        self.print(&mut races)
    }

    fn race(&self, number: usize, file: &Path, races: &mut Vec<Race>) -> Result<()> {
        let name = file.display().to_string();
        let (file, folder) = (file.to_owned(), self.scratch.to_owned());
        let mut work = Work {
            name,
            kind: Kind::Whole { start: 0 },
            algorithm: "",
            file,
            generations: 0,
            folder,
        };
        let Some(start) = self.arcade.run_within(&work, self.limit)?.number("generation") else {
            return Ok(());
        };
        work.kind = Kind::Whole { start: start.try_into()? };
        // QuickLife never takes less for a longer run.
        let mut quicklife = 0.0;
        for &generations in self.lengths {
            work.generations = generations;
            let Some(mut golly) = self.best_of_golly(&mut work, &mut quicklife)? else { break };
            let mut own = self.arcade.run_within(&work, self.limit)?;
            if own.was_cut_off && golly.was_cut_off {
                break;
            }
            let (found, expected) = (own.population(), golly.population());
            ensure!(found.is_some() || own.was_cut_off, "{} failed at {generations}", work.name);
            ensure!(
                found.zip(expected).is_none_or(|(found, expected)| found == expected),
                "{} at {generations}: {found:?} cells, and Golly has {expected:?}",
                work.name
            );
            for _ in 1..self.runs {
                if own.cpu > golly.cpu.max(START_UP) {
                    own.cpu = own.cpu.min(self.arcade.run_within(&work, self.limit)?.cpu);
                    golly.cpu = golly.cpu.min(self.golly.run_within(&work, self.limit)?.cpu);
                }
            }
            if own.cpu.max(golly.cpu) >= START_UP {
                races.push(Race { number, file: work.file.clone(), generations, own, golly });
            }
        }
        Ok(())
    }

    /// It leaves the winning algorithm in `work`.
    fn best_of_golly(&self, work: &mut Work, quicklife: &mut f64) -> Result<Option<Run>> {
        let (mut best, mut winner): (Option<Run>, _) = (None, "");
        for family in ALGORITHMS {
            for &algorithm in family {
                let limit = best.as_ref().map_or(self.limit, |best| best.cpu);
                if best.is_some() && limit <= quicklife.max(START_UP) {
                    continue;
                }
                work.algorithm = algorithm;
                let mut run = self.golly.run_within(work, limit)?;
                // It counts the population of a bounded grid at every generation, unless it is quiet.
                if run.populations().count() > 2 {
                    let quiet = self.golly.time_within(work, limit)?;
                    let printed = if run.was_cut_off { String::new() } else { run.printed };
                    run = Run { printed, ..quiet };
                } else if run.populations().count() < 2 && !run.was_cut_off {
                    continue;
                }
                if algorithm == "QuickLife" {
                    *quicklife = run.cpu;
                }
                if best.as_ref().is_none_or(|best| !run.was_cut_off && run.cpu < best.cpu) {
                    (best, winner) = (Some(run), algorithm);
                }
            }
            if best.is_some() {
                break;
            }
        }
        work.algorithm = winner;
        Ok(best)
    }

    fn print(&self, races: &mut [Race]) -> Result<()> {
        let root = std::path::absolute(self.folder)?;
        let within = |race: &Race| race.file.strip_prefix(&root).unwrap_or(&race.file).to_owned();
        races.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
        let mut groups: BTreeMap<(u8, u64, String), Vec<&Race>> = BTreeMap::new();
        for race in &*races {
            let half = ["Odd files", "Even files"][race.number % 2];
            let mut keys = vec![
                (0, 0, "All".to_owned()),
                (1, 0, half.to_owned()),
                (2, race.generations, format!("To {}", race.generations)),
            ];
            if let Some(top) = within(race).parent().and_then(|folder| folder.iter().next()) {
                keys.push((3, 0, format!("`{}`", top.display())));
            }
            for key in keys {
                groups.entry(key).or_default().push(race);
            }
        }
        println!(
            "\n| {} | Races | Geometric mean | Worst | Lost | Over the memory bound |",
            root.display()
        );
        println!("|---|--:|--:|--:|--:|--:|");
        for ((_, _, name), races) in groups {
            let mean = (races.iter().map(|race| race.ratio().ln()).sum::<f64>()
                / races.len() as f64)
                .exp();
            let lost = races.iter().filter(|race| race.ratio() < 1.0).count();
            let over = races.iter().filter(|race| race.is_over_memory()).count();
            println!(
                "| {name} | {} | **{mean:.2}×** | {:.2}× | {lost} | {over} |",
                races.len(),
                races[0].ratio()
            );
        }
        println!(
            "\n| Lost, worst or over the memory bound | Generations | arcade | Golly |\n|---|--:|--:|--:|"
        );
        for (place, race) in races.iter().enumerate() {
            if place < WORST_SHOWN || race.ratio() < 1.0 || race.is_over_memory() {
                let (file, Race { generations, own, golly, .. }) = (within(race), race);
                println!(
                    "| `{}` | {generations} | {own} | {golly}, **{:.2}×** |",
                    file.display(),
                    race.ratio()
                );
            }
        }
        Ok(())
    }
}

fn pattern_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(pattern_files(&path)?);
        } else if path
            .extension()
            .is_some_and(|ending| ENDINGS.iter().any(|known| ending == *known))
        {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
