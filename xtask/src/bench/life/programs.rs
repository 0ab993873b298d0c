//! The programs that race, and how one run is measured.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use life_engine::InstructionSet;
use wait4::Wait4;

use super::work::{Kind, Work};

const MEMORY_MIB: &str = "2000";
const LIFELIB: &str = "import sys, lifelib
tree = lifelib.load_rules('b3s23').lifetree(memory=2000, n_layers=1)
print(tree.load(sys.argv[1])[int(sys.argv[2])].population)";

pub(super) enum Program {
    Arcade {
        path: PathBuf,
        threads: usize,
        /// `None` for an earlier build, which chooses for itself.
        set: Option<InstructionSet>,
    },
    Golly {
        path: PathBuf,
        version: String,
        rules: PathBuf,
    },
    /// Python's start-up, in seconds, is not held against it.
    Lifelib {
        python: PathBuf,
        version: String,
        start_up: f64,
    },
}

pub(super) struct Run {
    /// User and system time, in seconds.
    pub(super) cpu: f64,
    pub(super) wall: f64,
    pub(super) peak_bytes: f64,
    pub(super) printed: String,
}

impl Program {
    pub(super) fn golly(path: &Path, rules: &Path) -> Result<Self> {
        let output = Command::new(path).output();
        let output = output.with_context(|| format!("cannot run {}", path.display()))?;
        let banner = String::from_utf8_lossy(&output.stdout);
        let version = banner.split_whitespace().skip_while(|&word| word != "bgolly").nth(1);
        let version = version.with_context(|| format!("{} is not bgolly", path.display()))?;
        Ok(Self::Golly {
            path: located(path),
            version: version.to_owned(),
            rules: rules.to_owned(),
        })
    }

    /// `None` where it is not installed. Its first use compiles it, which takes a minute.
    pub(super) fn lifelib(python: &Path, trivial: &Work) -> Result<Option<Self>> {
        let ask = "import importlib.metadata as m; print(m.version('python-lifelib'))";
        let output = Command::new(python).args(["-c", ask]).output().ok();
        let Some(output) = output.filter(|output| output.status.success()) else { return Ok(None) };
        let version = String::from_utf8_lossy(&output.stdout).trim().to_owned();
        let lifelib = |start_up| Self::Lifelib {
            python: located(python),
            version: version.clone(),
            start_up,
        };
        lifelib(0.0).time(trivial)?;
        Ok(Some(lifelib(lifelib(0.0).time(trivial)?.cpu)))
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::Arcade { set: None, .. } => "The earlier arcade".to_owned(),
            Self::Arcade { .. } => "arcade".to_owned(),
            Self::Golly { version, .. } => format!("Golly {version}"),
            Self::Lifelib { version, .. } => format!("lifelib {version}"),
        }
    }

    /// From Python, lifelib offers only its HashLife, on the plane.
    pub(super) fn can_do(&self, work: &Work) -> bool {
        !matches!((self, work.kind), (Self::Lifelib { .. }, Kind::Torus))
    }

    pub(super) fn time(&self, work: &Work) -> Result<Run> {
        let mut command = self.command(work);
        if matches!(self, Self::Golly { .. }) {
            // Or else it counts the population at every step.
            command.args(["-q", "-q"]);
        }
        let mut run = measure(command.args(self.operands(work)))?;
        if let Self::Lifelib { start_up, .. } = self {
            run.cpu -= start_up;
        }
        Ok(run)
    }

    /// The population at the end, from a run of its own.
    pub(super) fn population(&self, work: &Work) -> Result<u128> {
        let printed = measure(self.command(work).args(self.operands(work)))?.printed;
        let mut lines = printed.lines().filter(|line| !line.starts_with("bounds"));
        let number = lines.next_back().and_then(|line| line.split(' ').next_back());
        let number = number.and_then(|number| number.replace(',', "").parse().ok());
        number.with_context(|| format!("{} printed no population for {}", self.name(), work.name))
    }

    fn command(&self, work: &Work) -> Command {
        let (Self::Arcade { path, .. }
        | Self::Golly { path, .. }
        | Self::Lifelib { python: path, .. }) = self;
        let mut command = Command::new(path);
        command.current_dir(&work.folder).env("ARCADE_HOME", &work.folder);
        command
    }

    fn operands(&self, work: &Work) -> Vec<String> {
        let (file, generations) = (&*work.file.to_string_lossy(), &*work.generations.to_string());
        let owned = |args: &[&str]| args.iter().map(ToString::to_string).collect();
        match self {
            Self::Arcade { threads, set, .. } => {
                let threads = &threads.to_string();
                let mut args = vec!["life", "run", file, "-g", generations];
                args.extend(["--threads", threads, "--memory", MEMORY_MIB]);
                args.extend(set.iter().flat_map(|set| ["--instructions", set.name()]));
                owned(&args)
            }
            Self::Golly { rules, .. } => {
                // It needs the closing slash.
                let rules = &format!("{}/", rules.display());
                owned(&[
                    "-a",
                    work.algorithm,
                    "-s",
                    rules,
                    "-M",
                    MEMORY_MIB,
                    "-m",
                    generations,
                    file,
                ])
            }
            Self::Lifelib { .. } => owned(&["-c", LIFELIB, file, generations]),
        }
    }
}

/// Programs run in another folder. A bare name is still looked up in `PATH`.
fn located(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).ok().filter(|_| path.components().count() > 1);
    absolute.unwrap_or_else(|| path.to_owned())
}

pub(super) fn measure(command: &mut Command) -> Result<Run> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut printed = String::new();
    child.stdout.take().context("no output")?.read_to_string(&mut printed)?;
    let ended = child.wait4()?;
    ensure!(ended.status.success(), "{command:?} failed");
    Ok(Run {
        cpu: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        wall: start.elapsed().as_secs_f64(),
        peak_bytes: ended.rusage.maxrss as f64,
        printed,
    })
}
