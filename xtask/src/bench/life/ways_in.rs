//! The game and a film beside `run`, to the same generation.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::Result;
use driver::Window;
use driver::keys::ENTER;

use super::programs::measure;
use super::tables::Tables;
use super::work::{Kind, LIFE, Work, speed_keys};
use crate::bench::median;

/// Space shows 2^this frames on the way, and a film has as many.
const FRAMES: u32 = 3;
/// The frames of a film of single generations.
const FILM: &str = "120";

pub(super) fn run(tables: &Tables<'_>) -> Result<()> {
    println!(
        "\n| Work | `run` | `g` | Space | GIF of {} frames | GIF of the first {FILM} |",
        1 << FRAMES
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let mut works = vec![
        tables.works.soup(Kind::Plane, 2048, LIFE, 1 << 13)?,
        tables.works.soup(Kind::Torus, 2048, LIFE, 1 << 13)?,
    ];
    for pattern in
        ["rake-breeder.rle", "Turing-Machine-3-state.rle", "metapixel-galaxy.mc.gz", "primes.mc"]
    {
        works.push(tables.works.regular(pattern, 20)?);
    }
    for work in &works {
        let (generations, every) = (work.generations.to_string(), work.generations >> FRAMES);
        let command = |args: &[&str]| -> Result<f64> {
            let mut command = Command::new(&tables.arcade);
            command.args(["life", "run"]).arg(&work.file).args(args).args(["--threads", "1"]);
            command.arg("--rules").arg(&tables.rules).current_dir(&work.folder);
            Ok(measure(command.env("ARCADE_HOME", &work.folder))?.cpu)
        };
        let ways: [&dyn Fn() -> Result<f64>; 5] = [
            &|| command(&["-g", &generations]),
            &|| play(tables, work, &format!("g{generations}"), ENTER),
            &|| play(tables, work, &speed_keys(every.ilog2() as usize), " "),
            &|| command(&["-g", &generations, "-o", "film.gif", "--every", &every.to_string()]),
            &|| command(&["-g", FILM, "-o", "film.gif"]),
        ];
        print!("| {} |", work.name);
        for way in ways {
            let times = (0..tables.runs).map(|_| way()).collect::<Result<Vec<_>>>()?;
            print!(" {:.0} ms |", median(&times) * 1e3);
        }
        println!();
    }
    Ok(())
}

/// The seconds by the clock from `key` until the work's last generation, or a later one, is on show.
fn play(tables: &Tables<'_>, work: &Work, before: &str, key: &str) -> Result<f64> {
    let (home, text) = (tempfile::tempdir()?, |path: &Path| path.to_string_lossy().into_owned());
    let args = ["life", &text(&work.file), "--rules", &text(&tables.rules)];
    let mut window = Window::open(driver::command(&tables.arcade, home.path(), &args), 200, 60);
    window.wait_for("Population").send(before).settle(std::time::Duration::from_millis(100));
    let start = Instant::now();
    window.send(key).wait_until("the last generation", |screen| {
        generation(&driver::text_of(screen)).is_some_and(|shown| shown >= work.generations)
    });
    Ok(start.elapsed().as_secs_f64())
}

fn generation(screen: &str) -> Option<u64> {
    screen.split_once("Generation ")?.1.split_whitespace().next()?.replace(',', "").parse().ok()
}
