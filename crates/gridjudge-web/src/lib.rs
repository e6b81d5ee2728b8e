//! The playground's engine: one function from a request to a reply, both JSON.
//!
//! It keeps nothing between calls, so the page can end its worker at any time
//! and start another. `site/requests.d.ts` has the shapes of both.

mod menu;
mod problem;
mod request;

use gridjudge::problems::Kind;
use gridjudge_core::msg;
use serde::{Deserialize, Serialize};

use crate::problem::Problem;
use crate::request::Request;

static WORDS: gridjudge_core::Catalogue = gridjudge_core::catalogue![Some(&gridjudge_render::WORDS); "web"];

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
        .and_then(|call: Call| Some(Kind::find(&call.puzzle)?.run(call.request)));
    reply.unwrap_or_else(|| Err(bad_request())).unwrap_or_else(|problem| json(&problem))
}

fn bad_request() -> Problem {
    msg!("web-bad-request").into()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

#[cfg(test)]
mod tests;
