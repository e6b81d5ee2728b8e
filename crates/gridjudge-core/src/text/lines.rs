//! Bytes to lines: any line ending, and the encodings that Windows writes.

use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::ops::Range;

use encoding_rs::{Decoder, EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{InputError, Place};
use crate::messages::Message;
use crate::msg;

/// The size of a read, and of the stream's start that is kept. It holds any
/// contest-size input, and a few rows of the widest board.
const CHUNK_BYTES: usize = 32 << 10;

/// The most bytes that a line and a whole stream may have.
#[derive(Clone, Copy)]
pub(super) struct Caps {
    pub line: usize,
    pub stream: u64,
}

pub(super) struct Lines<'a> {
    /// Unlike a zeroed buffer, this one costs a small input only the pages that it fills.
    source: BufReader<&'a mut dyn Read>,
    caps: Caps,
    bytes_read: u64,
    ended: bool,
    /// Set for UTF-16. Other encodings agree on line endings, and are told apart line by line.
    wide: Option<Decoder>,
    /// `pending[taken..]` is not yet part of any line.
    pending: Vec<u8>,
    taken: usize,
    after_cr: bool,
    head: Vec<u8>,
    number: usize,
    text: String,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut dyn Read, caps: Caps) -> Self {
        Self {
            source: BufReader::with_capacity(CHUNK_BYTES, source),
            caps,
            bytes_read: 0,
            ended: false,
            wide: None,
            pending: Vec::new(),
            taken: 0,
            after_cr: false,
            head: Vec::new(),
            number: 0,
            text: String::new(),
        }
    }

    /// The current line, without its ending.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The first bytes that were read, as they came.
    pub fn head(&self) -> &[u8] {
        &self.head
    }

    pub fn place(&self, span: Range<usize>) -> Place {
        Place { line: self.number.max(1), text: self.text.clone(), span }
    }

    /// Moves to the next line. At the end it returns false, and stays on the last one.
    pub fn advance(&mut self) -> Result<bool, InputError> {
        let mut searched = 0;
        loop {
            if self.after_cr && self.taken < self.pending.len() {
                self.after_cr = false;
                self.taken += usize::from(self.pending[self.taken] == b'\n');
            }
            let rest = &self.pending[self.taken..];
            let ending = memchr::memchr2(b'\n', b'\r', &rest[searched..]).map(|at| searched + at);
            let length = ending.unwrap_or(rest.len());
            if length > self.caps.line {
                self.take_line(64);
                return Err(self.whole_line_error(msg!("input-line-too-long", mib = self.caps.line >> 20)));
            }
            if ending.is_some() || (self.ended && length > 0) {
                self.after_cr = rest.get(length) == Some(&b'\r');
                self.take_line(length);
                self.taken += usize::from(ending.is_some());
                return Ok(true);
            }
            if self.ended {
                return Ok(false);
            }
            searched = length;
            self.fill()?;
        }
    }

    pub fn whole_line_error(&self, message: Message) -> InputError {
        InputError::at(self.place(0..self.text.len()), message)
    }

    fn take_line(&mut self, length: usize) {
        let bytes = &self.pending[self.taken..][..length];
        self.taken += length;
        self.number += 1;
        self.text.clear();
        if let Ok(text) = str::from_utf8(bytes) {
            self.text.push_str(text);
        } else if let Some(text) =
            EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).filter(|_| !is_western(bytes))
        {
            self.text.push_str(&text);
        } else {
            self.text.push_str(&WINDOWS_1252.decode_without_bom_handling(bytes).0);
        }
    }

    fn fill(&mut self) -> Result<(), InputError> {
        self.pending.drain(..self.taken);
        self.taken = 0;
        let old = self.pending.len();
        self.read_more()?;
        if self.bytes_read == 0 {
            // Two bytes tell UTF-16 from the rest, and a pipe may bring just one.
            if self.pending.len() == 1 {
                self.read_more()?;
            }
            self.wide = utf16_of(&self.pending).map(Encoding::new_decoder_with_bom_removal);
        }
        let bytes = &self.pending[old..];
        self.bytes_read += bytes.len() as u64;
        if self.bytes_read > self.caps.stream {
            return Err(self.whole_line_error(msg!("input-too-large", mib = self.caps.stream >> 20)));
        }
        self.ended = bytes.is_empty();
        self.head.extend(&bytes[..bytes.len().min(CHUNK_BYTES - self.head.len())]);
        if let Some(decoder) = &mut self.wide {
            // Two bytes of UTF-16 make at most three of UTF-8, and a few may be left from before.
            let mut text = String::with_capacity(2 * bytes.len() + 16);
            let _ = decoder.decode_to_string(bytes, &mut text, self.ended);
            self.pending.truncate(old);
            self.pending.extend(text.as_bytes());
        }
        Ok(())
    }

    /// Adds the bytes of one read to `pending`, as they came.
    fn read_more(&mut self) -> Result<(), InputError> {
        loop {
            match self.source.fill_buf() {
                Ok(bytes) => {
                    let length = bytes.len();
                    self.pending.extend(bytes);
                    self.source.consume(length);
                    return Ok(());
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    return Err(InputError::new(msg!("input-unreadable", reason = error.to_string())));
                }
            }
        }
    }
}

/// By the byte-order mark or, without one, by the zero half of an ASCII character.
fn utf16_of(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether all that is not ASCII is Windows-1252's non-breaking space, which
/// CP949 would join with the next byte into a syllable.
fn is_western(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xa0)
}
