//! A replay as text to read, for a pipe or a terminal that cannot play it.

use gridjudge_core::messages::Lang;
use gridjudge_core::msg;
use gridjudge_core::scene::{Replay, Scene};

use super::ansi::{Colours, counters, extent, legend, legend_lines, whole_board};

/// A board with more cells a side is left out.
const MAX_CELLS: usize = 64;
const LEGEND_WIDTH: usize = 80;

/// For each side: the board, a line for each step, the board at the end, and the verdict.
pub fn steps(replay: &Replay, lang: Lang) -> String {
    let mut paragraphs = vec![vec![replay.title.text(lang)]];
    paragraphs[0].extend(replay.note.iter().map(|note| note.text(lang)));
    let drawn = replay.scenes().flat_map(extent).all(|cells| cells <= MAX_CELLS);
    if drawn {
        paragraphs.push(legend_lines(&legend(replay, lang, Colours::None), LEGEND_WIDTH));
    }
    for side in &replay.sides {
        let scene = &side.scene;
        paragraphs.extend(side.heading.iter().map(|heading| vec![format!("== {} ==", heading.text(lang))]));
        paragraphs.extend(drawn.then(|| board(scene, 0)));
        paragraphs.push(captions(scene, replay.parting, lang));
        paragraphs.extend((drawn && scene.last_step() > 0).then(|| board(scene, scene.last_step())));
        paragraphs.extend(scene.verdict.iter().map(|verdict| vec![verdict.text(lang)]));
    }
    paragraphs.iter().map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

fn board(scene: &Scene, step: usize) -> Vec<String> {
    let lines = whole_board(scene, step);
    lines.iter().map(|line| line.trim_end().to_owned()).filter(|line| !line.is_empty()).collect()
}

fn captions(scene: &Scene, parting: Option<usize>, lang: Lang) -> Vec<String> {
    let digits = scene.last_step().to_string().len();
    let mut lines = Vec::new();
    for (index, step) in scene.steps.iter().enumerate() {
        let counters = counters(scene, index, lang);
        let counters = if counters.is_empty() { counters } else { format!("  [{counters}]") };
        lines.push(format!("{index:>digits$}  {}{counters}", step.caption.text(lang)));
        if parting.map(|step| step.min(scene.last_step())) == Some(index) {
            lines.push(format!("{:digits$}  ^ {}", "", msg!("player-parting").text(lang)));
        }
    }
    lines
}
