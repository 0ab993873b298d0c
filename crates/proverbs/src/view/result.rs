//! What is said of a proverb that has ended, and of the game.

use game::typography::grouped;
use game::{Hue, Lang, Look, Text, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use words::{Ending, view};

use crate::play::Play;
use crate::rules::{Account, RANKED_PROVERBS};

pub(super) fn draw(play: &Play, ending: Ending, area: Rect, buf: &mut Buffer, look: &Look) {
    view::draw_banner(title(play, ending), &remark(play, look.lang), area, buf, look);
}

pub(super) fn title(play: &Play, ending: Ending) -> (Text, Hue) {
    own_title(play, ending).unwrap_or(view::verdict(ending))
}

pub(super) fn remark(play: &Play, lang: Lang) -> String {
    let account = play.account().and_then(|account| statement(account, lang));
    account.into_iter().chain(standing(play, lang)).collect::<Vec<_>>().join("\n")
}

/// Stopping with money in hand is no defeat, and neither is a skip.
fn own_title(play: &Play, ending: Ending) -> Option<(Text, Hue)> {
    if play.lesson.rounds.is_daily() || play.balance().is_broke() {
        None
    } else if has_left_after_ten(play) {
        Some((Text::new("WELL PLAYED!", "MUITO BEM!"), Hue::Green))
    } else if play.is_cut_short() || play.is_over {
        Some((Text::new("THE END", "FIM DE JOGO"), Hue::Blue))
    } else {
        (ending == Ending::Abandoned).then_some((Text::new("SKIPPED", "PULOU"), Hue::Orange))
    }
}

fn has_left_after_ten(play: &Play) -> bool {
    let completed = play.lesson.rounds.finished().saturating_sub(play.is_cut_short().into());
    play.is_over && play.is_ranked && completed >= RANKED_PROVERBS
}

/// Every sum that changed the balance, and their total; `None` if none did.
fn statement(account: Account, lang: Lang) -> Option<String> {
    let items = [
        (Text::new("Stake", "Aposta"), account.reward),
        (Text::new("Letters", "Letras"), -account.letters),
        (Text::new("Hint", "Dica"), -account.hint),
        (Text::new("Wrong\u{a0}guesses", "Palpites\u{a0}errados"), -account.wrong_guesses),
        (Text::new("Unsolved", "Sem\u{a0}acertar"), -account.unsolved),
        (Text::new("Waived", "Desconto"), account.waived),
    ];
    // The spaces that do not break keep each sum beside its name.
    let item = |&(name, sum): &(Text, i32)| format!("{}\u{a0}{sum:+}", name.get(lang));
    let items: Vec<_> = items.iter().filter(|(_, sum)| *sum != 0).map(item).collect();
    let total = match account.total() {
        0 => tr!(lang, "You break even.", "O saldo ficou igual."),
        sum @ 1.. => tr!(lang, "You win {sum}.", "Você ganhou {sum}."),
        sum => tr!(lang, "You lose {}.", "Você perdeu {}.", sum.unsigned_abs()),
    };
    (!items.is_empty()).then(|| format!("{}\n{total}", items.join(", ")))
}

/// Where the game stands, if that is news.
fn standing(play: &Play, lang: Lang) -> Option<String> {
    let balance = grouped(play.balance().0, lang);
    Some(match (play.teams(), play.is_over) {
        (Some(teams), _) if teams.current().is_out() => {
            tr!(lang, "{} is out of the game.", "{} está fora do jogo.", teams.current().name())
        }
        (_, true) if play.balance().is_broke() => {
            tr!(lang, "Game over: the balance is negative.", "Fim de jogo: o saldo ficou negativo.")
        }
        (_, true) => tr!(lang, "You finish with {balance}.", "Você terminou com {balance}."),
        _ if play.has_scored() => tr!(
            lang,
            "That makes ten: {balance} is your score.",
            "Foram dez! Sua pontuação: {balance}."
        ),
        _ => return None,
    })
}
