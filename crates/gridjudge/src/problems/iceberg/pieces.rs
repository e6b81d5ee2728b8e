//! The connected pieces of ice.

use std::collections::VecDeque;

use gridjudge_core::{Cell, Direction, Grid, Pos};

/// Each piece's cells, in the order in which a queue or a recursion that looks `ways` visits them.
pub(super) fn pieces(
    sea: &Grid<Cell>,
    is_ice: impl Fn(Cell) -> bool,
    ways: [Direction; 4],
    is_recursive: bool,
) -> Vec<Vec<Pos>> {
    let (mut is_new, mut waiting, mut pieces) = (sea.clone().map(is_ice), VecDeque::new(), Vec::new());
    for start in sea.positions() {
        if !is_new[start] {
            continue;
        }
        let mut piece = Vec::new();
        waiting.push_back(start);
        while let Some(here) = waiting.pop_front() {
            if std::mem::take(&mut is_new[here]) {
                piece.push(here);
                let next =
                    ways.into_iter().filter_map(|way| sea.neighbour(here, way)).filter(|&to| is_new[to]);
                if is_recursive {
                    next.rev().for_each(|to| waiting.push_front(to));
                } else {
                    waiting.extend(next);
                }
            }
        }
        pieces.push(piece);
    }
    pieces
}
