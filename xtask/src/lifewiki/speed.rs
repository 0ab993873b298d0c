//! Times `identify` and `census` beside a plain run to the generation that they watched.

use std::ops::ControlFlow;

use anyhow::Result;
use cpu_time::ProcessTime;
use life_engine::{Stepper, World};
use life_lab::{Identity, Outcome, Patience, Seen, census, identify};

use super::collection::Pattern;
use crate::bench::quantile;

/// An answer is slow if it takes more than so many seconds, and more than so many runs.
const QUICK: f64 = 0.2;
const RUNS: f64 = 5.0;

type Watcher<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

pub(super) fn check(files: &[Pattern]) -> Result<()> {
    time("identify", files, |world, watch| match identify(world, Patience::default(), watch) {
        Ok(Identity::Unknown(seen)) => Some(seen),
        _ => None,
    })?;
    time("census", files, |world, watch| match census(world, Patience::default(), watch) {
        Ok(Outcome::Unknown(seen)) => Some(seen),
        _ => None,
    })
}

/// `ask` returns what was seen if the answer is unknown.
fn time(name: &str, files: &[Pattern], ask: fn(&World, Watcher<'_>) -> Option<Seen>) -> Result<()> {
    let (mut times, mut slow) = (Vec::new(), Vec::new());
    for file in files {
        let (start, mut watched) = (ProcessTime::now(), 0);
        let seen = ask(&file.world, &mut |done| {
            watched = done;
            ControlFlow::Continue(())
        });
        let (seconds, start) = (start.elapsed().as_secs_f64(), ProcessTime::now());
        times.push(seconds);
        if seconds > QUICK {
            let generations = seen.map_or(watched, |seen| seen.generations);
            Stepper::default().run(&mut file.world.clone(), generations)?;
            let run = start.elapsed().as_secs_f64();
            slow.extend((seconds > RUNS * run).then_some((
                seconds,
                run,
                seen.is_some(),
                &file.stem,
            )));
        }
    }
    let [median, most, worst] = [0.5, 0.99, 1.0].map(|share| quantile(&times, share) * 1e3);
    println!("\n{name}: median {median:.1} ms, 99% {most:.0} ms, worst {worst:.0} ms");
    println!("{} of {} took over {QUICK} s and over {RUNS}× a run:", slow.len(), files.len());
    slow.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (seconds, run, is_unknown, stem) in slow {
        let answer = if is_unknown { ": unknown" } else { "" };
        println!("{seconds:6.2} s, run {run:.3} s  {stem}{answer}");
    }
    Ok(())
}
