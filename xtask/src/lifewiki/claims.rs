//! Compares what `identify` says of each file with what the file says of itself.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use anyhow::{Result, ensure};

use life_engine::{Motion, Stepper, World};
use life_lab::{Identity, Patience, identify};

use super::collection::Pattern;

/// The words by which a file calls itself each kind. The first kind that it mentions is taken.
const KINDS: [(&str, &[&str]); 6] = [
    ("gun", &["gun"]),
    ("growing", &["puffer", "rake", "wickstretcher", "breeder", "sawtooth", "spacefiller"]),
    ("methuselah", &["methuselah"]),
    ("oscillator", &["oscillator"]),
    ("spaceship", &["spaceship"]),
    ("still life", &["still"]),
];

/// A file that has one of these shows something made of, or done to, what it mentions.
const SCENES: [&str; 10] = [
    "synth",
    "reaction",
    "eat",
    "predecessor",
    "destruction",
    "collection",
    "seed",
    "almost",
    "reflect",
    "convert",
];

struct Claim {
    kind: &'static str,
    /// The period, or a methuselah's lifespan.
    number: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Agrees,
    Unknown,
    /// The file's words are about something else, and running it bears the answer out.
    BorneOut,
    Wrong,
}

pub(super) fn check(files: &[Pattern]) -> Result<()> {
    let mut counts = BTreeMap::<_, [u32; 4]>::new();
    for file in files {
        let claim = Claim::of(file);
        let is_gun = claim.as_ref().is_some_and(|claim| claim.kind == "gun");
        let identity = identify(&file.world, Patience::default(), |_| ControlFlow::Continue(()))?;
        let verdict = match &claim {
            _ if !is_borne_out(&identity, &file.world)? => Verdict::Wrong,
            Some(claim) if claim.fits(&identity) => Verdict::Agrees,
            _ if matches!(identity, Identity::Unknown(_)) => Verdict::Unknown,
            _ => Verdict::BorneOut,
        };
        if verdict == Verdict::Wrong
            || claim.is_some()
                && (verdict == Verdict::BorneOut || is_gun && verdict == Verdict::Unknown)
        {
            let said = claim.as_ref().map(|claim| (claim.kind, claim.number));
            let mark = if verdict == Verdict::Wrong { "WRONG " } else { "" };
            println!(
                "{mark}{}: {:?}, where the file suggests {said:?}",
                file.stem,
                (identity.kind(), number(&identity))
            );
        }
        counts.entry(claim.map_or("nothing", |claim| claim.kind)).or_default()[verdict as usize] +=
            1;
    }
    println!(
        "\n| The file says | Agrees | Unknown | Another answer, borne out | Wrong |\n|---|--:|--:|--:|--:|"
    );
    for (kind, [agrees, unknown, other, wrong]) in &counts {
        println!("| {kind} | {agrees} | {unknown} | {other} | {wrong} |");
    }
    ensure!(counts.values().all(|row| row[Verdict::Wrong as usize] == 0), "some answers are wrong");
    Ok(())
}

impl Claim {
    fn of(file: &Pattern) -> Option<Self> {
        let about = file.world.about();
        let lines =
            about.name.iter().chain(&about.comments).filter(|line| !line.contains("conwaylife"));
        let text = lines
            .fold(file.stem.clone(), |all, line| all + " " + line)
            .to_lowercase()
            .replace(',', "");
        let title =
            format!("{} {}", file.stem, about.name.as_deref().unwrap_or_default()).to_lowercase();
        if SCENES.iter().any(|scene| title.contains(scene)) {
            return None;
        }
        let words: Vec<&str> =
            text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let kind = words
            .iter()
            .find_map(|word| {
                let word = word.trim_end_matches(|c: char| c.is_ascii_digit());
                KINDS.iter().find(|(_, own)| own.iter().any(|own| word.ends_with(own)))
            })?
            .0;
        let label = if kind == "methuselah" { "lifespan" } else { "period" };
        let stated = words
            .array_windows()
            .find_map(|[word, next]| next.parse().ok().filter(|_| *word == label));
        let in_name = || {
            let digits = file.stem.strip_prefix("period").or(file.stem.strip_prefix('p'))?;
            // A name such as `p69060p5h2v0gun` runs two numbers together.
            let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
            digits.strip_suffix(rest).filter(|_| !rest.starts_with('p'))?.parse().ok()
        };
        Some(Self { kind, number: stated.or_else(in_name).filter(|_| kind != "still life") })
    }

    fn fits(&self, identity: &Identity) -> bool {
        let has_rate = |stated| match identity {
            // A pseudo-period gun is known by the spacing of its stream.
            Identity::Gun { period, emits } => stated * emits.len() as u64 == *period,
            _ => false,
        };
        self.kind == identity.kind()
            && self.number.is_none_or(|stated| Some(stated) == number(identity) || has_rate(stated))
    }
}

fn number(identity: &Identity) -> Option<u64> {
    if let Identity::Methuselah { lifespan, .. } = identity {
        Some(*lifespan)
    } else {
        identity.period()
    }
}

/// Whether the engine alone, run far beyond what was watched, finds what the answer foretells.
fn is_borne_out(identity: &Identity, start: &World) -> Result<bool> {
    /// A multiple of the periods of the common strays.
    const STRAYS: u64 = 480;
    let gains = |from: u64, step: u64| -> Result<[i128; 2]> {
        let first = later(start, from)?;
        let second = later(&first, step)?;
        let [a, b, c] = [&first, &second, &later(&second, step)?].map(|it| it.population() as i128);
        Ok([b - a, c - b])
    };
    Ok(match *identity {
        Identity::Unknown(_) => true,
        Identity::Dies { after } => {
            later(start, after)?.population() == 0
                && (after == 0 || later(start, after - 1)?.population() > 0)
        }
        Identity::Repeats { motion, .. } if motion.period > 1 << 20 => true,
        Identity::Repeats { after, motion, .. } => {
            let repeats = |age| -> Result<bool> {
                let then = later(start, age)?;
                Ok(Motion::between(&then, &later(&then, motion.period)?) == Some(motion))
            };
            repeats(after)? && (after == 0 || !repeats(after - 1)?)
        }
        Identity::Growing { period: None, watched } => gains(watched, 64)?[1] > 0,
        Identity::Gun { period, .. } | Identity::Growing { period: Some(period), .. } => {
            let [first, second] = gains(STRAYS * period, STRAYS * period)?;
            first > 0 && second > 0
        }
        Identity::Methuselah { settles, .. } | Identity::FallsApart { settles } => {
            let age = settles - start.generation();
            let [now, far] =
                [age, 16 * age + 100_000].map(|age| later(start, age).map(|it| it.population()));
            let (now, far) = (now?, far?);
            now < 2 * far && far < 2 * now
        }
    })
}

fn later(world: &World, generations: u64) -> Result<World> {
    let mut world = world.clone();
    Stepper::default().run(&mut world, generations)?;
    Ok(world)
}
