//! `cargo xtask pictures`: the manual's pictures, captured from the real program.

mod raster;
mod scenes;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};

use self::raster::Image;
use crate::project;

/// In hundredths of a second.
const FRAME_TIME: u16 = 12;

pub(crate) fn run() -> Result<()> {
    let arcade = project::debug_binary()?;
    let folder = project::root().join("docs/pictures");
    fs::create_dir_all(&folder)?;
    for scene in scenes::ALL {
        let home = tempfile::tempdir()?;
        let mut command = driver::command(&arcade, home.path(), scene.args);
        command.env("COLORTERM", "truecolor");
        let mut window = driver::Window::open(command, 80, 24);
        let screens = (scene.play)(window.wait_for("F1"));
        let images = screens.iter().map(raster::render).collect::<Result<Vec<_>>>()?;
        let path = folder.join(scene.file);
        match &images[..] {
            [] => bail!("{} has no frame", scene.file),
            [still] => write_png(&path, still)?,
            [first, ..] => write_gif(&path, first, &images)?,
        }
        println!("{}: {} KiB", scene.file, fs::metadata(&path)?.len() >> 10);
    }
    // This one is taken in Chromium, with what `.ci/page` installs.
    let script = project::root().join("crates/server/page/tests/picture.js");
    project::succeed(
        Command::new("node").arg(script).arg(folder.join("race.png")).env("ARCADE", arcade),
    )
}

fn write_png(path: &Path, image: &Image) -> Result<()> {
    let mut encoder =
        png::Encoder::new(File::create(path)?, image.width.into(), image.height.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    Ok(encoder.write_header()?.write_image_data(image.pixels.as_flattened())?)
}

/// Each frame after the first holds only the pixels that changed.
fn write_gif(path: &Path, first: &Image, frames: &[Image]) -> Result<()> {
    let mut encoder = gif::Encoder::new(File::create(path)?, first.width, first.height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut previous: Option<&Image> = None;
    for image in frames {
        let pixel = |(index, &[red, green, blue]): (usize, &[u8; 3])| match previous {
            Some(previous) if previous.pixels[index] == [red, green, blue] => [0; 4],
            _ => [red, green, blue, u8::MAX],
        };
        let mut rgba: Vec<_> = image.pixels.iter().enumerate().flat_map(pixel).collect();
        let frame = gif::Frame::from_rgba_speed(image.width, image.height, &mut rgba, 10);
        let dispose = gif::DisposalMethod::Keep;
        encoder.write_frame(&gif::Frame { delay: FRAME_TIME, dispose, ..frame })?;
        previous = Some(image);
    }
    Ok(())
}
