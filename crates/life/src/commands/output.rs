//! Where `arcade life run` writes its result: a pattern file, or a picture.

use std::io::Write;
use std::num::{NonZeroU16, NonZeroU64};
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, value_parser};
use game::command::{Failure, Host, file_paths, is_stdin, shown};
use game::typography::{grouped, printable};
use game::{Explain, Lang, Message, Theme, message, tr};
use life_engine::{Format, Limits, Stepper, World};
use life_paint::{Background, Film, MAX_SCALE, PictureFormat, Scheme, Style};
use serde::Deserialize;

use super::work::number_flag;
use crate::play::numbers::parse_generations;

pub(super) const COLOURS: &str = "colours";
const OUTPUT: &str = "output";
const SCALE: &str = "scale";
const EVERY: &str = "every";

pub(super) fn arguments(lang: Lang) -> [Arg; 3] {
    let output = Arg::new(OUTPUT).short('o').long(OUTPUT).value_parser(value_parser!(PathBuf));
    let output = output.value_name(lang.pick("OUT", "SAÍDA")).help(lang.pick(
        "Write the result as RLE (.rle), plaintext (.cells), macrocell (.mc) or a picture (.png), \
         or the run as a film (.gif); - is RLE on standard output.",
        "Grava o resultado como RLE (.rle), plaintext (.cells), macrocell (.mc) ou imagem (.png), \
         ou a execução como animação (.gif); - é RLE na saída padrão.",
    ));
    let scale = number_flag(SCALE).value_name("P").help(lang.pick(
        "A picture's pixels for each cell, from 1 to 256. [default: what suits a screen]",
        "Os pixels de cada célula numa imagem, de 1 a 256. [padrão: o que couber numa tela]",
    ));
    let every = number_flag(EVERY).value_name("K").help(lang.pick(
        "The generations from one frame of a film to the next. [default: 1]",
        "As gerações de um quadro da animação ao seguinte. [padrão: 1]",
    ));
    [output, scale, every]
}

pub(super) struct Output<'a> {
    path: &'a Path,
    content: Content,
}

enum Content {
    Pattern(Format),
    Still(Style),
    Film(Film, Style),
}

impl<'a> Output<'a> {
    /// Refuses what it can before the run, which may be long.
    pub(super) fn of(
        args: &'a ArgMatches,
        host: &dyn Host,
        generations: u64,
    ) -> Result<Option<Self>, Failure> {
        let path = args.get_one::<PathBuf>(OUTPUT).map(PathBuf::as_path);
        let picture = path.and_then(PictureFormat::from_path);
        check_flags(args, host, picture).map_err(Failure::Usage)?;
        let Some(path) = path else { return Ok(None) };
        if file_paths(args).count() > 1 {
            return Err(Failure::Usage(message!(
                "-o writes one result: give one pattern, or leave -o out",
                "-o grava um só resultado: informe um padrão só, ou tire o -o"
            )));
        }
        if is_stdin(path) {
            return Ok(Some(Self { path, content: Content::Pattern(Format::Rle) }));
        }
        let about = |why: Message| why.about(printable(&path.to_string_lossy()));
        let content = match (Format::from_path(path), picture) {
            (Some(format), _) => Content::Pattern(format),
            (_, Some(PictureFormat::Png)) => Content::Still(style(args, host)?),
            (_, Some(PictureFormat::Gif)) => {
                let film = Film::new(generations, every(args).map_err(Failure::Usage)?);
                Content::Film(
                    film.map_err(|error| Failure::Usage(about(error.explain())))?,
                    style(args, host)?,
                )
            }
            (None, None) => {
                return Err(Failure::Usage(about(message!(
                    "the extension picks the format: use .rle, .cells, .mc, .png or .gif",
                    "a extensão define o formato: use .rle, .cells, .mc, .png ou .gif"
                ))));
            }
        };
        host.check_writable(path)?;
        Ok(Some(Self { path, content }))
    }

    /// Whether it is standard output, which then holds nothing else.
    pub(super) fn is_piped(&self) -> bool {
        is_stdin(self.path)
    }

    /// Writes a film, which can be refused before any other work, and takes the world to its last
    /// frame.
    pub(super) fn write_first(
        &self,
        world: &mut World,
        stepper: &mut Stepper,
        host: &dyn Host,
    ) -> Result<(), Failure> {
        let lang = host.lang();
        let Content::Film(film, style) = self.content else { return Ok(()) };
        let (mut bar, mut done, all) =
            (host.progress(2 * film.frames()), 0, grouped(film.frames(), lang));
        let made = film.gif(world, style, stepper, || {
            done += 1;
            bar.show(done, &|| tr!(lang, "{all} frames", "{all} quadros"));
        });
        let (gif, last) = made.map_err(|error| error.explain().about(shown(self.path)))?;
        *world = last;
        Ok(host.write(self.path, &gif)?)
    }

    /// Writes the world that the run has made of `start`.
    pub(super) fn write_last(
        &self,
        (start, world): (Option<&World>, &World),
        limits: Limits,
        host: &dyn Host,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let name = if self.is_piped() { "stdout".to_owned() } else { shown(self.path) };
        let format = match self.content {
            Content::Pattern(format) => format,
            Content::Film(..) => return Ok(()),
            Content::Still(style) => {
                let png = life_paint::still(world, start.unwrap_or(world), style, limits);
                let png = png.map_err(|error| error.explain().about(name))?;
                return Ok(host.write(self.path, &png)?);
            }
        };
        let text = format.encode(world).map_err(|error| error.explain().about(&name))?;
        if self.is_piped() {
            // A rule file's comments are not ours to send to a terminal as they are.
            text.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
        } else {
            host.write(self.path, text.as_bytes())?;
        }
        if let Some(warning) = format.warning(world) {
            host.warn(&warning.explain().about(name));
        }
        Ok(())
    }

    /// Whether [`Output::write_last`] has a use for the start, which is otherwise not worth its memory.
    pub(super) fn needs_start(&self) -> bool {
        matches!(self.content, Content::Still(_))
    }
}

/// A flag takes effect or is an error.
fn check_flags(
    args: &ArgMatches,
    host: &dyn Host,
    picture: Option<PictureFormat>,
) -> Result<(), Message> {
    if args.contains_id(EVERY) && picture != Some(PictureFormat::Gif) {
        return Err(message!("--every needs -o with a .gif", "--every precisa de -o com um .gif"));
    }
    let given = [(SCALE, args.contains_id(SCALE)), (COLOURS, host.is_flag_given(COLOURS))];
    match given.into_iter().find(|(_, is_given)| *is_given && picture.is_none()) {
        Some((flag, _)) => Err(message!(
            "--{flag} needs -o with a .png or .gif",
            "--{flag} precisa de -o com um .png ou .gif"
        )),
        None => Ok(()),
    }
}

fn style(args: &ArgMatches, host: &dyn Host) -> Result<Style, Failure> {
    #[derive(Deserialize)]
    struct Settings {
        colours: Scheme,
    }

    let ground = if host.theme() == Theme::Light { Background::LIGHT } else { Background::DARK };
    let mut style = Style::new(host.settings().read::<Settings>()?.colours, ground);
    let scale = |typed: &String| {
        let scale = typed.parse().ok().filter(|scale: &NonZeroU16| scale.get() <= MAX_SCALE);
        let typed = printable(typed);
        scale.ok_or_else(|| {
            Failure::Usage(message!(
                "--scale: \"{typed}\" is not a whole number from 1 to {MAX_SCALE}",
                "--scale: \"{typed}\" não é um número inteiro de 1 a {MAX_SCALE}"
            ))
        })
    };
    style.scale = args.get_one::<String>(SCALE).map(scale).transpose()?;
    Ok(style)
}

fn every(args: &ArgMatches) -> Result<NonZeroU64, Message> {
    let typed = args.get_one::<String>(EVERY).map_or("1", String::as_str);
    parse_generations(typed).and_then(NonZeroU64::new).ok_or_else(|| {
        let typed = printable(typed);
        message!(
            "--every: \"{typed}\" is not a whole number from 1 up, such as 10 or 2^20",
            "--every: \"{typed}\" não é um número inteiro maior que 0, como 10 ou 2^20"
        )
    })
}
