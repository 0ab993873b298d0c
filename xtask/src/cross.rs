//! `cargo xtask cross`: the tests and the core journey on Windows and on ARM, emulated on Linux.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project;

/// The launcher's tests run this in place of their program, which Linux cannot start by itself.
const PROGRAM: &str = "ARCADE_UNDER_TEST";

/// Tests of what qemu-user does not emulate.
const BEYOND_QEMU: [&str; 4] = [
    // These start their own test program again.
    "a_panic_restores_the_terminal",
    "a_panic_ends_one_visitors_app_and_nothing_else",
    // `posix_spawn` does not report a program that is missing.
    "the_settings_screen_says_why_there_is_no_sound",
    // The emulator writes files of its own, so `ulimit -f 0` kills it.
    "a_failed_write_leaves_the_old_file_and_play_goes_on",
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only this system
    #[arg(value_enum)]
    system: Option<System>,
    /// Arguments for the test programs, such as a test's name
    #[arg(last = true)]
    more: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum System {
    /// 64-bit ARM Linux, under qemu-user
    Arm,
    /// 64-bit Windows, under Wine
    Windows,
}

impl System {
    fn target(self) -> &'static str {
        match self {
            Self::Arm => "aarch64-unknown-linux-gnu",
            Self::Windows => "x86_64-pc-windows-gnu",
        }
    }

    fn linker(self) -> &'static str {
        match self {
            Self::Arm => "aarch64-linux-gnu-gcc",
            Self::Windows => "x86_64-w64-mingw32-gcc",
        }
    }

    fn runner(self) -> &'static str {
        match self {
            Self::Arm => "qemu-aarch64",
            Self::Windows => "wine",
        }
    }

    /// Debian's.
    fn packages(self) -> &'static str {
        match self {
            Self::Arm => "gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user",
            Self::Windows => "gcc-mingw-w64-x86-64 wine wine64",
        }
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let chosen = [System::Arm, System::Windows]
        .into_iter()
        .filter(|it| args.system.is_none_or(|one| one == *it));
    for system in chosen {
        for program in [system.linker(), system.runner()] {
            let is_there = Command::new(program).arg("--version").output().is_ok();
            ensure!(is_there, "{program} is missing; on Debian, install {}", system.packages());
        }
        let folder = build_folder().join(system.target());
        fs::create_dir_all(&folder)?;
        let mut test = cargo_test(system, &folder);
        test.args(["--workspace", "--exclude", "xtask", "--target", system.target()]);
        test.arg("--target-dir").arg(build_folder());
        if !has_standard_library(system)? {
            test.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std");
        }
        let program = write_launcher(system, &folder)?;
        match system {
            System::Arm => {
                // Unoptimised, the emulated tests would take half an hour.
                test.args(["--features=arcade-launcher/qemu", "--config=profile.dev.opt-level=1"]);
                test.arg("--").args(BEYOND_QEMU.map(|name| format!("--skip={name}")));
                project::succeed(test.env(PROGRAM, program).args(&args.more))?;
            }
            System::Windows => {
                build_for_wine("random.def", &["-shared"], &folder.join("bcryptprimitives.dll"))?;
                build_for_wine("screen.c", &[], &folder.join("screen.exe"))?;
                project::succeed(test.arg("--").args(&args.more))?;
                // Wine's pseudo-console shows nothing, so the journey is played from here.
                let mut journey = cargo_test(system, &folder);
                journey.env(PROGRAM, program).args(["--workspace", "--test", "wine"]);
                project::succeed(journey.args(["--", "--ignored"]))?;
            }
        }
    }
    Ok(())
}

/// Apart, because `RUSTC_BOOTSTRAP` has some build scripts run again, and all that follows them.
fn build_folder() -> PathBuf {
    project::target_dir().join("cross")
}

fn cargo_test(system: System, folder: &Path) -> Command {
    let setting =
        |name| format!("CARGO_TARGET_{}_{name}", system.target().replace('-', "_").to_uppercase());
    let mut cargo = project::cargo_command();
    cargo.args(["test", "--locked", "--no-fail-fast"]);
    cargo.env(setting("LINKER"), system.linker()).env(setting("RUNNER"), system.runner());
    // insta would ask cargo, which the emulated tests cannot run.
    cargo.env("INSTA_WORKSPACE_ROOT", project::root());
    match system {
        System::Arm => cargo.env("QEMU_LD_PREFIX", "/usr/aarch64-linux-gnu"),
        System::Windows => cargo
            .env("WINEPREFIX", folder.join("wine"))
            .env("WINEPATH", folder)
            .env("WINEDEBUG", "-all"),
    };
    cargo
}

/// Without it, it is built from `rust-src`.
fn has_standard_library(system: System) -> Result<bool> {
    let printed = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", system.target()])
        .output();
    Ok(Path::new(String::from_utf8(printed.context("starting rustc")?.stdout)?.trim()).is_dir())
}

/// A script that runs the foreign `arcade`.
fn write_launcher(system: System, folder: &Path) -> Result<PathBuf> {
    // Some tests give the program a PATH of their own.
    let found =
        Command::new("sh").args(["-c", &format!("command -v {}", system.runner())]).output();
    let runner = String::from_utf8(found?.stdout)?.trim().to_owned();
    let script = match system {
        System::Arm => format!("#!/bin/sh\nexec {runner} \"${{0%/*}}/debug/arcade\" \"$@\""),
        // Through `cat`, or Wine would give the output to its console after all.
        System::Windows => format!(
            r#"#!/bin/bash
set -o pipefail; trap : INT; export LC_ALL=C.UTF-8
{runner} "${{0%/*}}/screen.exe" "${{0%/*}}/debug/arcade.exe" "$@" | (trap '' INT; cat)"#
        ),
    };
    let path = folder.join("arcade.sh");
    fs::write(&path, script + "\n")?;
    project::succeed(Command::new("chmod").arg("+x").arg(&path))?;
    Ok(path)
}

/// Compiles one of the stand-ins for what Wine lacks.
fn build_for_wine(source: &str, flags: &[&str], to: &Path) -> Result<()> {
    let source = project::root().join("xtask/cross").join(source);
    project::succeed(
        Command::new(System::Windows.linker()).args(flags).arg("-o").args([to, &source]),
    )
}
