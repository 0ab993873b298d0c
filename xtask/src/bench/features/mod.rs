//! Each feature through each way in, on an input of a usual size and on larger ones.

mod inputs;
mod scripts;
mod seat;

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use self::scripts::{FEATURES, Feature, Step};
use self::seat::{Home, PLAYER, Seat, Way};
use super::measure::{Program, median, milliseconds, quantile};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many times the usual size
    #[arg(long, value_delimiter = ',', default_value = "1,10")]
    times: Vec<usize>,
    /// How many runs each figure is the median of
    #[arg(long, default_value_t = 5)]
    runs: usize,
    /// Only the features whose name holds this
    #[arg(long, default_value = "")]
    only: String,
    #[command(flatten)]
    program: Program,
}

/// The milliseconds that one step took.
struct Sample {
    step: &'static str,
    way: Way,
    times: usize,
    taken: f64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let arcade = args.program.path()?;
    println!("Median milliseconds, at {:?} times the size\n", args.times);
    println!("| Step | {} | Worst |", Way::ALL.map(Way::name).join(" | "));
    println!("|---|{}", "--:|".repeat(Way::ALL.len() + 1));
    for feature in FEATURES.iter().filter(|feature| feature.name.contains(&args.only)) {
        let mut samples = Vec::new();
        // In turns, so that a change in the machine's load falls on all alike.
        for &times in args.times.iter().cycle().take(args.runs * args.times.len()) {
            for &way in feature.ways {
                let steps = play(&arcade, feature, way, times)?.into_iter();
                samples.extend(steps.map(|(step, taken)| Sample { step, way, times, taken }));
            }
        }
        print_rows(&samples, &args.times);
    }
    Ok(())
}

/// Plays a feature's script once, in a new data folder and a new process.
fn play(
    arcade: &Path,
    feature: &Feature,
    way: Way,
    times: usize,
) -> Result<Vec<(&'static str, f64)>> {
    let home = Home::new(arcade)?;
    let script = (feature.prepare)(&home, times)?;
    let mut taken = Vec::new();
    if way == Way::Command {
        for step in &script {
            if let Step { name: Some(name), command: Some(args), .. } = step {
                taken.push((*name, run_command(arcade, &home, args)?));
            }
        }
        return Ok(taken);
    }
    let mut seat = Seat::new(arcade, &home, way, feature.is_served());
    for step in &script {
        let time = seat.take(&step.action, &step.sign)?;
        taken.extend(step.name.map(|name| (name, time)));
    }
    Ok(taken)
}

fn run_command(arcade: &Path, home: &Home, args: &str) -> Result<f64> {
    let mut command = Command::new(arcade);
    command.args(args.split(' ')).args(["--player", PLAYER]);
    command.current_dir(home.root()).env("ARCADE_HOME", home.root()).stdin(Stdio::null());
    let mut output = None;
    let time = milliseconds(|| output = command.output().ok());
    let has_printed =
        output.as_ref().is_some_and(|it| it.status.success() && !it.stdout.is_empty());
    ensure!(has_printed, "`arcade {args}` failed: {output:?}");
    Ok(time)
}

fn print_rows(samples: &[Sample], sizes: &[usize]) {
    let mut steps = Vec::new();
    for sample in samples {
        if !steps.contains(&sample.step) {
            steps.push(sample.step);
        }
    }
    for step in steps {
        let taken = |is_wanted: &dyn Fn(&Sample) -> bool| -> Vec<f64> {
            samples
                .iter()
                .filter(|it| it.step == step && is_wanted(it))
                .map(|it| it.taken)
                .collect()
        };
        let cell = |way| {
            let medians =
                sizes.iter().map(|&times| median(&taken(&|it| (it.way, it.times) == (way, times))));
            medians.filter(|it| !it.is_nan()).map(rounded).collect::<Vec<_>>().join(", ")
        };
        let worst = rounded(quantile(&taken(&|_| true), 1.0));
        println!("| {step} | {} | {worst} |", Way::ALL.map(cell).join(" | "));
    }
}

fn rounded(time: f64) -> String {
    format!("{time:.*}", usize::from(time < 9.95))
}
