//! The playground's engine: functions from a request to a reply, both JSON.
//!
//! It keeps nothing between calls, so the page can end its worker at any time
//! and start another. `site/engine/requests.d.ts` has the shapes of both.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(any(target_arch = "wasm32", test))]
mod judge;
mod menu;
mod request;
mod trouble;

use gridjudge::problems;
use serde::Deserialize;

use crate::request::Request;
use crate::trouble::{Trouble, json};

static WORDS: gridjudge_core::Catalogue =
    gridjudge_core::catalogue![Some(&gridjudge_render::WORDS); "web", "judging"];

#[derive(Deserialize)]
struct Call {
    puzzle: String,
    #[serde(flatten)]
    request: Request,
}

/// The puzzles, the page's words and the style of its pictures.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn menu() -> String {
    json(&menu::menu())
}

/// Answers a request about one puzzle. A reply that has `problem` has nothing else.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(call: &str) -> String {
    let reply = serde_json::from_str(call)
        .ok()
        .and_then(|call: Call| Some(call.request.reply(problems::find(&call.puzzle).first()?)));
    reply.unwrap_or_else(|| Err(Trouble::bad_request())).unwrap_or_else(|problem| json(&problem))
}

#[cfg(test)]
mod tests;
