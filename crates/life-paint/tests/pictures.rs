//! Pictures, read back by their formats' decoders.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::io::Cursor;
use std::num::{NonZeroU16, NonZeroU64};

use life_engine::{Decoder, Limits, Point, Rect, Stepper, World};
use life_paint::{Background, Colouring, Film, PictureError, Scheme, Style, still};

const GLIDER: &str = "bo$2bo$3o!";
const PENTADECATHLON: &str = "2bo4bo$2ob4ob2o$2bo4bo!";

fn world(rle: &str) -> World {
    Decoder::default().decode(rle.as_bytes()).unwrap().world
}

fn after(world: &World, generations: u64) -> World {
    let mut later = world.clone();
    Stepper::default().run(&mut later, generations).unwrap();
    later
}

fn style(scale: u16) -> Style {
    let mut style = Style::new(Scheme::Auto, Background::DARK);
    style.scale = NonZeroU16::new(scale);
    style
}

/// Rows of tones.
fn png(world: &World, origin: &World, style: Style) -> Vec<Vec<u8>> {
    let bytes = still(world, origin, style, Limits::default()).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width;
    pixels.chunks(width as usize).map(<[u8]>::to_vec).collect()
}

fn gif(world: &World, generations: u64, every: u64, style: Style) -> Vec<Vec<u8>> {
    let film = Film::new(generations, NonZeroU64::new(every).unwrap()).unwrap();
    let (bytes, last) = film.gif(world, style, &mut Stepper::default(), || ()).unwrap();
    assert_eq!(last.cells(), after(world, (film.frames() - 1) * every).cells());
    let decoder = gif::DecodeOptions::new().read_info(Cursor::new(bytes)).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    decoder.into_iter().map(|frame| frame.unwrap().buffer.into_owned()).collect()
}

#[test]
fn at_scale_one_a_png_is_exactly_the_cells() {
    let glider = world(GLIDER);
    assert_eq!(png(&after(&glider, 4), &glider, style(1)), [[0, 1, 0], [0, 0, 1], [1, 1, 1]]);
    let wires = world("x = 4, y = 1, rule = WireWorld\nBA.C!");
    assert_eq!(png(&wires, &wires, style(1)), [[2, 1, 0, 3]]);
}

#[test]
fn large_cells_have_gaps_and_ages() {
    let blinker = world("3o!");
    let rows = png(&after(&blinker, 100), &blinker, style(4));
    assert_eq!(rows.len(), 4);
    assert_eq!(rows[0], [1, 1, 1, 0, 7, 7, 7, 0, 1, 1, 1, 0]);
    assert_eq!(rows[3], [0; 12]);
}

#[test]
fn density_tells_a_crowd_from_a_lone_cell() {
    let (cells, mut style) = (world("o2b2o$3b2o!"), style(1));
    style.scheme = Scheme::Fixed(Colouring::Density);
    assert_eq!(png(&cells, &cells, style), [[2, 0, 0, 5, 5], [0, 0, 0, 5, 5]]);
}

#[test]
fn a_huge_pattern_is_shrunk_unless_a_scale_is_chosen() {
    let mut far = world(GLIDER);
    far.set_state(Point::new(1 << 59, 1 << 58), 1);
    let rows = png(&far, &far, style(0));
    assert!((2000..2200).contains(&rows[0].len()), "{}", rows[0].len());
    assert_eq!(rows.concat().iter().filter(|tone| **tone != 0).count(), 2);
    let refusal = still(&far, &far, style(1), Limits::default());
    assert!(matches!(refusal, Err(PictureError::TooLarge { .. })));
}

#[test]
fn a_film_stops_short_of_its_last_generation() {
    let blinker = world("3o!");
    let (flat, upright) = ([0, 0, 0, 1, 1, 1, 0, 0, 0], [0, 1, 0, 0, 1, 0, 0, 1, 0]);
    assert_eq!(gif(&blinker, 2, 1, style(1)), [flat, upright]);
    assert_eq!(gif(&blinker, 7, 3, style(1)), [flat, upright, flat]);
}

#[test]
fn a_period_loops_with_its_colours() {
    let oscillator = world(PENTADECATHLON);
    let (once, twice) = (gif(&oscillator, 15, 1, style(2)), gif(&oscillator, 30, 1, style(2)));
    assert_eq!((&once[..], &once[..]), twice.split_at(15));
    assert!(once[0].iter().any(|tone| *tone > 7), "the first frame has the last one's trail");
}

#[test]
fn a_natural_film_is_one_period_of_what_it_shows() {
    let frames = |world: &World, style| {
        Film::natural(world, NonZeroU64::MIN, style, &mut Stepper::default()).unwrap().frames()
    };
    assert_eq!(frames(&world(PENTADECATHLON), style(0)), 15);
    assert_eq!(frames(&world(GLIDER), style(0)), 120);
    let mut elsewhere = style(0);
    elsewhere.frame = Some(Rect::new(-90, 0, 9, 9));
    assert_eq!(frames(&world(GLIDER), elsewhere), 1);
}

#[test]
fn a_huge_film_is_shrunk_further_than_a_still() {
    let wide = world("2o2000b2o$2o2000b2o!");
    assert_eq!(png(&wide, &wide, style(0))[0].len(), 2004 + 2 * 51);
    assert_eq!(gif(&wide, 2, 1, style(0))[0].len(), (1002 + 2 * 26) * (1 + 2 * 26));
}

#[test]
fn too_much_is_refused_before_it_is_run() {
    assert!(matches!(Film::new(0, NonZeroU64::MIN), Err(PictureError::Frames(0))));
    assert!(matches!(Film::new(10_001, NonZeroU64::MIN), Err(PictureError::Frames(10_001))));
    let (film, mut frames) = (Film::new(10_000, NonZeroU64::MIN).unwrap(), 0);
    let refusal = film.gif(&world(GLIDER), style(256), &mut Stepper::default(), || frames += 1);
    assert!(matches!((refusal, frames), (Err(PictureError::TooMuchFilm), 1)));
}
