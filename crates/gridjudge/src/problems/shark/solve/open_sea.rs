//! The nearest prey when nothing blocks: one bit a cell, read row by row outwards from the shark.
//!
//! A trip of length d reads about 2d rows, and d / 32 words of each. It starts from a cell with no
//! prey nearer than d, so the starts of such trips lie d apart and at most O(cells / d²) of them
//! fit on the board. That keeps the whole tour near-linear in the cells.

use gridjudge_core::limits::Budget;
use gridjudge_core::{Grid, Pos, Stop};

use super::Prey;

const WORD: usize = u64::BITS as usize;

/// The edible fish. An empty row lies above and below the board and an empty word before each row,
/// so a look at a neighbour, or at 64 cells from a cell of the board, needs no test for the edge.
pub(super) struct OpenSea {
    words: Vec<u64>,
    side: usize,
    /// The bits from one row to the next.
    stride: usize,
    left: usize,
}

impl OpenSea {
    /// The fish that a shark of this size can eat, less those in `eaten`.
    pub fn new(fish: &Grid<u8>, shark_size: u8, eaten: &[Pos], budget: &Budget) -> Result<Self, Stop> {
        let side = fish.rows();
        let row_words = side.div_ceil(WORD) + 1;
        let word_count = (side + 2) * row_words + 1;
        budget.check()?;
        budget.fits(word_count * size_of::<u64>())?;

        let mut words = vec![0; word_count];
        for (row, words) in words.chunks_exact_mut(row_words).skip(1).take(side).enumerate() {
            let (whole, rest) = fish.row(row).as_chunks::<WORD>();
            for (word, cells) in words[1..].iter_mut().zip(whole) {
                *word = edible_bits(cells, shark_size);
            }
            if !rest.is_empty() {
                let mut cells = [0; WORD];
                cells[..rest.len()].copy_from_slice(rest);
                words[row_words - 1] = edible_bits(&cells, shark_size);
            }
        }
        let left = words.iter().map(|word| word.count_ones() as usize).sum();
        let mut sea = Self { words, side, stride: row_words * WORD, left };
        for meal in eaten {
            sea.remove(sea.bit(meal.row, meal.col));
        }
        Ok(sea)
    }

    pub fn left(&self) -> usize {
        self.left
    }

    pub fn bytes(&self) -> usize {
        self.words.len() * size_of::<u64>()
    }

    /// Removes and returns the shark's next meal.
    #[expect(clippy::inline_always, reason = "the call would cost more than a meal next door")]
    #[inline(always)]
    pub fn take_nearest(&mut self, shark: Pos) -> Option<Prey> {
        let Pos { row, col } = shark;
        let here = self.bit(row, col);
        // In a crowded sea nearly every meal is a neighbour.
        let prey = if self.has(here - self.stride) {
            Prey { distance: 1, row: row - 1, col }
        } else if self.has(here - 1) {
            Prey { distance: 1, row, col: col - 1 }
        } else if self.has(here + 1) {
            Prey { distance: 1, row, col: col + 1 }
        } else if self.has(here + self.stride) {
            Prey { distance: 1, row: row + 1, col }
        } else {
            self.nearest(shark)?
        };
        self.remove(self.bit(prey.row, prey.col));
        Some(prey)
    }

    /// Removes up to 64 of the next meals if they lie in a line along the row, and counts them.
    /// The shark has just come from the other side, so only a fish above can turn it away.
    pub fn take_run(&mut self, shark: Pos, leftwards: bool) -> usize {
        let here = self.bit(shark.row, shark.col);
        let above = here - self.stride;
        let count = if leftwards {
            (self.window(here - WORD) & !self.window(above - (WORD - 1))).leading_ones()
        } else {
            (self.window(here + 1) & !self.window(above)).trailing_ones()
        } as usize;
        let first = if leftwards { here - count } else { here + 1 };
        let run = ((1_u128 << count) - 1) << (first % WORD);
        self.words[first / WORD] &= !(run as u64);
        self.words[first / WORD + 1] &= !((run >> WORD) as u64);
        self.left -= count;
        count
    }

    #[inline(never)]
    fn nearest(&self, shark: Pos) -> Option<Prey> {
        if self.left == 0 {
            return None;
        }
        let mut best = Prey { distance: 2 * self.side, row: 0, col: 0 };
        let mut rise = 0;
        while rise <= best.distance && rise < self.side {
            // Every row met so far lies between these two, so the upper one wins a tie and the
            // lower one loses it.
            if let Some(row) = shark.row.checked_sub(rise)
                && let Some((run, col)) = self.nearest_in_row(row, shark.col, best.distance - rise + 1)
            {
                best = Prey { distance: rise + run, row, col };
            }
            let row = shark.row + rise;
            if rise > 0
                && row < self.side
                && let Some((run, col)) = self.nearest_in_row(row, shark.col, best.distance - rise)
            {
                best = Prey { distance: rise + run, row, col };
            }
            rise += 1;
        }
        Some(best)
    }

    /// The distance and column of the row's prey nearest to `col`, if it is nearer than `within`.
    #[inline]
    fn nearest_in_row(&self, row: usize, col: usize, within: usize) -> Option<(usize, usize)> {
        let here = self.bit(row, col);
        let mut skip = 0;
        while skip < within {
            let before = if skip <= col { self.window(here - skip - (WORD - 1)) } else { 0 };
            let after = if col + skip < self.side { self.window(here + skip) } else { 0 };
            if before | after != 0 {
                let to_left = skip + before.leading_zeros() as usize;
                let to_right = skip + after.trailing_zeros() as usize;
                let run = to_left.min(to_right);
                return (run < within).then(|| (run, if to_left == run { col - run } else { col + run }));
            }
            skip += WORD;
        }
        None
    }

    #[inline]
    fn bit(&self, row: usize, col: usize) -> usize {
        (row + 1) * self.stride + WORD + col
    }

    #[inline]
    fn has(&self, bit: usize) -> bool {
        self.words[bit / WORD] >> (bit % WORD) & 1 != 0
    }

    /// The 64 bits from `first` on.
    #[inline]
    fn window(&self, first: usize) -> u64 {
        let pair = &self.words[first / WORD..][..2];
        ((u128::from(pair[1]) << WORD | u128::from(pair[0])) >> (first % WORD)) as u64
    }

    #[inline]
    fn remove(&mut self, bit: usize) {
        self.words[bit / WORD] &= !(1 << (bit % WORD));
        self.left -= 1;
    }
}

/// One bit for each cell.
#[inline]
fn edible_bits(cells: &[u8; WORD], size: u8) -> u64 {
    /// Multiplying by this gathers the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    // Water is 0, which wraps to the top.
    let flags = cells.map(|fish| u8::from(fish.wrapping_sub(1) < size - 1));
    let (eights, _) = flags.as_chunks::<8>();
    u64::from_le_bytes(std::array::from_fn(|i| {
        u64::from_le_bytes(eights[i]).wrapping_mul(GATHER).to_be_bytes()[0]
    }))
}
