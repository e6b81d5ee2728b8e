//! The obvious solver: every rotation of every camera.

use gridjudge_core::{Grid, Pos};

use super::Input;
use super::input::EMPTY;
use super::rules::{ray, rotations};

/// For each rotation of one camera, the empty cells that it sees.
type Views = Vec<Vec<Pos>>;

pub(super) fn answer(input: &Input) -> u64 {
    let grid = input.grid();
    let views_of = |(camera, kind)| -> Views {
        let views = rotations(kind)
            .iter()
            .map(|sight| sight.directions().flat_map(|direction| ray(input, camera, direction)));
        views.map(|cells| cells.filter(|&pos| grid[pos] == EMPTY).collect()).collect()
    };
    let cameras: Vec<Views> = input.cameras().map(views_of).collect();
    let empty = grid.positions().filter(|&pos| grid[pos] == EMPTY).count() as u64;
    fewest_blind(&cameras, &mut Grid::filled(grid.rows(), grid.cols(), 0), empty)
}

fn fewest_blind(cameras: &[Views], watchers: &mut Grid<u32>, blind: u64) -> u64 {
    let Some((views, others)) = cameras.split_first() else {
        return blind;
    };
    let mut best = blind;
    for view in views {
        let mut left = blind;
        for &pos in view {
            left -= u64::from(watchers[pos] == 0);
            watchers[pos] += 1;
        }
        best = best.min(fewest_blind(others, watchers, left));
        for &pos in view {
            watchers[pos] -= 1;
        }
    }
    best
}
