use gridjudge_core::problem::Description;
use gridjudge_core::{Lang, Localize};
use gridjudge_guess::Heading;

use crate::{guess, try_guess};

const HEADING: Heading = Heading { name: "guessed", reference: Some("right.py"), lang: Lang::En };

/// The lines of the guessed `input` that are no rules, with `/` between them.
fn layout(samples: &[&str]) -> String {
    let description = guess(samples).description(HEADING);
    let lines = description.split("\"\"\"").nth(1).unwrap().trim().lines().map(str::trim);
    let lines = lines.map(|line| line.replace(" increasing", "").replace(" distinct", ""));
    let is_rule = |line: &String| ["count ", "cell ", "border"].iter().any(|start| line.starts_with(start));
    lines.filter(|line| !is_rule(line)).collect::<Vec<_>>().join(" / ")
}

#[test]
fn the_usual_formats_are_guessed() {
    let formats: &[(&[&str], &str)] = &[
        (&["2 3/101/111", "3 2/10/11/01"], "N:2..3 M:2..3 / grid rows=N cols=M packed: 0 1"),
        (&["3 2/0 -1 1/0 0 0", "2 2/1 0/0 0"], "M:2..3 N:2..2 / grid rows=N cols=M spaced: 0 1 -1"),
        (&["2 2/10/01", "3 3/100/011/001"], "N:2..3 M:N / grid rows=N cols=N packed: 0 1"),
        (&["2/5 7/9 5", "3/1 2 3/4 5 6/7 8 9"], "N:2..3 / grid rows=N cols=N spaced: 1..9"),
        (
            &["1 1/0/2 3/0 1/1 0/1 1/0 0"],
            "cases until zeros try ..2 / M:1..2 N:1..3 / grid rows=N cols=M spaced: 0 1",
        ),
        (
            &["2/3 2/#@./*../2 3/.@/##/.*"],
            "cases T:1..2 / M:2..3 N:2..3 / grid rows=N cols=M packed: . # * @",
        ),
        (
            &["2 2 3/S../.#.//###/..E//1 3 2/S./#./E.//0 0 0"],
            "cases until zeros try ..2 / H:1..2 N:2..3 M:2..3 / grid layers=H rows=N cols=M packed gap: . # E S",
        ),
        (&["..../R.../RG.G", "..../..../GGRR"], "grid rows=3 cols=4 packed: . G R"),
        (
            &["2 3/R../.I./DDRU", "3 2/I./../.R/UL"],
            "N:2..3 M:2..3 / grid rows=N cols=M packed: . I R / commands 2..4 packed: U D L R",
        ),
        (
            &["2 3/0 0 1/0 0 0/1 1 2 3", "4 2/0 0/1 0/0 0/0 1/3 2 1 1"],
            "N:2..4 M:2..3 / grid rows=N cols=M spaced: 0 1 / A:row+1 B:col+1 C:row+1 D:col+1",
        ),
        (
            &["2/5 3 3/4 0/0 2/1 1/2 6 1/1 5"],
            "cases T:1..2 / A:2..5 B:3..6 K:1..3 / cells K rows=A cols=B: row col",
        ),
        (
            &["5 7 2/0 2 4 4/1 1 7 5", "3 4 1/1 0 2 3"],
            "A:3..5 B:4..7 K:1..2 / list K: a:0..A-1 b:0..B-1 c:1..B d:1..A",
        ),
        (
            &["6/1/3 4/2/3 D/15 L", "9/2/1 2/9 5/1/8 D"],
            "A:6..9 / K:1..2 / list K: a:1..A b:1..A / L:1..2 / list L: c:3..15 d:D|L",
        ),
        (&["2/8/0 0/7 0/5/1 4/2 2"], "cases T:1..2 / A:5..8 / B:0..A-1 C:0..A-1 / D:0..A-1 E:0..A-1"),
        (
            &["2/2 3 1 4/4 2 1 3/1 4 3 2/3 1 4 2"],
            "K:2..2 / list K*K: a:permutation(1..K*K) b:permutation(1..K*K) c:1..4 d:2..4",
        ),
        (
            &["5 2 2/4/9/2/7/7/1 2 8/2 1 4/1 5 3/2 3 5"],
            "K:5..5 L:2..2 Q:2..2 / list K: a:2..9 / list L+Q: b:1..2 c:1..5 d:3..8",
        ),
        (&["4/1 3/3 2/3 4", "2/2 1"], "K:2..4 / list K-1: a:1..3 b:1..4"),
        (&["3/350 90 17", "2/900 4000000000"], "K:2..3 / list K inline: a:17..4000000000"),
        (&["4/2 3 1/5 2 4 1", "3/7 9/1 6 8"], "K:3..4 / list K-1 inline: a:1..9 / list K inline: b:1..8"),
        (&["3 2/1 2 1 2 9 2", "2 5/7 1 4 4"], "K:2..3 A:2..5 / list 2*K inline: a:1..9"),
        (&["2/5 1 7 3", "3/4 4 9 1 2 6 3 8 8"], "K:2..3 / list K*K inline: a:1..9"),
        (&["3/5 1 7 3 2 2 8 1 4 4", "4/4 4 9 1 2 6 3 8 8 1"], "A:3..4 / list 10 inline: a:1..9"),
        (&["2/3500/1200", "3/9000/4000/4000"], "K:2..3 / list K: a:1200..9000"),
        (
            &["2 3/R../.I./6", "3 2/I./../.R/2286844"],
            "N:2..3 M:2..3 / grid rows=N cols=M packed: . I R / commands 1..7 packed: 2 4 6 8",
        ),
        (
            &[
                "1 1/0/2 2/0 1/1 0/3 2/1 1 1/1 1 1/2 3/1 0/0 0/0 1/4 2/1 0 1 0/0 1 0 1/3 3/1 0 1/0 0 0/1 0 1/0 0",
            ],
            "cases until zeros / M:1..4 N:1..3 / grid rows=N cols=M spaced: 0 1",
        ),
    ];
    let differing = formats
        .iter()
        .map(|&(samples, expected)| (layout(samples), expected))
        .filter(|(got, expected)| got != expected);
    assert_eq!(differing.collect::<Vec<_>>(), []);
}

#[test]
fn a_sample_as_it_is_pasted_gives_the_same_guess() {
    let other = "3 2/#./../.#";
    let clean = guess(&["2 3/.#./...", other]).description(HEADING);
    for pasted in [
        "\u{feff}2 3\r/.#.\r/...\r/",
        "/2\t3 /.#. //...//",
        "2 3//.#.//...//",
        "예제 입력 1/2 3/.#./...",
        "Input/2\u{a0}3/.#./...",
        "```text/2 3/.#./.../```",
    ] {
        assert_eq!(guess(&[pasted, other]).description(HEADING), clean, "{pasted}");
    }
}

#[test]
fn a_misfit_is_placed_and_comes_with_a_description() {
    let misfits: [(&[&str], usize, usize, &str); 4] = [
        (&["2 3/101/111", "3 2/10/110/01", "1 4/1001"], 1, 3, "guess-unlike-others"),
        (&["2 3/101/111", "1 4/1001", "3 2/10/11"], 2, 4, "guess-unlike-others"),
        (&["2/push 1/pop"], 0, 2, "guess-no-format"),
        (&["2 3//101/111", "1 2//10"], 0, 3, "guess-blank-line"),
    ];
    for (samples, sample, line, id) in misfits {
        let misfit = try_guess(samples).err().unwrap_or_else(|| panic!("{samples:?} fit"));
        assert_eq!(
            (misfit.sample, misfit.error.line(), misfit.error.message().id()),
            (sample, Some(line), id)
        );
        Description::parse(&misfit.description(HEADING)).unwrap();
    }
}

#[test]
fn any_symbols_give_a_description_that_reads_its_samples() {
    for symbol in (b'!'..=b'~').map(char::from).filter(|symbol| !",\"/".contains(*symbol)) {
        let samples = ["3 4/xxxx/x.?x/xxxx", "4 3/xxx/x?x/x.x/xxx"];
        for (from, to) in [('x', symbol), ('?', symbol)] {
            let guess = guess(
                &samples.map(|text| text.replace(from, &to.to_string())).each_ref().map(String::as_str),
            );
            for lang in Lang::ALL {
                Description::parse(&guess.description(Heading { lang, ..HEADING })).unwrap();
            }
        }
    }
}

#[test]
fn a_tree_with_something_for_each_vertex_is_no_board() {
    for sample in ["4/1 2/2 4/1 3/7 5 9 8", "5/1 3/3 2/3 5/4 1/7 5 9 8 6"] {
        let layout = layout(&[sample, &sample.replace('7', "6")]);
        assert!(layout.contains("list K-1") && layout.contains("list K inline"), "{layout}");
    }
}

#[test]
fn a_lone_long_list_is_a_list() {
    for length in [300, 5000] {
        let records =
            (0..length).map(|at| format!("/{} {} {}", 1 + at * 7 % 997, 1 + at * 31 % 991, 1 + at % 9));
        let sample = format!("1000 1000 {length}{}", records.collect::<String>());
        assert_eq!(guess(&[&sample]).layout_words()[1].text(Lang::En), "K lines: a b c");
    }
}

#[test]
fn a_size_that_two_numbers_could_give_needs_them_equal() {
    let guess = guess(&["2 2/5 1/7 3", "3 3/4 4/9 2/6 8"]);
    assert!(guess.is_read_by_rivals("1 1\n5 1\n"));
    assert!(!guess.is_read_by_rivals("1 2\n5 1\n"));
}

#[test]
fn a_first_item_that_could_count_the_rest_keeps_doing_so() {
    let guess = guess(&["9/2 4/3/2/1/6"]);
    assert!(guess.is_read_by_rivals("9\n2 4\n3\n1\n1\n1\n"));
    assert!(!guess.is_read_by_rivals("9\n2 4\n2\n1\n1\n1\n"));
}

#[test]
fn numbers_that_stand_apart_are_not_the_sides_of_a_grid() {
    let found =
        layout(&["1/3 3 5 6 1 1 3 3/1 2 9/3 1 7/2 2 1/2 3 4/1 3 5", "1/3 4 3 7 1 1 3 4/1 2 4/2 2 8/3 1 9"]);
    assert!(found.contains("list K") && !found.contains("grid"), "{found}");
}

#[test]
fn a_guess_is_noted_in_short_lines() {
    let mut guess = guess(&["4 6/S..#../.#..#./..#.../#...#E"]);
    guess.learn_answers(&["8".to_owned()]);
    let lines: Vec<String> =
        guess.layout_words().into_iter().chain(guess.kept_words()).map(|line| line.text(Lang::En)).collect();
    assert_eq!(lines[..3], ["N M", "N rows of M characters: `. # E S`", "N = 4; M = 6"]);
    assert!(lines.contains(&"Exactly 1 of `S`".to_owned()) && !lines.concat().contains("998"), "{lines:?}");
}

#[test]
fn drawings_formulas_and_words_are_known_as_such() {
    let intricate: [&[&str]; 4] =
        [&["3 3/+-+/|.|/+-+"], &["(()[])", "[]"], &[".o./ow./mlo", "./o/m"], &["6/puzzle", "7/harbour"]];
    assert!(intricate.iter().all(|samples| guess(samples).is_intricate()));
    assert!(!guess(&["2 3/R../.I./DDRU", "3 2/I./../.R/UL"]).is_intricate());
}

#[test]
fn many_parts_need_many_samples() {
    assert!(guess(&["8 3/1 2 7/1 5 6/2 1 4 8", "6 2/1 4 4/2 2 3 5"]).is_contrived());
    let snake = ["6/1/3 4/2/3 D/15 L", "9/2/1 2/9 5/1/8 D"];
    assert!(guess(&["7/3/1 2/7 5/4 4/3/8 D/11 L/13 D"]).is_contrived() && !guess(&snake).is_contrived());
}

#[test]
fn a_third_place_may_be_a_size() {
    let boards = ["3 4/0 0 0 0/0 0 1 0/0 0 0 0", "4 5/0 0 0 0 0/0 0 0 0 1/0 0 0 0 0/1 0 0 0 0"];
    let with = |ends: [&str; 2]| {
        guess(&[0, 1].map(|at| format!("{}/{}", boards[at], ends[at])).each_ref().map(String::as_str))
    };
    assert!(with(["1 2 1 1 2 3", "2 2 1 1 3 4"]).is_contrived());
    assert!(!with(["1 1 2 3", "1 1 3 4"]).is_contrived());
}

#[test]
fn a_direction_may_be_any_of_its_kind() {
    let loosenings = guess(&["D 3/1 2 3/4 5 6/7 8 9"]).loosenings();
    assert!(loosenings.iter().any(|loosening| loosening.words.text(Lang::En) == "A = D"));
}

#[test]
fn a_start_in_the_first_cell_counts_no_list() {
    let guessed = layout(&["3 4/1 1/3 4/0 1 0 0/0 1 0 1/0 0 0 0"]);
    assert!(!guessed.contains("list"), "{guessed}");
}

#[test]
fn a_first_word_is_input_unless_it_says_so() {
    assert_eq!(guess(&["banana/3", "cabbage/6"]).samples()[0], "banana\n3\n");
    assert_eq!(guess(&["Input:/2 3/101/111"]).samples()[0], "2 3\n101\n111\n");
}

#[test]
fn a_first_line_of_many_numbers_is_no_list() {
    assert!(try_guess(&["3 1 1 1 1 1 1 1 1 1 1/0 0 1", "2 2 1 1 1 1 1 1 1 1 1/0 1/1 0"]).is_err());
}

#[test]
fn the_ends_of_64_bits_are_refused_without_a_panic() {
    assert!(try_guess(&["3/-9223372036854775808 -1 9223372036854775807"]).is_err());
}
