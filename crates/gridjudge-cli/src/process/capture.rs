//! Keeping a bounded part of an output of any length.

use super::OUTPUT_LIMIT;

/// The bytes kept from each end. Compilers and Java explain themselves first, and Python last.
const KEPT: usize = 32 * 1024;
const GAP: &[u8] = b"\n...\n";

pub struct Capture {
    kept: Vec<u8>,
    /// An output of up to this many bytes is kept whole.
    room: usize,
    has_gap: bool,
    total: u64,
}

impl Capture {
    /// For standard output, all of which is the answer, and for standard error.
    pub fn pair() -> [Self; 2] {
        [OUTPUT_LIMIT as usize, 3 * KEPT].map(|room| Self {
            kept: Vec::new(),
            room,
            has_gap: false,
            total: 0,
        })
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        self.kept.extend_from_slice(bytes);
        if self.kept.len() > self.room {
            self.keep_only_ends();
        }
    }

    pub fn keep_only_ends(&mut self) {
        self.room = 3 * KEPT;
        if self.kept.len() > self.room {
            self.kept.drain(KEPT..self.kept.len() - KEPT);
            self.kept.shrink_to(2 * self.room);
            self.has_gap = true;
        }
    }

    /// The bytes that were written, kept or not.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The last bytes that were written.
    pub fn tail<const LENGTH: usize>(&self) -> Option<&[u8; LENGTH]> {
        self.kept.last_chunk()
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        if self.has_gap {
            self.kept.splice(KEPT..KEPT, GAP.iter().copied());
        }
        self.kept
    }
}

#[cfg(test)]
mod tests {
    use super::{Capture, KEPT, OUTPUT_LIMIT};

    fn captured(output: &[u8]) -> [Vec<u8>; 2] {
        Capture::pair().map(|mut capture| {
            output.chunks(5000).for_each(|chunk| capture.push(chunk));
            capture.into_bytes()
        })
    }

    #[test]
    fn an_answer_is_whole_up_to_the_limit_and_a_flood_keeps_both_ends() {
        let output = |padding| [b"first", &*vec![b' '; padding], b"last"].concat();
        let longest = output(OUTPUT_LIMIT as usize - 9);
        let [answer, errors] = captured(&longest);
        assert!(answer == longest);
        let [flood, _] = captured(&output(OUTPUT_LIMIT as usize));
        for kept in [errors, flood] {
            assert!(kept.starts_with(b"first") && kept.ends_with(b"last") && kept.len() < 4 * KEPT);
        }
    }
}
