//! The flags that say how a file is to be read.

use clap::{Arg, ArgMatches};
use game::{FileChoices, FileReading, Kind, Lang, Setting};

use crate::failure::Failure;

/// They have no default to show: without them, the file decides.
pub(crate) fn file_flags(reading: Option<FileReading>, lang: Lang) -> impl Iterator<Item = Arg> {
    options(reading).map(move |option| {
        let flag = Arg::new(option.id).long(option.id).help(option.help.get(lang));
        match option.kind {
            Kind::Toggle { .. } => flag
                .value_name("BOOL")
                .num_args(0..=1)
                .require_equals(true)
                .default_missing_value("true"),
            _ => flag.value_name(option.label.get(lang)),
        }
    })
}

/// The values of those that were given.
pub(crate) fn file_choices(
    reading: Option<FileReading>,
    args: &ArgMatches,
) -> Result<FileChoices, Failure> {
    let given = |option: &Setting| {
        let refuse = |why: game::Message| Failure::Usage(why.about(format!("--{}", option.id)));
        let value = option.parse(args.get_one::<String>(option.id)?).map_err(refuse);
        Some(value.map(|value| (option.id.to_owned(), value.to_string())))
    };
    options(reading).filter_map(given).collect()
}

fn options(reading: Option<FileReading>) -> impl Iterator<Item = &'static Setting> {
    reading.into_iter().flat_map(|reading| reading.options)
}
