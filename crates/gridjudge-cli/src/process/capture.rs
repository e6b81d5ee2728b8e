//! Keeping a bounded part of an output of any length.

/// The bytes kept from each end. Compilers and Java explain themselves first, and Python last.
const KEPT: usize = 32 * 1024;
/// Longer runs of white space are cut, so that padding cannot push an answer out.
const LONGEST_BLANK: usize = 200;
const GAP: &[u8] = b"\n...\n";

#[derive(Default)]
pub struct Capture {
    kept: Vec<u8>,
    has_gap: bool,
    blanks: usize,
    total: u64,
}

impl Capture {
    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let blanks = &mut self.blanks;
        self.kept.extend(bytes.iter().filter(|byte| {
            *blanks = if byte.is_ascii_whitespace() { *blanks + 1 } else { 0 };
            *blanks <= LONGEST_BLANK
        }));
        if self.kept.len() > 3 * KEPT {
            self.kept.drain(KEPT..self.kept.len() - KEPT);
            self.has_gap = true;
        }
    }

    /// The bytes that were written, kept or not.
    pub fn total(&self) -> u64 {
        self.total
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
    use super::{Capture, KEPT};

    fn captured(parts: &[&[u8]]) -> Vec<u8> {
        let mut capture = Capture::default();
        parts.iter().flat_map(|part| part.chunks(5000)).for_each(|chunk| capture.push(chunk));
        capture.into_bytes()
    }

    #[test]
    fn a_flood_keeps_both_ends() {
        let kept = captured(&[b"first", &vec![b'x'; 1 << 20], b"last"]);
        assert!(kept.starts_with(b"first") && kept.ends_with(b"last") && kept.len() < 4 * KEPT);
    }

    #[test]
    fn an_answer_survives_any_padding() {
        let padding = vec![b' '; 1 << 20];
        assert_eq!(captured(&[&padding, b"42", &padding]).trim_ascii(), b"42");
    }
}
