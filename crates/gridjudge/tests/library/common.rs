use gridjudge::problems;
use gridjudge_core::problem::{Board, Exact, Family};
use gridjudge_core::scene::{Refusal, Replay};
use gridjudge_core::text::{Reader, Strictness};
use gridjudge_core::{Budget, Input, Problem};

pub fn problem(name: &str) -> &'static Problem {
    problems::find(name)[0]
}

/// The problems that have a fast solver.
pub fn typed() -> impl Iterator<Item = (&'static Problem, &'static dyn Exact)> {
    problems::all().filter_map(|problem| Some((problem, problem.exact.as_deref()?)))
}

pub fn pinned_families(problem: &Problem) -> impl Iterator<Item = &Family> + Clone {
    problem
        .families
        .iter()
        .filter(|family| problem.exact.as_ref().is_some_and(|exact| exact.has_family(family.name)))
}

pub fn board(problem: &Problem, text: &str) -> Box<dyn Board> {
    problem.exact.as_ref().unwrap().read(&mut Reader::new(&mut text.as_bytes(), Strictness::Lenient)).unwrap()
}

pub fn input(problem: &Problem, text: &str) -> Input {
    problem.parse(text, Strictness::Lenient).unwrap()
}

pub fn answer(board: &dyn Board) -> Option<u64> {
    board.solve(&Budget::unlimited()).ok().unwrap().answer()
}

/// The right play on a board of any size.
pub fn staged(problem: &Problem, text: &str) -> Result<Replay, Refusal> {
    let (answer, scene) = board(problem, text).stage(&Budget::unlimited()).unwrap();
    let output = problem.exact.as_ref().unwrap().output(answer);
    Ok(Replay::single(problem.catalogue, problem.title(), scene?, Some(output)))
}
