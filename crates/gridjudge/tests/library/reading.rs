//! Inputs as people bring them are read, and everything else is refused at the right place.

use std::io::{self, Read};

use gridjudge::InputError;
use gridjudge::problems::{Complete, Kind, Task};
use gridjudge_core::text::{Reader, Strictness, read_map};
use gridjudge_core::{Dice, Lang, Localize};

/// Reads a text as some puzzle, and gives the input back in the exact format.
struct Normalise<'a, 'b>(&'a mut Reader<'b>);

impl Task for Normalise<'_, '_> {
    type Output = Result<String, InputError>;

    fn run<P: Complete>(self) -> Self::Output {
        P::read(self.0).map(|input| input.to_string())
    }
}

fn read(kind: Kind, mut source: impl Read, strictness: Strictness) -> Result<String, InputError> {
    kind.run(Normalise(&mut Reader::new(&mut source, strictness)))
}

/// A pipe at its worst: one byte a read.
struct Drip<'a>(&'a [u8]);

impl Read for Drip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// A stream that repeats a text for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

fn forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 = |text: String, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let each_row = |change: &dyn Fn(&str) -> String| -> Vec<u8> {
        let row = |(index, line): (usize, &str)| {
            let is_row = index > 0 && (!clean.contains('S') || line.contains(['.', '#']));
            (if is_row { change(line) } else { line.to_owned() }) + "\n"
        };
        clean.lines().enumerate().map(row).collect::<String>().into()
    };
    let titled = format!("예제 입력 1 복사\r\n{clean}");
    vec![
        ("CRLF", clean.replace('\n', "\r\n").into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("CR CR LF", clean.replace('\n', "\r\r\n").into()),
        ("byte-order mark", format!("\u{feff}{clean}").into()),
        ("UTF-16LE", utf16(format!("\u{feff}{titled}"), u16::to_le_bytes)),
        ("UTF-16BE", utf16(format!("\u{feff}{clean}"), u16::to_be_bytes)),
        ("CP949", encoding_rs::EUC_KR.encode(&titled).0.into()),
        ("CP949 after a number", encoding_rs::EUC_KR.encode(&format!("1번 예제\n{clean}")).0.into()),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(&format!("Entrée 1\n{clean}")).0.into()),
        ("tabs", clean.replace(' ', "\t").into()),
        ("commas", clean.replace(' ', ", ").into()),
        ("non-breaking spaces", clean.replace(' ', "\u{a0}").into()),
        ("spaces around lines", clean.replace('\n', "  \n ").into()),
        ("blank lines", format!("\n{}", clean.replace('\n', "\n \n\n")).into()),
        ("no final newline", clean.trim_end().into()),
        ("quoted", clean.lines().flat_map(|line| ["\"", line, "\"\n"]).collect::<String>().into()),
        ("fenced", format!("```text\n{clean}```\n").into()),
        ("Ctrl-Z", format!("{clean}\u{1a}").into()),
        ("title", titled.into()),
        ("titles", format!("16236 Sample Input\n\n# case 2\n{clean}").into()),
        ("spaced cells", each_row(&|row| row.chars().flat_map(|cell| [cell, ' ']).collect())),
        ("packed cells", each_row(&|row| row.replace(' ', ""))),
        ("other case", clean.replace('S', "s").replace('E', "e").replace('o', "O").into()),
    ]
}

#[test]
fn every_usual_form_reads_as_the_clean_file_and_strict_takes_only_that() {
    for &kind in Kind::ALL {
        let clean = kind.info().example;
        for (form, bytes) in forms(clean) {
            assert_eq!(read(kind, &bytes[..], Strictness::Lenient).as_deref(), Ok(clean), "{kind:?}, {form}");
            assert_eq!(
                read(kind, Drip(&bytes), Strictness::Lenient).as_deref(),
                Ok(clean),
                "{kind:?}, {form}"
            );
            let strict = read(kind, &bytes[..], Strictness::Contest);
            assert_eq!(strict.is_ok(), bytes == clean.as_bytes(), "{kind:?}, {form}");
        }
    }
}

#[track_caller]
fn assert_refused(kind: Kind, text: &str, strictness: Strictness, id: &str, line: usize, column: usize) {
    let error = read(kind, text.as_bytes(), strictness).expect_err(text);
    assert_eq!(
        (error.message().id(), error.line(), error.column()),
        (id, Some(line), Some(column)),
        "{text:?}"
    );
    assert!(!error.message().text(Lang::Ko).is_ascii());
}

#[test]
fn faults_are_named_at_their_place() {
    use Kind::{Cctv, Coins, Dodge, Shark};
    let faults = [
        (Shark, "", "input-empty", 1, 1),
        (Shark, "2\n9 0\n", "input-ends-early", 3, 1),
        (Shark, "2\n9 0\n1\n", "input-short-row", 3, 2),
        (Shark, "2\n9 0 1\n1 0\n", "input-long-row", 2, 5),
        (Shark, "3\n9 10\n0 0 0\n0 0 0\n", "input-bad-cell", 2, 3),
        (Shark, "2\n9 7\n0 0\n", "input-bad-cell", 2, 3),
        (Shark, "2\n9 -1\n0 0\n", "input-bad-cell", 2, 3),
        (Shark, "2\n0 0\n0 0\n", "input-mark-missing", 3, 1),
        (Shark, "2\n9 0\n0 9\n", "input-mark-extra", 3, 3),
        (Shark, "2\n9 0\n0 0\n\n 14\n", "input-left-over", 5, 2),
        (Shark, "4097\n", "input-out-of-range", 1, 1),
        (Shark, "99999999999999999999999\n", "input-out-of-range", 1, 1),
        (Cctv, "-1 3\n", "input-out-of-range", 1, 1),
        (Cctv, "3\n", "input-missing-number", 1, 2),
        (Cctv, "1 1 1\n0\n", "input-extra-token", 1, 5),
        // Passing over these as titles would read a 1 × 2 board.
        (Cctv, "2 2x\n1 2\n0 0\n", "input-not-a-number", 1, 3),
        (Cctv, "2 2.0\n1 2\n0 0\n", "input-not-a-number", 1, 3),
        (Coins, "o.o\n...\n", "input-not-a-number", 1, 1),
        (Coins, "1 3\no0o\n", "input-bad-cell", 2, 2),
        (Coins, "1 3\no벽o\n", "input-bad-cell", 2, 2),
        (Coins, "1 4\no o . o\n", "input-mark-extra", 2, 7),
        (Coins, "1 3\no..\n", "input-mark-missing", 2, 1),
        (Dodge, "1 1\n..\n.E\n0\n", "input-mark-missing", 3, 1),
        (Dodge, "1 1\nS.\nsE\n0\n", "input-mark-extra", 3, 1),
        (Dodge, "1 1\nS.\n.E\n", "input-ends-early", 4, 1),
        (Dodge, "1 1\nS.\n.E\n3\n", "input-out-of-range", 4, 1),
        (Dodge, "1 3\nS..E\n....\n1\n6 0 1\n", "input-out-of-range", 5, 1),
        (Dodge, "1 3\nS..E\n....\n1\n1 1 1\n", "track-leaves", 5, 1),
        (Dodge, "1 3\nS..E\n....\n1\n1 0 2\n", "track-touches", 5, 1),
        (Dodge, "1 3\nS..E\n....\n2\n1 0 1\n", "input-ends-early", 6, 1),
    ];
    for (kind, text, id, line, column) in faults {
        assert_refused(kind, text, Strictness::Lenient, id, line, column);
    }
}

#[test]
fn strict_holds_the_contest_limits_and_bytes() {
    let faults = [
        (Kind::Shark, "1\n9\n", "input-outside-contest", 1, 1),
        (Kind::Cctv, "1 9\n0 0 0 0 0 0 0 0 0\n", "input-outside-contest", 1, 3),
        (Kind::Cctv, "3 3\n1 1 1\n2 2 2\n3 4 5\n", "input-mark-extra", 4, 5),
        (Kind::Coins, "1 2\r\noo\r\n", "input-not-exact", 1, 4),
        (Kind::Coins, "01 2\noo\n", "input-not-exact", 1, 1),
        (Kind::Coins, "1 2\noo", "input-not-exact", 2, 3),
        (Kind::Coins, "1 2\noo\n\n", "input-not-exact", 3, 1),
    ];
    for (kind, text, id, line, column) in faults {
        assert!(read(kind, text.as_bytes(), Strictness::Lenient).is_ok());
        assert_refused(kind, text, Strictness::Contest, id, line, column);
    }
}

#[test]
fn the_longest_contest_input_is_strict_and_a_track_may_surround_an_end() {
    let board = format!("SE{}\n{}", ".".repeat(49), format!("{}\n", ".".repeat(51)).repeat(50));
    let longest = format!("50 50\n{board}2599\n{}", "5 45 45\n".repeat(2599));
    for text in [&longest, "2 3\n...E\n.S..\n....\n1\n2 0 0\n"] {
        assert_eq!(read(Kind::Dodge, text.as_bytes(), Strictness::Contest).as_deref(), Ok(text));
    }
}

#[test]
fn another_puzzles_file_is_recognised_and_a_mere_slip_is_not() {
    let mix_up = |kind: Kind, mut text: &[u8]| {
        let mut reader = Reader::new(&mut text, Strictness::Lenient);
        kind.run(Normalise(&mut reader)).unwrap_err();
        kind.mix_up(&reader).map(|message| message.text(Lang::En))
    };
    for &asked in Kind::ALL {
        for &other in Kind::ALL.iter().filter(|&&other| other != asked) {
            let said = mix_up(asked, other.info().example.as_bytes()).unwrap();
            assert!(
                said.contains(&format!("for {}, not {}", other.info().name, asked.info().name)),
                "{said}"
            );
        }
        let example = asked.info().example;
        assert_eq!(mix_up(asked, &example.as_bytes()[..example.len() - 2]), None);
    }
    let large = format!("4096\n{}", format!("{}\n", "1 ".repeat(4096)).repeat(20));
    assert!(mix_up(Kind::Cctv, large.as_bytes()).unwrap().contains("for shark"));
}

#[test]
fn endless_streams_are_refused() {
    let streams = [
        ("", "0", "input-line-too-long"),
        ("", "\0", "input-line-too-long"),
        ("", "\n", "input-endless-blanks"),
        ("", "y\n", "input-not-a-number"),
        ("5000\n", "0 ", "input-out-of-range"),
        ("2\n9 0\n", "0 0\n", "input-left-over"),
        ("2\n9 0\n0 0\n", " \n", "input-endless-blanks"),
    ];
    for (start, repeated, id) in streams {
        let stream = start.as_bytes().chain(Endless(repeated.bytes().cycle()));
        assert_eq!(read(Kind::Shark, stream, Strictness::Lenient).unwrap_err().message().id(), id);
    }
}

const MAP: &str = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.";

fn map(mut text: &[u8]) -> Result<gridjudge::Grid<bool>, InputError> {
    read_map(&mut Reader::new(&mut text, Strictness::Lenient))
}

#[test]
fn maps_tell_ground_from_what_blocks() {
    let walls = map(MAP.as_bytes()).unwrap();
    assert_eq!([walls.row(0), walls.row(1)], [[false, false, false, true], [true, true, true, false]]);
    for (from, to, line) in
        [("height 2", "height 9999", 2), ("width", "depth", 3), ("TW", "T?", 6), ("W.", "W", 6)]
    {
        assert_eq!(map(MAP.replace(from, to).as_bytes()).unwrap_err().line(), Some(line));
    }
}

struct ReadWitness<'a>(&'a [u8]);

impl Task for ReadWitness<'_> {
    type Output = Result<(), InputError>;

    fn run<P: Complete>(mut self) -> Self::Output {
        let witness = P::read_witness(&mut Reader::for_witness(&mut self.0))?;
        assert_eq!(P::parse_witness(&witness.to_string()).as_ref(), Ok(&witness));
        let _ = P::verify(&P::example(), &witness);
        Ok(())
    }
}

fn mangle(bytes: &mut Vec<u8>, dice: &mut Dice) {
    const PIECES: [&str; 12] = ["\n", "\r", " ", "9", "0", "-", "S", "o", "#", "\u{feff}", "상", "4096"];
    for _ in 0..dice.within(1..=4) {
        let at = dice.below(bytes.len() + 1);
        let cut = at..bytes.len().min(at + dice.below(3));
        match dice.below(8) {
            0 => bytes.truncate(at),
            1 | 2 => drop(bytes.splice(cut, [dice.bits() as u8])),
            _ => drop(bytes.splice(cut, dice.pick(&PIECES).bytes())),
        }
    }
}

#[test]
fn mangled_text_is_read_consistently_or_refused_with_a_printable_place() {
    let check = |error: InputError| {
        let excerpt = error.place().unwrap().excerpt();
        let shown =
            [error.to_string(), excerpt.underline(), excerpt.before, excerpt.marked, excerpt.after].concat();
        assert!(!shown.contains(char::is_control), "{shown:?}");
    };
    let mut dice = Dice::new(1);
    for &kind in Kind::ALL {
        let mut seeds: Vec<_> = forms(kind.info().example).into_iter().map(|(_, bytes)| bytes).collect();
        seeds.extend([MAP, "RRDW up 왼쪽\n", "1 1 RD\n# note\n1 5 left\n", "2 3\n0 1\n"].map(Vec::from));
        for round in 0..5000 {
            let mut bytes = seeds[round % seeds.len()].clone();
            mangle(&mut bytes, &mut dice);
            match read(kind, &bytes[..], dice.pick(&[Strictness::Lenient, Strictness::Contest])) {
                Ok(exact) => assert_eq!(read(kind, exact.as_bytes(), Strictness::Lenient), Ok(exact)),
                Err(error) => check(error),
            }
            [map(&bytes).err(), kind.run(ReadWitness(&bytes)).err()].into_iter().flatten().for_each(check);
        }
    }
}
