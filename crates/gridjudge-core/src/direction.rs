//! The four ways along a grid.

/// A way along a row or column, as the board is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// To the next column.
    Right,
    /// To the next row.
    Down,
    /// To the previous column.
    Left,
    /// To the previous row.
    Up,
}

impl Direction {
    /// All four, clockwise from [`Direction::Right`].
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// What one step adds to the row and to the column.
    #[inline]
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
        }
    }

    /// The letter that stands for it in a witness.
    pub const fn letter(self) -> char {
        ['R', 'D', 'L', 'U'][self as usize]
    }
}

/// What a piece does for one second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// It goes to a neighbouring place.
    Go(Direction),
    /// It stays where it is.
    Wait,
}

impl Move {
    /// The four ways, then waiting.
    pub const ALL: [Self; 5] = [
        Self::Go(Direction::Right),
        Self::Go(Direction::Down),
        Self::Go(Direction::Left),
        Self::Go(Direction::Up),
        Self::Wait,
    ];

    /// The letter that stands for it in a witness.
    pub const fn letter(self) -> char {
        match self {
            Self::Go(direction) => direction.letter(),
            Self::Wait => 'W',
        }
    }
}
