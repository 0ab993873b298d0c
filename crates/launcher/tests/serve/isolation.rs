//! A visitor reaches only their own things.

use driver::keys::{CTRL_C, CTRL_Z, DOWN, ENTER};
use driver::page::Page;
use driver::ssh::block_on;

use crate::Served;
use crate::support::Home;

fn enter_game<'a>(page: &'a mut Page, title: &str) -> &'a mut Page {
    page.click_on(title).wait_for("New game")
}

#[test]
fn ssh_gives_no_command_subsystem_or_forwarding() {
    let served = Served::new();
    let connect = || served.log_in("ana", &served.server.code).unwrap();
    let (mut command, mut sftp, mut blind) =
        (connect().session(), connect().session(), connect().session());
    block_on(command.channel.exec(true, "id")).unwrap();
    block_on(sftp.channel.request_subsystem(true, "sftp")).unwrap();
    block_on(blind.channel.request_shell(true)).unwrap();
    for (shell, said) in
        [(&mut command, "only the arcade"), (&mut sftp, "only the arcade"), (&mut blind, "ssh -t")]
    {
        shell.wait_for_end();
        assert!(shell.errors.contains(said) && shell.output.is_empty() && shell.status == Some(1));
    }
    let client = connect();
    let own_page = served.server.web.port().into();
    assert!(
        block_on(client.0.channel_open_direct_tcpip("127.0.0.1", own_page, "127.0.0.1", 1))
            .is_err()
    );
    assert!(block_on(client.0.tcpip_forward("127.0.0.1", 0)).is_err());
    // None of that has used the name up, with a pass that was never shown.
    let (shell, _) = served.newcomer("ana");
    assert!(block_on(shell.client.0.channel_open_session()).is_err());
}

#[test]
fn there_is_no_other_player_no_folder_and_no_suspend() {
    let home = Home::new();
    home.run(&["players", "add", "Teacher"]);
    let served = Served::in_home(home);
    let (mut shell, _) = served.newcomer("ana");
    shell.send("p\t").send(CTRL_Z).wait_for("no shell to suspend to");
    assert!(shell.text().contains("Playing: ana") && !shell.text().contains("players"));
    shell.send(&[ENTER, DOWN, DOWN, ENTER].concat()).wait_for("Upload a file").send(ENTER);
    shell.wait_for("ssh carries no files");
    let output = String::from_utf8_lossy(&shell.output);
    assert!(!output.contains("Teacher") && !output.contains("server.log"));
}

#[test]
fn an_upload_is_kept_for_its_visitor_alone() {
    let served = Served::new();
    let ((mut ana, pass), (mut bia, _)) = (served.page("ana"), served.page("bia"));
    enter_game(&mut ana, "Hangman").click_on("Open a file").take("upload");
    ana.upload("../../zoo.txt", b"zebra\nlion\n").wait_for("2 entries");
    assert!(served.home.path("players/ana/uploads/lists/zoo.txt").exists());
    enter_game(&mut bia, "Hangman").click_on("Open a file").wait_for("Upload a file");
    assert!(!bia.text().contains("zoo"));

    let mut shell = served.shell("ana", &pass);
    shell.wait_for("2 entries").send(CTRL_C).wait_for_end();
    let mut shell = served.shell("ana", &pass);
    shell.wait_for("Pick a game").send(&[DOWN, ENTER].concat()).wait_for("New game");
    shell.send(&[DOWN, DOWN, ENTER].concat()).wait_for("Upload a file").wait_for("zoo.txt");
}

#[test]
fn a_save_or_a_setting_cannot_name_a_file_of_the_hosts() {
    let home = Home::new();
    home.write("secret/list.txt", "zebra\nzebra crossing\n");
    home.write(
        "secret/Mine.rule",
        "@RULE Mine\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n",
    );
    let mut local = home.play(&["hangman", "--list", "secret/list.txt"]);
    local.send("z");
    home.wait_for("saves/hangman.toml", "list.txt");
    drop(local);
    let (save, root) = (home.read("saves/hangman.toml"), home.root().display().to_string());
    let served = Served::in_home(home);

    let (mut page, pass) = served.page("ana");
    enter_game(&mut page, "Hangman").upload("save.toml", save.as_bytes()).wait_for("Esc menu");
    page.type_text("e").key("ctrl+c").take("end");
    let resumed = served.home.read("players/ana/saves/hangman.toml");
    assert!(resumed.contains("[state") && !resumed.contains("secret/list.txt"), "{resumed}");

    served.home.write(
        "players/ana/settings.toml",
        format!("theme = 1\n[life]\nrules = \"{root}/secret\"\n"),
    );
    let mut page = served.knock("ana", &pass).unwrap().open(200, 24);
    assert!(!page.wait_for("settings.toml").text().contains(&root));
    enter_game(&mut page, "Life")
        .upload("a.rle", b"x = 1, y = 1, rule = Mine\no!")
        .wait_for("not found");
    assert!(!page.text().contains(&root), "{}", page.text());
}

#[test]
fn a_full_quota_refuses_more_and_says_what_to_do() {
    let served = Served::new();
    let (mut page, _) = served.page("ana");
    enter_game(&mut page, "Life").upload("dot.rle", b"x = 1, y = 1\no!").wait_for("Population 1");
    let big = std::fs::File::create(served.home.path("players/ana/uploads/rules/big.rle")).unwrap();
    big.set_len(64 << 20).unwrap();
    page.upload("more.rle", b"x = 1, y = 1\no!").wait_for("would pass 64").key("enter");
    page.key("right").key("enter").wait_for("saves/life.toml could not");
    assert!(!page.text().contains(served.home.root().to_str().unwrap()));
    big.set_len(0).unwrap();
    served.home.wait_for("players/ana/saves/life.toml", "2o");
}

#[test]
fn an_upload_can_be_deleted_and_an_export_is_a_download() {
    let served = Served::new();
    let (mut page, _) = served.page("ana");
    served.home.write("players/ana/uploads/lists/old.txt", "zebra");
    enter_game(&mut page, "Hangman").click_on("Open a file").wait_for("old.txt").key("down");
    page.type_text("dy").wait_until("no file", |page| {
        page.text().contains("Enter upload") && !page.text().contains("old.txt")
    });
    assert!(!served.home.path("players/ana/uploads/lists/old.txt").exists());

    enter_game(page.key("esc").key("esc").wait_for("Pick a game"), "Life");
    page.upload("row.rle", b"x = 3, y = 1\n3o!").wait_for("Population 3").type_text("e");
    let (download, bytes) =
        page.wait_for("Download").type_text("../a.cells").key("enter").take("download");
    assert!(download["name"] == "a.cells" && String::from_utf8(bytes).unwrap().contains("OOO"));
    assert!(!served.home.path("a.cells").exists());
}

#[test]
fn results_that_cannot_be_stored_trouble_only_their_own_visitor() {
    let served = Served::new();
    let lose_a_word = |page: &mut driver::page::Page| {
        page.click_on("Hangman").click_on("New game").wait_for("Enter select").key("enter");
        page.wait_for("6 of 6 left").type_text("zqxjkvwyfbghmpcudlrtnsoaie");
    };
    let [mut ana, mut bia] = ["ana", "bia"].map(|name| served.page(name).0);
    std::fs::write(served.home.path("players/ana/history"), "in the way").unwrap();
    lose_a_word(&mut ana);
    ana.wait_for("could not be written");
    lose_a_word(&mut bia);
    served.home.wait_for("players/bia/history/hangman/latest.toml", "[[games]]");
    // Saving by hand is reported after the result is.
    bia.key("enter").key("ctrl+s").wait_for("Cancel").key("enter").wait_for("Saved as");
    assert!(!bia.text().contains("could not be written"), "{}", bia.text());
    bia.key("f1").wait_for("Help");
    assert!(!bia.text().contains("NOT SAVED"), "{}", bia.text());
    std::fs::remove_file(served.home.path("players/ana/history")).unwrap();
    served.home.wait_for("players/ana/history/hangman/latest.toml", "[[games]]");
}
