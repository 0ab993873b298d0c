//! What a pattern is, with its figures.

use game::typography::{decimal, grouped};
use game::{Input, Key, Lang, Service, tr};
use life_engine::{Limits, Motion, World};
use life_lab::{Figures, Identity, LabError, Patience, Seen};

use super::reply::Reply;
use super::study::Study;
use crate::keys::{Action, EditAction};
use crate::play::context::Context;
use crate::play::library::object_name;
use crate::play::wording;

/// The progress is in generations watched.
pub(crate) struct Identify(pub(crate) Study<u64, Result<Identity, LabError>>);

impl Identify {
    pub(crate) fn new(world: World, limits: Limits, cx: &mut Context) -> Self {
        Self(Study::start(cx, move |to| {
            life_lab::identify(&world, Patience::default().within(limits), |done| {
                to.report(|| done)
            })
        }))
    }

    pub(super) fn update(&mut self, input: &Input<Action>, cx: &mut Context) -> Option<Reply> {
        self.0.update(input, cx);
        if let (Input::Action(Action::Edit(EditAction::Copy)), Some(code)) = (input, self.apgcode())
        {
            cx.ask(Service::Copy(code.to_owned()));
        }
        let is_click = matches!(input, Input::Pointer(pointer) if pointer.is_click());
        (is_click || matches!(input, Input::Key(Key::Esc | Key::Enter))).then_some(Reply::Close)
    }

    pub(super) fn apgcode(&self) -> Option<&str> {
        Some(self.0.result()?.as_ref().ok()?.figures()?.object.as_ref()?.apgcode())
    }
}

/// What a pattern is, in a sentence.
pub(crate) fn verdict(identity: &Identity, lang: Lang) -> String {
    match *identity {
        Identity::Repeats { after, motion, .. } => {
            let kind = match motion.period {
                _ if motion.moves() => lang.pick("A spaceship", "Uma nave"),
                1 => lang.pick("A still life", "Um padrão estável"),
                _ => lang.pick("An oscillator", "Um oscilador"),
            };
            match (after, grouped(after, lang)) {
                (0, _) => kind.to_owned(),
                (_, after) => {
                    tr!(lang, "{kind}, after {after} generations", "{kind}, após {after} gerações")
                }
            }
        }
        Identity::Gun { .. } => tr!(lang, "A gun", "Um canhão"),
        Identity::Growing { .. } => tr!(lang, "It grows for ever", "Cresce sem fim"),
        Identity::Methuselah { lifespan, .. } => tr!(
            lang,
            "A methuselah: it lives {} generations. {{census}} counts what it leaves",
            "Um matusalém: vive {} gerações. Conte o que sobra com {{census}}",
            grouped(lifespan, lang)
        ),
        Identity::FallsApart { .. } => tr!(
            lang,
            "It falls apart into several things: {{census}} counts them",
            "Vira várias coisas: conte-as com {{census}}"
        ),
        Identity::Dies { after: ..=1 } => tr!(lang, "It dies at once", "Morre na hora"),
        Identity::Dies { after } => {
            tr!(
                lang,
                "It dies after {} generations",
                "Morre após {} gerações",
                grouped(after, lang)
            )
        }
        Identity::Unknown(seen) => what_was_seen(seen, lang),
    }
}

/// What is said in place of an answer.
pub(crate) fn what_was_seen(seen: Seen, lang: Lang) -> String {
    let [first, last] = [seen.first, seen.last].map(|cells| grouped(cells, lang));
    let generations = grouped(seen.generations, lang);
    tr!(
        lang,
        "Unknown. In {generations} generations it went from {first} cells to {last}.",
        "Não se sabe. Em {generations} gerações, foi de {first} células a {last}."
    )
}

/// Its figures, each with a label.
pub(crate) fn figures(identity: &Identity, lang: Lang) -> Vec<(&'static str, String)> {
    let object = identity.figures().and_then(|figures| figures.object.as_ref());
    let name = object.filter(|it| it.name().is_some()).map(|it| object_name(it, lang));
    let mut all = vec![
        (lang.pick("Name", "Nome"), name),
        (lang.pick("Period", "Período"), identity.period().map(|period| grouped(period, lang))),
    ];
    match identity {
        Identity::Repeats { motion, figures, .. } => {
            let modulus = figures.as_ref().and_then(|it| it.modulus).filter(|_| motion.period > 1);
            all.push(("Mod", modulus.map(|modulus| grouped(modulus, lang))));
            all.extend(flight(*motion, lang));
            all.extend(figures.iter().flat_map(|figures| measures(figures, lang)));
        }
        Identity::Gun { emits, .. } if !emits.is_empty() => {
            let ships = emits.chunk_by(|a, b| a == b).map(|same| match same.len() {
                1 => object_name(&same[0], lang),
                count => format!("{count}× {}", object_name(&same[0], lang)),
            });
            all.push((lang.pick("Sends out", "Lança"), Some(ships.collect::<Vec<_>>().join(", "))));
        }
        _ => {}
    }
    all.push(("apgcode", object.map(|object| object.apgcode().to_owned())));
    all.into_iter().filter_map(|(label, value)| Some((label, value?))).collect()
}

fn flight(motion: Motion, lang: Lang) -> [(&'static str, Option<String>); 2] {
    let speed = wording::speed(motion, lang);
    let shift = motion.moves().then(|| format!("{}, {}", motion.shift.x, motion.shift.y));
    [(lang.pick("Displacement", "Deslocamento"), shift), (lang.pick("Speed", "Velocidade"), speed)]
}

fn measures(figures: &Figures, lang: Lang) -> [(&'static str, Option<String>); 4] {
    let (least, most) =
        (grouped(figures.population.start(), lang), grouped(figures.population.end(), lang));
    let population =
        if least == most { least } else { tr!(lang, "{least} to {most}", "{least} a {most}") };
    let volatility = figures.volatility.map(|(all, strict)| {
        let (all, strict) = (decimal(all, 2, lang), decimal(strict, 2, lang));
        tr!(lang, "{all}; strict {strict}", "{all}; estrita {strict}")
    });
    [
        (lang.pick("Population", "População"), Some(population)),
        (lang.pick("Box", "Caixa"), Some(format!("{} × {}", figures.size.0, figures.size.1))),
        (lang.pick("Heat", "Calor"), Some(decimal(figures.heat, 1, lang))),
        (lang.pick("Volatility", "Volatilidade"), volatility),
    ]
}
