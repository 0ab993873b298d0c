//! `cargo xtask cross`: the tests and the core journey on Windows and on ARM, emulated on Linux.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project;

/// The launcher's tests run this in place of the program that was built with them.
const PROGRAM: &str = "ARCADE_UNDER_TEST";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only this system
    #[arg(value_enum)]
    system: Option<System>,
    /// More arguments for `cargo test`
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
        let folder = project::target_dir().join(system.target());
        fs::create_dir_all(&folder)?;
        let program = write_launcher(system, &folder)?;
        let mut test = cargo_test(system, &folder);
        test.args(["--workspace", "--exclude", "xtask", "--target", system.target()]);
        if !has_standard_library(system)? {
            test.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std");
        }
        match system {
            // Linux starts no ARM program by itself.
            System::Arm => project::succeed(test.env(PROGRAM, program).args(&args.more))?,
            System::Windows => {
                write_stand_in(&folder)?;
                project::succeed(test.args(&args.more))?;
                // Wine's own pseudo-console cannot be driven, so the journey is played from here.
                let mut journey = cargo_test(system, &folder);
                project::succeed(journey.env(PROGRAM, program).args(["--test", "journey"]))?;
            }
        }
    }
    Ok(())
}

fn cargo_test(system: System, folder: &Path) -> Command {
    let setting =
        |name| format!("CARGO_TARGET_{}_{name}", system.target().replace('-', "_").to_uppercase());
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(project::root()).args(["test", "--locked", "--no-fail-fast"]);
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
    let (path, suffix) =
        (folder.join("arcade.sh"), if system == System::Windows { ".exe" } else { "" });
    let runner = system.runner();
    // Some tests give the program a PATH of their own.
    let found = Command::new("sh").args(["-c", &format!("command -v {runner}")]).output()?.stdout;
    let runner = String::from_utf8(found)?.trim().to_owned();
    fs::write(
        &path,
        format!("#!/bin/sh\nexec {runner} \"${{0%/*}}/debug/arcade{suffix}\" \"$@\"\n"),
    )?;
    project::succeed(Command::new("chmod").arg("+x").arg(&path))?;
    Ok(path)
}

/// Wine 8 lacks the library that Rust takes its random numbers from, and has an older name for them.
fn write_stand_in(folder: &Path) -> Result<()> {
    let exports = folder.join("bcryptprimitives.def");
    fs::write(&exports, "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")?;
    let library = exports.with_extension("dll");
    let args = [OsStr::new("-shared"), "-o".as_ref(), library.as_ref(), exports.as_ref()];
    project::succeed(Command::new(System::Windows.linker()).args(args))
}
