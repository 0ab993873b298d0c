//! A visitor to `arcade serve` who comes by ssh.

use std::net::SocketAddr;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

pub use russh;
use russh::client::{self, Handle, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::runtime::{Builder, Runtime};

use crate::{FRAME_END, PATIENCE, Terminal};

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    Builder::new_multi_thread().worker_threads(1).enable_all().build().expect("a runtime")
});

/// Runs a call of russh's to its end.
pub fn block_on<T>(call: impl Future<Output = T>) -> T {
    RUNTIME.block_on(async { tokio::time::timeout(PATIENCE, call).await }).expect("no hang")
}

/// A connection.
pub struct Client(pub Handle<AnyHost>);

/// Trusts whatever server the test has started.
pub struct AnyHost;

impl client::Handler for AnyHost {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

impl Client {
    /// Connects, and does not log in.
    pub fn connect(address: SocketAddr) -> Self {
        let mut config = client::Config::default();
        // A small window, so that a shell that is not read soon stalls.
        (config.nodelay, config.window_size) = (true, 64 << 10);
        Self(block_on(client::connect(Arc::new(config), address, AnyHost)).expect("a server"))
    }

    /// Says whether the password lets it in.
    pub fn log_in(&mut self, name: &str, secret: &str) -> bool {
        block_on(self.0.authenticate_password(name, secret)).is_ok_and(|it| it.success())
    }

    /// Says whether the key that is made from `seed` lets it in.
    pub fn log_in_by_key(&mut self, name: &str, seed: u8) -> bool {
        let key = Arc::new(PrivateKey::from(Ed25519Keypair::from_seed(&[seed; 32])));
        let signing = self.0.authenticate_publickey(name, PrivateKeyWithHashAlg::new(key, None));
        block_on(signing).is_ok_and(|it| it.success())
    }

    /// Opens a channel, and asks for nothing.
    pub fn session(self) -> Shell {
        let channel = block_on(self.0.channel_open_session()).expect("a channel");
        let parser = crate::blank_screen(80, 24);
        let (output, errors) = Default::default();
        Shell { client: self, channel, parser, output, errors, status: None, is_closed: false }
    }

    /// Opens a terminal of 80 × 24 with this `LANG`.
    pub fn shell(self, locale: &str) -> Shell {
        self.shell_in("xterm-256color", locale)
    }

    /// The same with this `TERM`.
    pub fn shell_in(self, term: &str, locale: &str) -> Shell {
        let shell = self.session();
        let asked = block_on(async {
            shell.channel.request_pty(false, term, 80, 24, 0, 0, &[]).await?;
            shell.channel.set_env(false, "LANG", locale).await?;
            shell.channel.request_shell(false).await
        });
        asked.expect("a shell");
        shell
    }
}

/// A session. It reads only while it is waited on, and until then is a client that has stalled.
pub struct Shell {
    /// Its connection.
    pub client: Client,
    /// Its channel.
    pub channel: Channel<Msg>,
    parser: vt100::Parser,
    /// All that has been drawn.
    pub output: Vec<u8>,
    /// What was written to standard error.
    pub errors: String,
    /// The exit status, once there is one.
    pub status: Option<u32>,
    is_closed: bool,
}

impl Shell {
    /// Types. On a channel that has closed, it is lost.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        for (count, piece) in keys.as_bytes().chunks(16 << 10).enumerate() {
            // russh stops at a frame that it has no room to queue, and would then send no more.
            while count > 0 && self.read(Instant::now() + Duration::from_millis(1)).is_some() {}
            if !self.is_closed {
                self.write(piece);
            }
        }
        self
    }

    fn write(&self, bytes: &[u8]) {
        // russh would wait for ever for room on a connection that has ended.
        let gone = async {
            while !self.client.0.is_closed() {
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        };
        block_on(async {
            tokio::select! {
            _ = self.channel.data(bytes) => {}
            () = gone => {} }
        });
    }

    /// Shows the next frame, unless none comes within `patience` or the channel closes.
    pub fn next_frame(&mut self, patience: Duration) -> bool {
        let deadline = Instant::now() + patience;
        std::iter::from_fn(|| self.read(deadline)).any(|is_frame| is_frame)
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |shell| shell.text().contains(text))
    }

    /// Waits until the server has closed the channel.
    #[track_caller]
    pub fn wait_for_end(&mut self) -> &mut Self {
        self.wait_until("the end", |shell| shell.is_closed)
    }

    /// Waits until the session is as described by `what`.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, test: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !test(self) && self.read(deadline).is_some() {}
        assert!(test(self), "waited in vain for {what:?}:\n{}\n{}", self.text(), self.errors);
        self
    }

    /// The screen as text.
    pub fn text(&self) -> String {
        crate::text_of(self.parser.screen())
    }

    /// Takes one message, and says whether it ended a frame.
    fn read(&mut self, deadline: Instant) -> Option<bool> {
        let left = deadline.checked_duration_since(Instant::now()).filter(|_| !self.is_closed)?;
        match RUNTIME
            .block_on(async { tokio::time::timeout(left, self.channel.wait()).await })
            .ok()?
        {
            Some(ChannelMsg::Data { data }) => {
                let seen = self.output.len();
                self.parser.process(&data);
                self.output.extend(&data);
                let answer = Terminal::default().answer(&self.output, seen);
                if !answer.is_empty() {
                    self.send(&answer);
                }
                return Some(self.output.ends_with(FRAME_END));
            }
            Some(ChannelMsg::ExtendedData { data, .. }) => {
                self.errors += &String::from_utf8_lossy(&data);
            }
            Some(ChannelMsg::ExitStatus { exit_status }) => self.status = Some(exit_status),
            Some(ChannelMsg::Close) | None => self.is_closed = true,
            Some(_) => {}
        }
        Some(false)
    }
}
