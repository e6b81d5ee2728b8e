//! What the page can ask about a puzzle.

use gridjudge::problems::{Complete, Kind, Task};
use gridjudge::{Limits, Pos, Solution};
use gridjudge_core::play::{Action, Status};
use gridjudge_core::scene::{Replay, Words, words};
use gridjudge_core::text::{MAX_SIDE, Reader, Strictness};
use gridjudge_core::{Budget, Localize, lab, msg};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::problem::Problem;
use crate::{bad_request, json};

/// A module can address 4 GiB, and a browser may grant it far less.
const SEARCH_BYTES: usize = 1 << 30;

/// `text` is an input in the puzzle's format.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Request {
    /// The board before any move.
    Look {
        text: String,
    },
    Solve {
        text: String,
        mistake: Option<String>,
    },
    Play {
        text: String,
        actions: Vec<String>,
    },
    /// The best score that wins.
    Par {
        text: String,
    },
    /// Passes over the cells that the brush cannot go on.
    Paint {
        text: String,
        brush: usize,
        cells: Vec<[usize; 2]>,
    },
    Blank {
        size: [usize; 2],
    },
    Generate {
        family: String,
        size: usize,
        seed: u64,
    },
    /// A small board on which the mistake shows.
    Telling {
        mistake: String,
    },
}

type Reply = Result<String, Problem>;

impl Task for Request {
    type Output = Reply;

    fn run<P: Complete>(self) -> Reply {
        let as_text = |input: P::Input| Ok(json(&json!({ "text": input.to_string() })));
        let known = |id: &str| lab::mistake::<P>(id).ok_or_else(bad_request);
        match self {
            Self::Look { text } => look::<P>(&read::<P>(&text)?, None),
            Self::Solve { text, mistake } => {
                solve::<P>(&read::<P>(&text)?, mistake.as_deref().map(known).transpose()?)
            }
            Self::Play { text, actions } => play::<P>(&read::<P>(&text)?, &actions),
            Self::Par { text } => Ok(json(&json!({ "par": P::par(&proved::<P>(&read::<P>(&text)?)?) }))),
            Self::Paint { text, brush, cells } => paint::<P>(read::<P>(&text)?, brush, &cells),
            Self::Blank { size } => as_text(P::blank(size.map(|side| side.clamp(2, MAX_SIDE)))?),
            Self::Generate { family, size, seed } => {
                as_text(lab::generate::<P>(lab::family::<P>(&family).ok_or_else(bad_request)?, size, seed))
            }
            Self::Telling { mistake } => as_text(lab::telling_input::<P>(known(&mistake)?)),
        }
    }
}

fn read<P: Complete>(text: &str) -> Result<P::Input, Problem> {
    let mut bytes = text.as_bytes();
    let mut reader = Reader::new(&mut bytes, Strictness::Lenient);
    P::read(&mut reader).map_err(|error| {
        let mix_up = Kind::find(P::INFO.name).and_then(|kind| kind.mix_up(&reader));
        Problem::from(error).with_hint(mix_up.as_ref())
    })
}

fn budget() -> Budget {
    Budget::start(&Limits::new().memory(SEARCH_BYTES))
}

fn proved<P: Complete>(input: &P::Input) -> Result<Solution<P::Witness>, Problem> {
    P::solve(input, &budget()).map_err(|unproved| unproved.message().into())
}

fn replay_of<P: Complete>(input: &P::Input, play: &P::Witness) -> Result<Replay, Problem> {
    let hint = msg!("web-use-command");
    Replay::of_play::<P>(input, play)
        .map_err(|refusal| Problem::from(refusal.message()).with_hint(Some(&hint)))
}

fn look<P: Complete>(input: &P::Input, setback: Option<Words>) -> Reply {
    #[derive(Serialize)]
    struct Looked {
        text: String,
        replay: Replay,
        setback: Option<Words>,
    }
    Ok(json(&Looked {
        text: input.to_string(),
        replay: replay_of::<P>(input, &P::parse_witness("")?)?,
        setback,
    }))
}

fn solve<P: Complete>(input: &P::Input, mistake: Option<&lab::Mistake<P::Model>>) -> Reply {
    /// A play may be too large to show, and still has its answer.
    #[derive(Serialize)]
    struct Solved {
        output: String,
        refusal: Option<Words>,
        replay: Option<Replay>,
    }
    let solution = proved::<P>(input)?;
    let replay = match mistake {
        Some(mistake) => Replay::of_mistake::<P>(input, &solution, mistake, &budget()),
        None => Replay::of_solution::<P>(input, &solution, &budget()),
    };
    let refusal = replay.as_ref().err().map(|refusal| words(&refusal.message()));
    Ok(json(&Solved { output: P::INFO.output(solution.answer()), refusal, replay: replay.ok() }))
}

fn play<P: Complete>(input: &P::Input, actions: &[String]) -> Reply {
    #[derive(Serialize)]
    struct Game {
        replay: Replay,
        status: Status,
        score: u64,
        setback: Option<Words>,
    }
    let actions: Option<Vec<Action>> = actions.iter().map(|action| Action::parse(action)).collect();
    let played = P::play(input, &actions.ok_or_else(bad_request)?)?;
    let (replay, setback) = (replay_of::<P>(input, &played.witness)?, played.setback.as_ref().map(words));
    Ok(json(&Game { replay, status: played.status, score: played.score, setback }))
}

fn paint<P: Complete>(mut input: P::Input, brush: usize, cells: &[[usize; 2]]) -> Reply {
    let brush = *P::BRUSHES.get(brush).ok_or_else(bad_request)?;
    let [rows, cols] = P::size(&input);
    let mut setback = None;
    for &[row, col] in cells.iter().filter(|&&[row, col]| row < rows && col < cols) {
        match P::paint(&input, brush, Pos::new(row, col)) {
            Ok(painted) => input = painted,
            Err(error) => setback = Some(words(&error.message())),
        }
    }
    look::<P>(&input, setback)
}
