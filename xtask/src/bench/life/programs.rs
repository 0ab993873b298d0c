//! The programs that race, and how one run is measured.

use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use life_engine::InstructionSet;
use wait4::{ResUse, Wait4};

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
        rules: PathBuf,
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
    pub(super) was_cut_off: bool,
}

impl Run {
    /// What arcade printed under this name.
    pub(super) fn number(&self, name: &str) -> Option<u128> {
        self.printed
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")?.parse().ok())
    }

    /// What Golly printed after each generation.
    pub(super) fn populations(&self) -> impl Iterator<Item = &str> {
        let lines =
            self.printed.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
        lines.filter_map(|line| Some(line.split_once(": ")?.1))
    }

    /// The population at the end, by any of the programs.
    pub(super) fn population(&self) -> Option<u128> {
        let last = self.populations().last().unwrap_or(self.printed.trim());
        self.number("population")
            .or(last.replace(',', "").parse().ok())
            .filter(|_| !self.was_cut_off)
    }
}

impl std::fmt::Display for Run {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let over = if self.was_cut_off { "over " } else { "" };
        write!(f, "{over}{:.0} ms, {:.0} MB", self.cpu * 1e3, self.peak_bytes / 1e6)
    }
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
        let mut run = measure(&mut self.quiet_command(work))?;
        if let Self::Lifelib { start_up, .. } = self {
            run.cpu -= start_up;
        }
        Ok(run)
    }

    /// The population at the end, from a run of its own.
    pub(super) fn population(&self, work: &Work) -> Result<u128> {
        let number = measure(self.command(work).args(self.operands(work)))?.population();
        number.with_context(|| format!("{} printed no population for {}", self.name(), work.name))
    }

    /// A run that may fail, and is cut off after `limit` CPU seconds.
    pub(super) fn run_within(&self, work: &Work, limit: f64) -> Result<Run> {
        measure_within(self.command(work).args(self.operands(work)), limit)
    }

    /// The same, for its time alone.
    pub(super) fn time_within(&self, work: &Work, limit: f64) -> Result<Run> {
        measure_within(&mut self.quiet_command(work), limit)
    }

    fn quiet_command(&self, work: &Work) -> Command {
        let mut command = self.command(work);
        if matches!(self, Self::Golly { .. }) {
            // Or else it counts the population at every step.
            command.args(["-q", "-q"]);
        }
        command.args(self.operands(work));
        command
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
            Self::Arcade { threads, set, rules, .. } => {
                let (threads, rules) = (&threads.to_string(), &rules.to_string_lossy());
                let mut args = vec!["life", "run", file, "-g", generations];
                args.extend(["--threads", threads, "--memory", MEMORY_MIB, "--rules", rules]);
                args.extend(set.iter().flat_map(|set| ["--instructions", set.name()]));
                owned(&args)
            }
            Self::Golly { rules, .. } => {
                // It needs the closing slash.
                let rules = &format!("{}/", rules.display());
                let mut args = vec!["-a", work.algorithm, "-s", rules, "-M", MEMORY_MIB];
                let mut end = work.generations;
                if let Kind::Whole { start } = work.kind {
                    end += start;
                    args.extend(["-i", generations]);
                }
                let end = &end.to_string();
                args.extend(["-m", end, file]);
                owned(&args)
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

/// By `posix_spawn`, a child's peak memory would start from this process's. Naming a group has
/// the standard library fork instead.
fn spawn(command: &mut Command) -> std::io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::gid(command, rustix::process::getgid().as_raw());
    command.stderr(Stdio::null()).spawn()
}

pub(super) fn measure(command: &mut Command) -> Result<Run> {
    let start = Instant::now();
    let mut child = spawn(command.stdout(Stdio::piped()))?;
    let mut printed = String::new();
    child.stdout.take().context("no output")?.read_to_string(&mut printed)?;
    let ended = child.wait4()?;
    ensure!(ended.status.success(), "{command:?} failed");
    Ok(finished(&ended, start, printed))
}

fn measure_within(command: &mut Command, limit: f64) -> Result<Run> {
    let (start, mut output) = (Instant::now(), tempfile::tempfile()?);
    let mut child = spawn(command.stdin(Stdio::null()).stdout(output.try_clone()?))?;
    // Where the system does not tell a running process's CPU time, the clock has to do.
    let statistics = format!("/proc/{}/schedstat", child.id());
    let spent = || {
        let nanoseconds = std::fs::read_to_string(&statistics)
            .ok()
            .and_then(|text| text.split(' ').next()?.parse::<f64>().ok());
        nanoseconds.map_or(start.elapsed().as_secs_f64(), |nanoseconds| nanoseconds / 1e9)
    };
    let (ended, was_cut_off) = loop {
        std::thread::sleep(
            (start.elapsed() / 8).clamp(Duration::from_millis(2), Duration::from_millis(20)),
        );
        if let Some(ended) = child.try_wait4()? {
            break (ended, false);
        }
        if spent() > limit {
            child.kill()?;
            let ended = child.wait4()?;
            let was_cut_off = !ended.status.success();
            break (ended, was_cut_off);
        }
    };
    let mut printed = Vec::new();
    // Only the end of a long log: a child's peak memory starts from this process's heap.
    output.seek(SeekFrom::Start(output.metadata()?.len().saturating_sub(1 << 16)))?;
    output.read_to_end(&mut printed)?;
    Ok(Run {
        was_cut_off,
        ..finished(&ended, start, String::from_utf8_lossy(&printed).into_owned())
    })
}

fn finished(ended: &ResUse, start: Instant, printed: String) -> Run {
    Run {
        cpu: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        wall: start.elapsed().as_secs_f64(),
        peak_bytes: ended.rusage.maxrss as f64,
        printed,
        was_cut_off: false,
    }
}
