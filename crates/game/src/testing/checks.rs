//! What must hold for every game.

use std::collections::HashSet;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use super::player::or_fail;
use super::{Monkey, Move, Player, Setup};
use crate::host::{Cartridge, Event, Hint, Rebinding};
use crate::typography::width;
use crate::{Day, Extent, Key, Kind, Lang, Look, Theme, Values};

const GAMES: u64 = 6;
const MOVES: usize = 250;
const SOME_DAY: Day = Day::from_number(20_812);

/// Checks a game's declarations, then plays it at random at many sizes. It must never panic, no
/// two of its keys may clash, a save must resume as the same state, and an edited save must be
/// refused or be playable. Every state must describe itself, and place the cursor if it has a focus.
pub fn check(cartridge: Cartridge) {
    check_declarations(cartridge);
    if cartridge.about.race.is_some() {
        check_race(cartridge);
    }
    let mut saves = Vec::new();
    for seed in 0..GAMES + u64::from(cartridge.about.has_daily) {
        let mut monkey = Monkey::new(seed);
        let setup = Setup::of(cartridge).seed(seed).look(monkey.look());
        let mut player = if seed == GAMES { setup.daily(SOME_DAY) } else { setup }.start();
        for turn in 0..MOVES {
            check_keys(cartridge, &player.session.hints(), player.session.game().is_typing());
            play(&mut player, &mut monkey);
            if turn % 25 == 24 {
                saves.extend(check_resume(&mut player));
            }
        }
    }
    assert!(!saves.is_empty(), "random play never gave anything to save");
    for save in saves.iter().rev().step_by(saves.len().div_ceil(2)) {
        check_edited(cartridge, save);
    }
}

/// A race fits beside or under its standings, deals the same in every language, and has a score.
fn check_race(cartridge: Cartridge) {
    let start = |lang| Setup::of(cartridge).look(Look { lang, ..Look::default() }).race().start();
    let [mut player, mut other] = Lang::ALL.map(start);
    let needed = player.session.game().min_size();
    assert!(
        needed.width <= player.area().width && needed.height <= 22
            || needed.width <= 80 && needed.height <= 20,
        "a race does not fit 80×24"
    );
    let [english, portuguese] =
        [&mut player, &mut other].map(|it| it.finish_jobs().buffer_in(Look::default()));
    assert_eq!(english, portuguese, "racers of two languages start differently");
    let mut monkey = Monkey::new(0);
    for _ in 0..MOVES {
        let score = player.score();
        for lang in Lang::ALL {
            let widths = (width(score.brief.get(lang)), width(score.full.get(lang)));
            assert!(matches!(widths, (1..=7, 1..=30)), "{score:?} does not fit the standings");
        }
        play(&mut player, &mut monkey);
    }
}

fn check_declarations(cartridge: Cartridge) {
    let about = cartridge.about;
    for lang in Lang::ALL {
        assert!(width(about.tagline.get(lang)) <= 34, "the tagline does not fit the menu");
    }
    for (medal, lang) in about.medals.iter().flat_map(|medal| Lang::ALL.map(|l| (medal, l))) {
        let fits = width(medal.title.get(lang)) <= 28 && width(medal.task.get(lang)) <= 66;
        assert!(fits, "the texts of the medal {} do not fit its screen", medal.id);
    }
    let names =
        (cartridge.keys)().into_iter().flat_map(|group| group.hints).filter_map(|hint| hint.name);
    for name in names {
        let is_kebab =
            name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-');
        assert!(is_kebab, "the action {name} is not named in kebab-case");
    }
    let actions = Rebinding::new((cartridge.keys)()).actions();
    for lang in Lang::ALL {
        let mut titles = HashSet::new();
        for title in actions.iter().map(|action| action.title().get(lang)) {
            assert!(titles.insert(title), "two actions are called {title:?}: use Binding::titled");
            assert!(
                width(title) <= Hint::TITLE_WIDTH,
                "{title:?} is too long: use Binding::titled"
            );
        }
    }

    let defaults = Values::new(about.settings);
    or_fail((cartridge.check_settings)(&defaults));
    let mut flags = HashSet::from(
        ["h", "r", "help", "records", "resume", "lang", "seed", "daily", "date", "player"]
            .map(String::from),
    );
    for setting in about.settings {
        for flag in setting.short.map(String::from).into_iter().chain([setting.id.to_owned()]) {
            assert!(flags.insert(flag), "a flag of {} is taken", setting.id);
        }
        let values: Vec<_> = match setting.kind {
            Kind::Choice { choices, .. } => choices.iter().map(|c| c.id.to_owned()).collect(),
            Kind::Number { min, max, .. } => vec![min.to_string(), max.to_string()],
            Kind::Toggle { default } => vec![(!default).to_string()],
            Kind::Text { .. } => Vec::new(),
        };
        for value in values.into_iter().chain([setting.default_value().to_string()]) {
            let mut settings = defaults.clone();
            or_fail(settings.set(setting.id, &value));
            if let Err(error) = (cartridge.check_settings)(&settings) {
                let error = error.get(Lang::En);
                assert!(!error.starts_with("invalid data"), "{} = {value}: {error}", setting.id);
            } else if let Some(id) = (cartridge.record_table)(&settings) {
                assert!(
                    about.records.iter().any(|table| table.id == id),
                    "no table is called {id}"
                );
            }
        }
    }
    for (width, height) in [(0, 0), (1, 1), (38, 11), (120, 45)] {
        let mut buf = Buffer::empty(Rect::new(3, 2, width, height));
        (cartridge.preview)(buf.area, &mut buf, &Look::default());
        let moving = |progress| {
            let mut buf = Buffer::empty(buf.area);
            (cartridge.moving_preview)(buf.area, &mut buf, &Look::default(), progress);
            buf
        };
        let [.., last] = [0.0, 0.3, 0.6, 0.9, 1.0].map(moving);
        assert_eq!(last, buf, "the moving preview ends on another picture");
    }
    let needed = Setup::of(cartridge).start().session.game().min_size();
    assert!(needed.width <= 80 && needed.height <= 22, "the game does not fit 80×24");
}

fn check_keys(cartridge: Cartridge, hints: &[Hint], typing: bool) {
    let documented: HashSet<_> =
        (cartridge.keys)().into_iter().flat_map(|g| g.hints).flat_map(|hint| hint.keys).collect();
    let defaults = cartridge.default_keys();
    for (name, hint) in hints.iter().filter_map(|hint| Some((hint.name?, hint))) {
        assert_eq!(defaults.keys(name), hint.keys, "{name} has other keys in Game::KEYS");
    }
    let mut taken = HashSet::from(Key::RESERVED);
    taken.extend((!typing).then_some(Key::Char('?')));
    for key in hints.iter().flat_map(|hint| hint.keys) {
        assert!(taken.insert(*key), "{key:?} is bound twice, or is the launcher's");
        assert!(documented.contains(key), "{key:?} is missing from Game::KEYS");
    }
}

fn check_outcomes(player: &Player) {
    let declared = player.session.cartridge().about.figures;
    for (id, _) in player.outcomes.iter().flat_map(|outcome| &outcome.figures) {
        assert!(declared.iter().any(|figure| figure.id == *id), "{id} is not in About::figures");
    }
}

/// Makes one move as the launcher would pass it on, and draws the result.
fn play(player: &mut Player, monkey: &mut Monkey) {
    let area = fit(player, None);
    match monkey.next(&player.session.hints(), area) {
        Move::Pause => _ = player.pause_and_resume(),
        Move::Key(key) => _ = player.press(key),
        Move::Paste(text) => _ = player.send(Event::Paste(text.to_owned())),
        Move::Pointer(pointer) => _ = player.point(pointer.gesture, pointer.at),
        Move::Wait(time) => {
            // A few alarms are enough: a game may ask for one every millisecond.
            let end = player.now() + time;
            for _ in 0..8 {
                if player.is_woken_by(end) {
                    player.wake();
                }
                player.hurry_jobs(Duration::from_millis(20));
            }
            if !player.is_woken_by(end) {
                player.wait(end.saturating_sub(player.now()));
            }
        }
        Move::Resize(size) => _ = fit(player, Some(size)),
    }
    if player.requests.drain(..).any(|request| matches!(request, crate::Service::NewGame)) {
        check_outcomes(player.abandon());
        let seed = player.now().as_millis() as u64;
        *player = player
            .setup()
            .seed(seed)
            .try_start(crate::Origin::New)
            .unwrap_or_else(|_| Setup::of(player.setup().cartridge()).start());
    }
    check_outcomes(player);
    fit(player, None);
    let look = monkey.look();
    let is_mono = look.theme == Theme::Mono;
    let (buf, cursor) = player.frame(look);
    check_description(player, cursor, monkey);
    if is_mono {
        let plain =
            buf.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset));
        assert!(plain, "a colour does not come from the theme:\n{}", player.screen());
    }
}

fn check_description(player: &Player, cursor: Option<Position>, monkey: &mut Monkey) {
    let extent = monkey.pick(&[Extent::Brief, Extent::Around, Extent::Row, Extent::Whole]);
    let said = player.describe(extent.unwrap_or_default());
    let has_focus = said.field.is_some() || !said.focus.is_empty();
    assert!(
        has_focus || !said.sentences.is_empty(),
        "Game::describe says nothing of this:\n{}",
        player.screen()
    );
    assert!(
        !has_focus || cursor.is_some(),
        "paint::focus is not called for {said:?} in:\n{}",
        player.screen()
    );
}

/// Gives the game the wanted size, or as much more as it needs.
fn fit(player: &mut Player, wanted: Option<Size>) -> Rect {
    let current = player.area().as_size();
    let (wanted, needed) = (wanted.unwrap_or(current), player.session.game().min_size());
    let size = Size::new(wanted.width.max(needed.width), wanted.height.max(needed.height));
    if size != current {
        player.resize(size.width, size.height);
    }
    player.area()
}

fn check_resume(player: &mut Player) -> Option<String> {
    player.send(Event::Pause);
    let save = player.save();
    assert_eq!(player.session.game().can_save(), save.is_some());
    if let Some(save) = &save {
        let resumed = player.setup().resume(save).map_err(|error| error.about(save));
        assert_eq!(or_fail(resumed).save().as_ref(), Some(save), "a resumed game differs");
    }
    player.send(Event::Resume);
    save
}

/// Spoils each value of a save in turn.
fn check_edited(cartridge: Cartridge, save: &str) {
    let save = toml::Value::Table(save.parse().unwrap_or_default());
    let mut monkey = Monkey::new(0);
    for edited in edits(&save) {
        if let Ok(mut player) = Setup::of(cartridge).resume(&to_text(&edited)) {
            for _ in 0..6 {
                play(&mut player, &mut monkey);
            }
        }
    }
}

fn to_text(save: &toml::Value) -> String {
    save.as_table().map(ToString::to_string).unwrap_or_default()
}

fn edits(value: &toml::Value) -> Vec<toml::Value> {
    use toml::Value::{Array, Boolean, Float, Integer, String, Table};
    match value {
        Integer(number) => [0, -1, number.wrapping_add(1), 255, i64::MAX].map(Integer).to_vec(),
        Float(_) => [f64::NAN, -1.0, f64::MAX].map(Float).to_vec(),
        Boolean(on) => vec![Boolean(!on)],
        String(text) => {
            let half = text.chars().take(text.chars().count() / 2).collect();
            [half, text.repeat(2), std::string::String::new(), u128::MAX.to_string()]
                .map(String)
                .to_vec()
        }
        Array(items) => {
            let first = items.first().map(edits).unwrap_or_default();
            let with_first = |item| Array([&[item], &items[1..]].concat());
            let resized = [Array(Vec::new()), Array([items.clone(), items.clone()].concat())];
            first.into_iter().map(with_first).chain(resized).collect()
        }
        Table(table) => {
            let with = |key: &str, item| {
                let mut table = table.clone();
                table.insert(key.to_owned(), item);
                Table(table)
            };
            let entries = table.iter().map(|(key, item)| (key, edits(item)));
            entries.flat_map(|(key, items)| items.into_iter().map(move |i| with(key, i))).collect()
        }
        toml::Value::Datetime(_) => Vec::new(),
    }
}
