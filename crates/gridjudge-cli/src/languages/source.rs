//! Reading a source file in the encodings that editors save it in.

use std::io::Read;
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use gridjudge_core::msg;

use crate::failure::Failure;
use crate::files;
use crate::process::MIB;

const LARGEST: u64 = 8 * MIB;

pub struct Source {
    /// As the user gave it.
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let files::Source { name, bytes: reader } = files::open(path)?;
        let mut bytes = Vec::new();
        reader.take(LARGEST + 1).read_to_end(&mut bytes).map_err(|error| files::cannot_read(path, &error))?;
        let text = decode(&bytes);
        if bytes.len() as u64 > LARGEST || text.contains('\0') {
            return Err(Failure::new(msg!("build-not-source", path = name)).hint(msg!("build-command-hint")));
        }
        if text.trim().is_empty() {
            return Err(msg!("build-empty-source", path = name).into());
        }
        Ok(Self { name, text })
    }
}

/// UTF-8, UTF-16, or else CP949, which Korean Windows saves by default.
pub fn decode(bytes: &[u8]) -> String {
    let guess: &Encoding = match bytes {
        [1..0x80, 0, _, _, ..] => UTF_16LE,
        [0, 1..0x80, _, _, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        // A byte that is not CP949 either is replaced, and takes no ASCII with it.
        _ => EUC_KR,
    };
    // A byte order mark overrules the guess, and is dropped.
    guess.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "# 똠 상어\n";
        let utf16 =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let marked = format!("\u{feff}{text}");
        let forms = [
            text.as_bytes().to_vec(),
            marked.as_bytes().to_vec(),
            b"# \x8c\x63 \xbb\xf3\xbe\xee\n".to_vec(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ];
        for bytes in forms {
            assert_eq!(decode(&bytes), text, "{bytes:x?}");
        }
    }

    #[test]
    fn a_latin_1_comment_keeps_its_end() {
        assert_eq!(decode(b"/* caf\xe9*/\n"), "/* caf\u{fffd}*/\n");
    }
}
