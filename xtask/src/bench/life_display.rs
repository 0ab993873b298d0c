//! How Life reaches the screen: frames of real pixels, and a running world on a slow link.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use driver::keys::ENTER;
use driver::{FRAME_END, Terminal, Window};

use super::measure::{Program, quantile, rerun_in_release};

const RUN: Duration = Duration::from_secs(5);
/// From the first speed to 50 generations a second.
const FASTER: &str = "++";
const SLOW: Option<u32> = Some(50_000);

pub(super) fn run(program: &Program) -> Result<()> {
    if cfg!(debug_assertions) {
        return rerun_in_release();
    }
    let arcade = program.path()?;
    println!("1920×1080 pixels, 50 generations a second, in a terminal that only discards them");
    for protocol in ["kitty", "sixel", "iterm"] {
        for (pixels, columns, rows) in [(1, "1880", "930"), (2, "940", "460"), (5, "376", "184")] {
            print!("{protocol:<6}{pixels} pixels a cell: ");
            frames(&arcade, protocol, columns, rows)?;
        }
    }
    println!("\nA 380×210 soup at 200×60, 50 generations a second for {RUN:?}");
    let silent = Terminal { answers: Vec::new(), ..Terminal::default() };
    let ssh =
        Terminal { is_buffered: true, delay: Duration::from_millis(80), ..Terminal::default() };
    let links = [
        ("fast", Terminal::default()),
        ("50 kB/s, buffered, 80 ms away", Terminal { rate: SLOW, ..ssh }),
        ("50 kB/s, with no answers", Terminal { rate: SLOW, ..silent }),
    ];
    for (name, terminal) in links {
        print!("{name:<32}");
        pace(&arcade, terminal)?;
    }
    Ok(())
}

/// A frame in which nothing changed only places the cursor, once.
fn new_frames(output: &[u8]) -> usize {
    let [output, end] = [output, FRAME_END].map(String::from_utf8_lossy);
    output.split_inclusive(&*end).filter(|frame| frame.matches('H').count() > 1).count()
}

fn frames(arcade: &Path, protocol: &str, columns: &str, rows: &str) -> Result<()> {
    const SIGN: &str = "Back to the start";
    let home = tempfile::tempdir()?;
    let args =
        ["life", "--graphics", protocol, "--columns", columns, "--rows", rows, "--start", "random"];
    let terminal = Terminal {
        answers: Vec::new(),
        cell: (10, 20),
        drops_pictures: true,
        ..Terminal::default()
    };
    let mut window =
        Window::open_in(terminal, driver::command(arcade, home.path(), &args), 192, 54);
    begin(&mut window);
    let before = new_frames(&window.output());
    std::thread::sleep(RUN);
    let rate = (new_frames(&window.output()) - before) as f64 / RUN.as_secs_f64();
    let zoom =
        window.text().split("zoom ").nth(1).and_then(|it| Some(it.split(' ').next()?.to_owned()));
    let mut times = Vec::new();
    for round in 0..60 {
        let start = Instant::now();
        if round % 2 == 0 {
            window.send("\t").wait_for(SIGN)
        } else {
            window.send("\t").wait_for_no(SIGN)
        }
        .wait_for_frame();
        times.push(start.elapsed().as_secs_f64() * 1e3);
        std::thread::sleep(Duration::from_millis(37));
    }
    let [middle, worst] = [0.5, 1.0].map(|share| quantile(&times, share));
    let zoom = zoom.context("the toolbar shows no zoom")?;
    println!(
        "zoom {zoom}, {rate:.1} frames a second; a key {middle:.0} ms, at worst {worst:.0} ms"
    );
    Ok(())
}

fn pace(arcade: &Path, terminal: Terminal) -> Result<()> {
    let home = tempfile::tempdir()?;
    let args = ["life", "--columns", "380", "--rows", "210", "--start", "random", "--seed", "1"];
    let mut window =
        Window::open_in(terminal, driver::command(arcade, home.path(), &args), 200, 60);
    begin(&mut window);
    let before = window.output().len();
    std::thread::sleep(RUN);
    let (stopped, sent) = (Instant::now(), window.send(" ").output().len() - before);
    let still = window.wait_for("Space run").settle(Duration::from_secs(2)).last_output() - stopped;
    let text = window.text();
    let generation = text.split("Generation ").nth(1).and_then(|it| it.split(' ').next());
    println!(
        "{:>4} generations, {:>6.0} kB/s, still {:.2} s after the key",
        generation.context("the screen shows no generation")?,
        sent as f64 / 1e3 / RUN.as_secs_f64(),
        still.as_secs_f64()
    );
    Ok(())
}

fn begin(window: &mut Window) {
    window.wait_for("Create").send(ENTER).wait_for("Generation 0").wait_for_no("Population 0");
    window.settle(Duration::from_millis(500)).send(FASTER).send(" ");
}
