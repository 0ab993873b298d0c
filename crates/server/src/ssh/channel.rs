//! A session channel, from its requests to its last words.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Size;
use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use terminal::{Decoder, Description, Kind, Window};
use text::{Explain, Lang, Message, Text, message};
use tokio::time::{sleep, timeout};

use super::screen::{self, Remote};
use crate::connection::Connection;
use crate::door::{Admission, Door, Proof};
use crate::limits;
use crate::refusal::{Farewell, Refusal};
use crate::visit::{Greeting, Inbox, Transport};

/// The only variables that are kept.
const VARIABLES: [&str; 7] =
    ["LC_ALL", "LC_MESSAGES", "LANG", "COLORTERM", "NO_COLOR", "TZ", "TERM"];
/// How long a client has to read the last words, and then to hang up by itself.
const PARTING: Duration = Duration::from_secs(2);

const ONLY_THE_ARCADE: Text = Text::new(
    "This server has only the arcade: run ssh without a command.",
    "Este servidor só tem o arcade: rode o ssh sem comando.",
);
const NO_TERMINAL: Text =
    Text::new("Playing needs a terminal: run ssh -t.", "Jogar exige um terminal: rode ssh -t.");

/// A client that has proved who it is.
pub(super) struct Caller {
    pub(super) door: Door,
    pub(super) connection: Connection,
    pub(super) proof: Proof,
    pub(super) new_key: Option<Vec<u8>>,
    pub(super) lang: Lang,
}

/// What a client tells of its terminal before the shell.
#[derive(Default)]
struct Setup {
    variables: HashMap<String, String>,
    window: Option<Window>,
}

/// What is printed once the screen is as it was.
struct LastWords {
    lines: Vec<Message>,
    status: u32,
}

impl LastWords {
    fn refusal(why: impl Into<Message>) -> Self {
        Self { lines: vec![why.into()], status: 1 }
    }
}

impl Caller {
    pub(super) async fn attend(self, channel: Channel<Msg>) {
        let ((mut input, output), mut setup) = (channel.split(), Setup::default());
        let (output, asked) = (Arc::new(output), setup.read(&mut input).await);
        let lang = setup.lang().unwrap_or(self.lang);
        let words = match asked {
            Ok(window) => self
                .play(&setup, window, &mut input, &output)
                .await
                .unwrap_or_else(LastWords::refusal),
            Err(why) => LastWords::refusal(why),
        };
        drop(input);
        let text: String = words.lines.iter().flat_map(|line| [line.get(lang), "\r\n"]).collect();
        let part = async {
            output.extended_data_bytes(1, text).await?;
            output.exit_status(words.status).await?;
            output.eof().await?;
            output.close().await
        };
        // The client may be gone, or may have stopped reading.
        _ = timeout(PARTING, part).await;
        sleep(PARTING).await;
    }

    /// A newcomer becomes a player only here, where their pass can be shown.
    async fn play(
        self,
        setup: &Setup,
        window: Window,
        input: &mut ChannelReadHalf,
        output: &Arc<ChannelWriteHalf<Msg>>,
    ) -> Result<LastWords, Refusal> {
        let Admission { player, pass } = self.door.admit(self.proof).await?;
        if let Some(key) = &self.new_key {
            // The host has been told why it failed, and the pass still works.
            _ = self.door.trust_key(&player, key).await;
        }
        let (description, name) = (setup.description(), &player.name);
        let greeting = Greeting {
            transport: Transport::Ssh,
            lang: setup.lang(),
            zone: setup.variable("TZ"),
            needs_ascii: description.kind == Kind::Console,
            no_color: setup.variable("NO_COLOR").is_some(),
            pass: pass.clone(),
        };
        let playing = async {
            let visit = self.door.enter(&self.connection, &player, greeting)?;
            let opened = screen::open(description, window, Arc::clone(output), visit.inbox());
            let (display, remote, decoder) = opened.map_err(|_| Refusal::Unavailable)?;
            visit.attach(Box::new(display));
            Ok::<_, Refusal>(relay(input, decoder, &remote, visit.inbox()).await)
        };
        let mut words = match playing.await {
            Ok(Some(Farewell::Quit) | None) => LastWords { lines: Vec::new(), status: 0 },
            Ok(Some(farewell)) => LastWords::refusal(farewell.explain()),
            Err(refusal) => LastWords::refusal(refusal),
        };
        words.lines.extend(pass.map(|pass| {
            message!(
                "{name}, your pass for next time is {pass}",
                "{name}, a sua senha para a próxima vez é {pass}"
            )
        }));
        Ok(words)
    }
}

/// Passes the client's input on, until either side ends. Says why, if the app did.
async fn relay(
    input: &mut ChannelReadHalf,
    mut decoder: Decoder,
    remote: &Remote,
    inbox: &Inbox,
) -> Option<Farewell> {
    loop {
        let gap = decoder.timeout();
        let message = tokio::select! {
            message = input.wait() => message?,
            () = sleep(gap.unwrap_or_default()), if gap.is_some() => {
                decoder.time_out();
                continue;
            }
            farewell = remote.ended() => return farewell,
        };
        match message {
            ChannelMsg::Eof | ChannelMsg::Close => return None,
            ChannelMsg::WindowAdjusted { .. } => {}
            ChannelMsg::Data { data } if decoder.pending() + data.len() > limits::UPLOAD => {
                inbox.cut_off();
            }
            ChannelMsg::Data { data } if inbox.count(data.len()) => decoder.feed(&data),
            ChannelMsg::WindowChange { col_width, row_height, pix_width, pix_height }
                if inbox.count(0) =>
            {
                remote.resize(window([col_width, row_height], [pix_width, pix_height]));
            }
            _ => _ = inbox.count(0),
        }
    }
}

impl Setup {
    /// Takes requests until the one for a shell. Returns the terminal's window, or what is wrong.
    async fn read(&mut self, input: &mut ChannelReadHalf) -> Result<Window, Text> {
        loop {
            match input.wait().await {
                Some(ChannelMsg::RequestPty {
                    term,
                    col_width,
                    row_height,
                    pix_width,
                    pix_height,
                    ..
                }) => {
                    self.variables.insert("TERM".to_owned(), term);
                    self.window = Some(window([col_width, row_height], [pix_width, pix_height]));
                }
                Some(ChannelMsg::SetEnv { variable_name, variable_value, .. })
                    if VARIABLES.contains(&variable_name.as_str()) =>
                {
                    self.variables.insert(variable_name, variable_value);
                }
                Some(ChannelMsg::RequestShell { .. }) => {
                    return self.window.ok_or(NO_TERMINAL);
                }
                Some(
                    ChannelMsg::Exec { .. }
                    | ChannelMsg::RequestSubsystem { .. }
                    | ChannelMsg::Close,
                )
                | None => return Err(ONLY_THE_ARCADE),
                Some(_) => {}
            }
        }
    }

    fn variable(&self, name: &str) -> Option<String> {
        self.variables.get(name).filter(|value| !value.is_empty()).cloned()
    }

    fn description(&self) -> Description {
        Description::from_variables(|name| self.variable(name))
    }

    /// `None` for the C locale, which is mostly one that nobody set.
    fn lang(&self) -> Option<Lang> {
        let locale =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(|name| self.variable(name))?;
        match locale.split(['_', '.']).next()? {
            "C" | "POSIX" => None,
            "pt" => Some(Lang::Pt),
            _ => Some(Lang::En),
        }
    }
}

/// What a client claims, within the limits. A window that is cut down keeps the size of its cells.
fn window(cells: [u32; 2], pixels: [u32; 2]) -> Window {
    let axis = |axis: usize, most: u16| {
        let kept = cells[axis].min(most.into());
        let pixels = pixels[axis].checked_div(cells[axis]).unwrap_or(0) * kept;
        (kept as u16, u16::try_from(pixels).unwrap_or(0))
    };
    let ((columns, width), (rows, height)) =
        (axis(0, limits::WINDOW.width), axis(1, limits::WINDOW.height));
    Window { cells: Size::new(columns, rows), pixels: Size::new(width, height) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claimed_window_is_cut_down_to_the_limits() {
        let check = |cells, pixels, expected: [(u16, u16); 2]| {
            let Window { cells, pixels } = window(cells, pixels);
            assert_eq!([cells, pixels], expected.map(Size::from));
        };
        check([80, 24], [800, 480], [(80, 24), (800, 480)]);
        check([0, 0], [800, 480], [(0, 0), (0, 0)]);
        check([1000, 65_536], [8000, 0], [(400, 150), (3200, 0)]);
        check([u32::MAX, 1], [u32::MAX, u32::MAX], [(400, 1), (400, 0)]);
    }
}
