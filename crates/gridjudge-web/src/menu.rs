//! All that the page needs to know before its first request.

use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::lab::{family_words, mistake_words};
use gridjudge_core::play::letter;
use gridjudge_core::scene::{style, words};
use gridjudge_render::html::words_under;
use serde_json::{Value, json};

pub fn menu() -> Value {
    let mut page_words = words_under(&gridjudge_render::WORDS, "page-");
    page_words.extend(words_under(&crate::WORDS, "web-"));
    let puzzles: Value = Kind::ALL.iter().map(|kind| kind.run(Entry)).collect();
    json!({ "words": page_words, "style": style(), "puzzles": puzzles })
}

struct Entry;

impl Task for Entry {
    type Output = Value;

    fn run<P: Complete>(self) -> Value {
        let say = |part: &str| words(&P::INFO.words(part));
        let brushes = P::BRUSHES.iter().map(|brush| {
            json!({ "name": words(&brush.name(P::INFO.catalogue)), "role": brush.role, "number": brush.number(), "drags": brush.drags })
        });
        let stages = P::STAGES.iter().map(|stage| {
            let id = format!("stage-{}", stage.name);
            json!({ "name": stage.name, "title": say(&id), "hint": say(&format!("{id}-hint")), "text": stage.input })
        });
        let families = P::FAMILIES
            .iter()
            .map(|family| json!({ "name": family.name, "about": words(&family_words::<P>(family)) }));
        let mistakes = P::MISTAKES.iter().map(|mistake| {
            let say = |part| words(&mistake_words::<P>(mistake.id, part));
            json!({ "id": mistake.id, "title": say("title"), "rule": say("rule") })
        });
        json!({
            "name": P::INFO.name,
            "title": say("title"),
            "summary": say("summary"),
            "rules": say("rules"),
            "format": say("format"),
            "output": say("output"),
            "limits": say("limits"),
            "howToPlay": say("how-to-play"),
            "score": say("score"),
            "example": P::INFO.example,
            "isSquare": P::SQUARE,
            "buttons": P::BUTTONS.iter().copied().map(letter).collect::<Value>(),
            "brushes": brushes.collect::<Value>(),
            "stages": stages.collect::<Value>(),
            "families": families.collect::<Value>(),
            "mistakes": mistakes.collect::<Value>(),
        })
    }
}
