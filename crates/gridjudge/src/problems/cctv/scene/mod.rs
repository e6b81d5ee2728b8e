//! What to draw: the cameras switched on one after another, each one's rays,
//! and the blind cells that are left.

mod beside;

use gridjudge_core::limits::Budget;
use gridjudge_core::messages::Message;
use gridjudge_core::scene::{FOREVER, Mark, Refusal, Role, Scene, Story, Told, way};
use gridjudge_core::{Direction, Grid, Pos, Solution, say};

use super::input::{EMPTY, WALL};
use super::rules::ray;
use super::{Aim, Input, Layout, Sight};
use crate::kit::typed::Stagecraft;
use crate::problems::cctv::WORDS;

const STEP_MILLIS: u32 = 600;
/// With more cameras than this, a step switches on several.
const MAX_TURNS: usize = 60;

pub(super) const STAGE: Stagecraft<Input, Layout> =
    Stagecraft { scene, scene_of_play, beside: beside::pair, narrate };

fn scene(input: &Input, solution: &Solution<Layout>, _: &Budget) -> Result<Scene, Refusal> {
    best(input, &aims_of(solution))
}

fn scene_of_play(input: &Input, play: &Layout) -> Result<Scene, Refusal> {
    let aims: Vec<Aim> = play.iter().filter(|aim| input.camera_at(aim.camera()).is_some()).collect();
    let mut office = Office::new(input)?;
    if !aims.is_empty() {
        office.switch_on_together(&aims)?;
    }
    Ok(office.finish(None))
}

fn narrate(input: &Input, solution: &Solution<Layout>) -> Story {
    let lines = aims_of(solution).into_iter().zip(1..).map(|(aim, step)| {
        let kind = input.grid()[aim.camera()];
        Told {
            step,
            is_turning: false,
            words: say!("narrate-aim", kind = kind, pos = aim.camera(), ways = ways(aim.sight())),
        }
    });
    Story { lines: lines.collect(), ending: Some(verdict(input, solution.answer().unwrap_or_default())) }
}

fn aims_of(solution: &Solution<Layout>) -> Vec<Aim> {
    solution.witness().into_iter().flat_map(Layout::iter).collect()
}

/// The scene of a layout that is known to be the best.
fn best(input: &Input, aims: &[Aim]) -> Result<Scene, Refusal> {
    let mut office = Office::new(input)?;
    if aims.len() <= MAX_TURNS {
        for &aim in aims {
            let rays = aim.sight().directions().flat_map(|direction| ray(input, aim.camera(), direction));
            office.switch_on(aim, &rays.collect::<Vec<_>>())?;
        }
    } else {
        for group in aims.chunks(aims.len().div_ceil(MAX_TURNS)) {
            office.switch_on_together(group)?;
        }
    }
    let verdict = verdict(input, office.blind);
    Ok(office.finish(Some(verdict)))
}

fn verdict(input: &Input, blind: u64) -> Message {
    match input.cameras().next() {
        Some(_) => say!("verdict-fewest", blind = blind),
        None => say!("verdict-no-cameras", blind = blind),
    }
}

/// The cells from `camera` to the edge, whatever is in them.
fn line(grid: &Grid<u8>, camera: Pos, direction: Direction) -> impl Iterator<Item = Pos> {
    std::iter::successors(Some(camera), move |&pos| grid.neighbour(pos, direction))
}

fn ways(sight: Sight) -> Message {
    // The order in which both languages say them.
    let order = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    let ways: Vec<Message> =
        order.into_iter().filter(|&one| sight.directions().any(|other| one == other)).map(way).collect();
    match &ways[..] {
        [one] => one.clone(),
        [one, two] => say!("ways-two", one = one.clone(), two = two.clone()),
        [one, two, three] => say!("ways-three", one = one.clone(), two = two.clone(), three = three.clone()),
        _ => say!("ways-all"),
    }
}

/// A scene in the making. It can take what a camera sees on trust, to show wrong rays too.
struct Office<'a> {
    input: &'a Input,
    scene: Scene,
    /// Bit `direction as u8` is set where a ray has passed that way.
    crossed: Grid<u8>,
    blind: u64,
    /// The blind cells at each step so far.
    counts: Vec<u64>,
}

impl<'a> Office<'a> {
    fn new(input: &'a Input) -> Result<Self, Refusal> {
        let grid = input.grid();
        let tiles = grid.clone().map(|cell| match cell {
            EMPTY => Role::Blind,
            WALL => Role::Wall,
            _ => Role::Floor,
        });
        let blind = tiles.cells().iter().filter(|&&tile| tile == Role::Blind).count() as u64;
        let mut scene = Scene::new(tiles, STEP_MILLIS);
        for (pos, kind) in input.cameras() {
            scene.mark(Mark::new(Role::Watcher, pos).labelled(u32::from(kind)))?;
        }
        let first = input.cameras().next().map_or(Pos::default(), |(pos, _)| pos);
        scene.step(say!("caption-start", blind = blind), first)?;
        Ok(Self {
            input,
            scene,
            crossed: Grid::filled(grid.rows(), grid.cols(), 0),
            blind,
            counts: vec![blind],
        })
    }

    /// A step for one camera, which sees `cells`.
    fn switch_on(&mut self, aim: Aim, cells: &[Pos]) -> Result<(), Refusal> {
        let (camera, before, step) = (aim.camera(), self.blind, self.scene.steps.len() as u32);
        for direction in aim.sight().directions() {
            let line = line(self.input.grid(), camera, direction);
            let seen: Vec<Pos> = line.filter(|pos| cells.contains(pos)).collect();
            if let Some(ray) = self.shine(camera, direction, &seen)? {
                self.scene.mark(Mark { role: Role::Beam, ..ray }.during(step..step + 1))?;
            }
        }
        let kind = self.input.grid()[camera];
        let gain = before - self.blind;
        let caption = say!("caption-aim", kind = kind, pos = camera, ways = ways(aim.sight()), gain = gain);
        self.end_step(caption, camera)?;
        self.scene.hold();
        Ok(())
    }

    /// A step for several cameras.
    fn switch_on_together(&mut self, aims: &[Aim]) -> Result<(), Refusal> {
        let before = self.blind;
        for aim in aims {
            for direction in aim.sight().directions() {
                // An earlier ray is drawn from there on, so crowded boards stay linear.
                let fresh = |pos: &Pos| self.crossed[*pos] >> direction as u8 & 1 == 0;
                let seen: Vec<Pos> = ray(self.input, aim.camera(), direction).take_while(fresh).collect();
                self.shine(aim.camera(), direction, &seen)?;
            }
        }
        let caption = say!("caption-group", cameras = aims.len(), gain = before - self.blind);
        self.end_step(caption, aims[0].camera())
    }

    /// Draws one ray over `seen`, nearest first, and returns its line, if it sees an empty cell.
    fn shine(&mut self, camera: Pos, direction: Direction, seen: &[Pos]) -> Result<Option<Mark>, Refusal> {
        let grid = self.input.grid();
        let from_now = self.scene.steps.len() as u32..FOREVER;
        let mut empty = Vec::new();
        for &pos in seen {
            if grid[pos] == EMPTY {
                self.blind -= u64::from(self.crossed[pos] == 0);
                empty.push(pos);
            }
            self.crossed[pos] |= 1 << direction as u8;
        }
        self.scene.mark(Mark::new(Role::Lens, camera).facing(direction).during(from_now.clone()))?;
        for run in empty.chunk_by(|&pos, &next| grid.neighbour(pos, direction) == Some(next)) {
            self.scene
                .mark(Mark::new(Role::Seen, run[0]).reaching(run[run.len() - 1]).during(from_now.clone()))?;
        }
        let Some((&near, &far)) = empty.first().zip(empty.last()) else { return Ok(None) };
        // A model's ray may skip the cells before its camera.
        let skips = line(grid, camera, direction).find(|&pos| grid[pos] == EMPTY) != Some(near);
        self.scene.mark(Mark::new(Role::Tip, far).facing(direction).during(from_now.clone()))?;
        let ray = Mark::new(Role::Ray, if skips { near } else { camera }).reaching(far).during(from_now);
        self.scene.mark(ray.clone())?;
        Ok(Some(ray))
    }

    fn end_step(&mut self, caption: Message, focus: Pos) -> Result<(), Refusal> {
        self.counts.push(self.blind);
        self.scene.step(caption, focus).map(drop)
    }

    fn finish(mut self, verdict: Option<Message>) -> Scene {
        self.scene.count(say!("counter-blind"), self.counts);
        self.scene.verdict = verdict;
        self.scene.finished()
    }
}
