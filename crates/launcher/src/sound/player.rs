//! Streams samples to a program that plays them, since linking to ALSA would need a system package.

use std::io::{self, ErrorKind, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::time::{Duration, Instant};

use game::{Message, message};
use rustix::process::{Pid, Signal};

use super::synth::Synth;

/// The players in order of preference, each set to read `RATE` 16-bit samples a second.
const PLAYERS: [(&str, &str); 4] = [
    ("pw-play", "--raw --format=s16 --rate=48000 --channels=1 --latency=20ms -"),
    // Older versions of PipeWire refuse `--raw`, and take standard input as raw anyway.
    ("pw-play", "--format=s16 --rate=48000 --channels=1 --latency=20ms -"),
    ("paplay", "--raw --format=s16le --rate=48000 --channels=1 --latency-msec=30"),
    ("aplay", "-q -t raw -f S16_LE -r 48000 -c 1 --buffer-time=40000 -"),
];
const RATE: u32 = 48_000;
/// Samples go out in blocks this long, which a pipe takes whole or not at all.
const BLOCK: Duration = Duration::from_millis(5);
const BLOCK_SAMPLES: usize = 240;
/// How far the samples run ahead of the clock, so that the player never runs dry.
const LEAD: Duration = Duration::from_millis(40);
/// A player that cannot reach a device gives up sooner than this.
const TRIAL: Duration = Duration::from_millis(50);
/// A player that reads nothing for this long is stuck.
const STUCK: Duration = Duration::from_secs(2);

/// The first of `PLAYERS` that works.
#[derive(Default)]
pub(super) struct Output {
    synth: Synth,
    choice: usize,
    /// Whether that choice has outlived its trial.
    proven: bool,
    player: Option<Player>,
    /// The installed players that failed.
    failed: Vec<&'static str>,
}

impl Output {
    pub(super) const FEED_EVERY: Duration = Duration::from_millis(10);

    pub(super) fn with_synth<T>(&mut self, act: impl FnOnce(&mut Synth) -> T) -> T {
        act(&mut self.synth)
    }

    /// Sends the samples that are due, moving down the list while players fail.
    pub(super) fn feed(&mut self) -> Result<(), Message> {
        while let Some((name, arguments)) = PLAYERS.get(self.choice) {
            match self.feed_player(name, arguments) {
                Ok(()) => return Ok(()),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(_) => self.failed.push(name),
            }
            (self.choice, self.proven) = (self.choice + 1, false);
        }
        Err(explain(std::mem::take(self).failed))
    }

    fn feed_player(&mut self, name: &str, arguments: &str) -> io::Result<()> {
        let mut player = self.player.take().map_or_else(|| Player::start(name, arguments), Ok)?;
        // A player on trial gets silence, so that the first tone is not lost with it.
        if self.proven || player.started.elapsed() >= TRIAL {
            player.feed(&mut self.synth)?;
        } else {
            player.feed(&mut Synth::default())?;
        }
        self.proven |= player.kept_up - player.started >= TRIAL;
        self.player = Some(player);
        Ok(())
    }

    /// Fades out and ends the player. The next `feed` starts the same one.
    pub(super) fn close(&mut self) {
        let mut synth = std::mem::take(&mut self.synth);
        if let Some(mut player) = self.player.take().filter(|_| synth.is_sounding()) {
            synth.hush();
            while synth.is_sounding() && player.write_block(&mut synth).is_ok() {}
            std::thread::sleep(2 * LEAD);
        }
    }
}

fn explain(mut failed: Vec<&str>) -> Message {
    failed.dedup();
    if failed.is_empty() {
        return message!(
            "No sound player is installed: pw-play, paplay or aplay.",
            "Nenhum reprodutor de áudio está instalado: pw-play, paplay ou aplay."
        );
    }
    let names = failed.join(", ");
    message!(
        "No sound device answered (tried {names}).",
        "Nenhum dispositivo de som respondeu (via {names})."
    )
}

/// A running player, which ends when this is dropped.
struct Player {
    process: Child,
    pipe: ChildStdin,
    started: Instant,
    /// The moment up to which samples have been sent.
    sent_until: Instant,
    /// When the player last kept up.
    kept_up: Instant,
}

impl Player {
    fn start(name: &str, arguments: &str) -> io::Result<Self> {
        let mut process = Command::new(name)
            .args(arguments.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        let pipe = process.stdin.take().ok_or(ErrorKind::BrokenPipe)?;
        let now = Instant::now();
        let player = Self { process, pipe, started: now, sent_until: now, kept_up: now };
        rustix::io::ioctl_fionbio(&player.pipe, true)?;
        Ok(player)
    }

    fn feed(&mut self, synth: &mut Synth) -> io::Result<()> {
        if self.process.try_wait()?.is_some() {
            return Err(ErrorKind::BrokenPipe.into());
        }
        let now = Instant::now();
        let unread_blocks = rustix::io::ioctl_fionread(&self.pipe)? / (2 * BLOCK_SAMPLES as u64);
        let behind = BLOCK * unread_blocks as u32 >= LEAD;
        if !behind {
            self.kept_up = now;
        } else if now - self.kept_up > STUCK {
            return Err(ErrorKind::TimedOut.into());
        }
        // Time that was missed, as under Ctrl+Z, is not made up: it would all play late.
        self.sent_until = self.sent_until.max(now);
        while self.sent_until < now + LEAD {
            // A player that started slowly catches up by being spared some silence.
            if synth.is_sounding() || !behind {
                self.write_block(synth)?;
            }
            self.sent_until += BLOCK;
        }
        Ok(())
    }

    fn write_block(&mut self, synth: &mut Synth) -> io::Result<()> {
        let mut block = [[0; 2]; BLOCK_SAMPLES];
        block.fill_with(|| ((synth.sample(RATE) * f32::from(i16::MAX)) as i16).to_le_bytes());
        self.pipe.write_all(block.as_flattened())
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if matches!(self.process.try_wait(), Ok(None)) {
            // The whole group, in case the player is a script around the real one.
            _ = rustix::process::kill_process_group(Pid::from_child(&self.process), Signal::KILL);
            _ = self.process.wait();
        }
    }
}
