//! Five games in one terminal program.

fn main() -> std::process::ExitCode {
    launcher::run(launcher::GAMES, std::env::args_os())
}
