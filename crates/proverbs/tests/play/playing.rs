//! Buying, guessing, the record and saves.

use super::*;

#[test]
fn a_present_letter_is_charged_once() {
    check("", (200, Some(STAKE)), &[]);
    check("eÉ", (195, Some(STAKE - 5)), &["6 of 6"]);
    check("çq", (175, Some(STAKE - 25)), &["It cost 15"]);
}

#[test]
fn an_absent_letter_costs_an_attempt_and_no_money() {
    check("zzþ", (200, Some(STAKE)), &["Z Þ", "4 of 6"]);
    check("bdfghi", (185, None), &["NO ATTEMPTS LEFT", "O silêncio"]);
}

#[test]
fn a_guess_wins_or_loses_the_stake() {
    check("e\n", (195, Some(75)), &["You win or lose 75"]);
    check("e\nQUEM CALÁ consente.\n", (270, None), &["SOLVED!", "Meaning: O silêncio"]);
    check("\nquem fala consente\n", (200 - STAKE, Some(STAKE)), &["5 of 6"]);
    check("\nquem cala\n", (200, Some(STAKE)), &["Fill every blank", "6 of 6"]);
}

#[test]
fn a_guess_is_edited_or_cancelled_for_free() {
    let mut player = with_balance("200");
    assert_eq!(money(player.type_text("\nxx").press(Key::Esc)), (200, Some(STAKE)));
    player.type_text("\nxuem cala consentx").press(Key::Backspace).type_text("e").press(Key::Home);
    assert_eq!(money(player.type_text("q\n")), (200 + STAKE, None));
}

#[test]
fn buying_every_letter_brings_no_reward_and_the_balance_carries_on() {
    check("quemcalonst", (200 - STAKE, None), &["SOLVED!"]);
    check("quemcalonst\n", (200 - STAKE, Some(35)), &["Proverb 2"]);
}

#[test]
fn zero_is_alive_and_less_ends_the_game() {
    let mut player = with_balance("5");
    assert!(player.type_text("a").save().is_some());
    assert_eq!(money(player.type_text("emc")), (-5, None));
    player.find("Game over");
    player.resize(80, 30).find("“Quem cala, consente!”");
    assert_eq!(player.save(), None);
    assert_eq!(money(player.type_text("\n")), (5, Some(35)), "the list goes on in a new game");
}

#[test]
fn giving_up_asks_first() {
    let mut player = with_balance("200");
    assert!(player.press(Key::Ctrl('g')).press(Key::Enter).save().is_some());
    let button = player.press(Key::Ctrl('g')).find("[ End game ]");
    player.click(Button::Left, button).resize(80, 30).find("“Quem cala, consente!”");
    assert_eq!(player.save(), None);
}

#[test]
fn the_record_is_the_balance_after_ten_proverbs() {
    let mut player = setup().start();
    let mut balances = Vec::new();
    for _ in 0..11 {
        player.type_text("\n").wake();
        win(&mut player);
        balances.push(money(&player).0);
    }
    assert!(balances.is_sorted_by(|a, b| a < b));
    assert_eq!(player.records.iter().map(|offer| offer.value).collect::<Vec<_>>(), [balances[9]]);
    assert!(!setup().set("balance", "201").start().type_text("\n").is_ranked());
}

#[test]
fn ten_proverbs_are_counted_then_scored_and_named_before_the_eleventh() {
    for (setup, name, of, score) in
        [(setup(), "Proverb", "of", "your score"), (portuguese(), "Provérbio", "de", "pontuação")]
    {
        let mut player = setup.start();
        for number in 1..=10 {
            player.type_text("\n").find(&format!("{name} {number} {of} 10"));
            win(&mut player);
            assert_eq!(player.screen().contains(score), number == 10, "{}", player.screen());
        }
        let tenth = player.screen();
        assert_eq!(player.type_text("\n").send(Event::Pause).screen(), tenth);
        assert!(matches!(player.requests[..], [Service::ShowRecord]));
        assert!(player.send(Event::Resume).screen().contains(&format!("{name} 11\n")));
    }
    let unranked = setup().set("balance", "201").start().type_text("\n").screen();
    assert!(unranked.contains("Proverb 1\n"), "{unranked}");
}

#[test]
fn a_letter_is_bought_by_a_click_anywhere_on_its_key() {
    for (setup, prompt, cost) in
        [(setup(), "click", "It cost 15"), (portuguese(), "clique", "Custou 15")]
    {
        for (columns, rows, (right, down)) in
            [(76, 20, (1, 0)), (80, 22, (1, 0)), (200, 40, (2, 1))]
        {
            let mut player =
                setup.clone().size(columns, rows).open("a.txt", "Quem".as_bytes()).unwrap();
            player.find(prompt);
            let key = player.find("Q");
            player.click(Button::Left, (key.x + right, key.y + down).into()).find(cost);
        }
    }
}

#[test]
fn the_note_beside_a_row_of_keys_leaves_their_colour_alone() {
    let player = setup().open("a.txt", "Quem".as_bytes()).unwrap();
    let ink = |key| player.buffer()[player.find(key)].fg;
    assert_eq!(player.find("H  ").y, player.find("skip 15").y);
    assert_eq!(ink("H  "), ink("Q  "));
}

#[test]
fn a_save_of_a_proverb_that_has_left_the_list_goes_on() {
    let save = with_balance("200").type_text("a").save().unwrap();
    let built_in = "[session.source.built-in]\ncollection = 'proverbs'\nlang = 'pt'";
    let save = save.replace("[session.source]\nfile = \"a.txt\"", built_in);
    let mut player = portuguese().resume(&save).unwrap();
    player.find("Provérbios tradicionais");
    player.type_text("\nquem cala consente\n\n").find("Provérbio 2");
}

#[test]
fn a_letter_of_another_alphabet_costs_no_attempt_and_no_money() {
    let mut player = game::testing::Setup::new::<proverbs::Proverbs>().start();
    let before = player.type_text("\n").screen();
    assert_eq!(player.type_text("фывапролд").screen(), before);
    assert_eq!(player.notices.len(), 9);
}
