//! The page's files, which are built into the program.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

macro_rules! files {
    ($($kind:literal: $($name:literal),+;)+) => {
        &[$($(($name, $kind, include_str!(concat!("../../page/src/", $name)))),+),+]
    };
}

/// Each one's name, media type and text.
const FILES: &[(&str, &str, &str)] = files! {
    "text/html; charset=utf-8": "index.html";
    "text/css; charset=utf-8": "page.css";
    "image/svg+xml": "icon.svg";
    "text/javascript; charset=utf-8": "main.js", "buttons.js", "dom.js", "door.js", "keyboard.js",
        "pointer.js", "screen.js", "shapes.js", "socket.js", "sound.js", "speech.js", "transfer.js";
};

pub(super) fn router<State: Clone + Send + Sync + 'static>() -> Router<State> {
    FILES.iter().fold(Router::new(), |router, &(name, kind, text)| {
        let path = format!("/{}", name.trim_end_matches("index.html"));
        router.route(&path, get(move || async move { ([(CONTENT_TYPE, kind)], text) }))
    })
}
