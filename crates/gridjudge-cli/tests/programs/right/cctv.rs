//! Reads to the end of the input, and tries every turn by recursion.

const LOOKS: [&[usize]; 5] = [&[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];

fn most_seen(cameras: &[[u64; 4]], seen: u64) -> u32 {
    match cameras {
        [] => seen.count_ones(),
        [turns, rest @ ..] => turns.iter().map(|turn| most_seen(rest, seen | turn)).max().unwrap(),
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, cols, cells) = (numbers[0], numbers[1], &numbers[2..]);
    let ray = |cell: usize, way: usize| {
        let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)][way % 4];
        let (mut row, mut col, mut seen) = (cell / cols, cell % cols, 0);
        while row < rows && col < cols && cells[row * cols + col] != 6 {
            seen |= u64::from(cells[row * cols + col] == 0) << (row * cols + col);
            (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        }
        seen
    };
    let cameras: Vec<[u64; 4]> = (0..cells.len())
        .filter(|&cell| (1..=5).contains(&cells[cell]))
        .map(|cell| [0, 1, 2, 3].map(|turn| LOOKS[cells[cell] - 1].iter().map(|way| ray(cell, way + turn)).sum()))
        .collect();
    println!("{}", cells.iter().filter(|&&cell| cell == 0).count() as u32 - most_seen(&cameras, 0));
}
