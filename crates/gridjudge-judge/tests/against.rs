//! Judging against a reference. Both programs are functions, and the clock moves only when it is read.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use gridjudge_core::lab::{Ending, Extent, Manner, Request, Verdict};
use gridjudge_core::text::Strictness;
use gridjudge_core::{Input, Lang};
use gridjudge_guess::{Guess, Sample};
use gridjudge_judge::against::{Acquaintance, Answer, Inputs, Lead, Reference, Silence, Speed, Stranger};
use gridjudge_judge::{
    Circumstance, Evidence, Facts, Judgement, Limits, Pointer, Program, Run, Settings, Trials,
};

/// From the words of an input to an output, or to `None` for a crash.
type Code = fn(&[&str]) -> Option<String>;

/// An output that stands for running out of time.
const HANGS: &str = "hangs";

struct Function(Code, Facts);

fn words(input: &str) -> Vec<&str> {
    input.split_whitespace().collect()
}

impl Reference for Function {
    fn run(&self, input: &str, _: Duration, manner: Manner) -> Result<Answer, Silence> {
        let silence = |is_limit| Silence {
            reason: gridjudge_core::WORDS.say("literal").with("text", "no answer"),
            is_limit,
        };
        match self.0(&words(input)).or((manner == Manner::Checked).then(String::new)) {
            Some(output) if output == HANGS => Err(silence(true)),
            Some(output) => Ok(Answer { output, time: Duration::ZERO }),
            None => Err(silence(false)),
        }
    }
}

impl Program for Function {
    type Error = Infallible;

    fn facts(&self) -> &Facts {
        &self.1
    }

    fn run(&self, request: Request) -> Result<Run, Infallible> {
        let (ending, output, time) = match self.0(&words(request.input)) {
            Some(output) if output == HANGS => (Ending::TimeLimit, String::new(), request.time_limit),
            Some(output) => (Ending::Exited, output, Duration::ZERO),
            None => (Ending::Crash("crash".to_owned()), String::new(), Duration::ZERO),
        };
        let (output, extra) = (output.into_bytes(), Evidence::default());
        Ok(Run { ending, output, time, processor_time: time, memory: None, is_warm: false, extra })
    }
}

impl Trials for Function {
    fn try_run(&self, _: Request, _: Circumstance) -> Option<Run> {
        None
    }
}

/// Samples have `/` for a line break.
fn stranger(limits: &str, samples: &[&str], reference: Code) -> Stranger {
    let read = |text: &&str| Sample::read(&mut text.replace('/', "\n").as_bytes()).unwrap();
    let guess = Guess::of(&samples.iter().map(read).collect::<Vec<_>>()).ok().unwrap();
    let stranger = Stranger::meet(Acquaintance {
        name: "stranger".to_owned(),
        reference: Arc::new(Function(reference, Facts::default())),
        reference_name: gridjudge_core::WORDS.say("literal").with("text", "right"),
        sample_names: (1..=samples.len()).map(|number| format!("{number}.in")).collect(),
        inputs: Inputs::Guessed { guess: Box::new(guess), limits: limits.to_owned() },
        matching: None,
    });
    stranger.ok().unwrap()
}

fn judged_within(limits: &str, samples: &[&str], reference: Code, program: Code) -> Judgement {
    judged_after(&[], &stranger(limits, samples, reference), program)
}

fn judged_after(given: &[Input], stranger: &Stranger, program: Code) -> Judgement {
    let limits = Limits {
        time: Duration::from_secs(8),
        extended_from: Some(Duration::from_secs(2)),
        ..Limits::default()
    };
    let ticks = AtomicU64::new(0);
    let settings = Settings {
        seed: 1,
        stress: Duration::from_secs(1),
        extent: Extent::FirstFailure,
        jobs: 1,
        given,
        given_names: &[],
        others: &Vec::new,
        cancel: &AtomicBool::new(false),
        clock: &|| Duration::from_millis(ticks.fetch_add(5, Relaxed)),
        progress: &|_| {},
        provisional: &|_| {},
    };
    let judgement =
        stranger.judge(&Function(program, Facts { limits, ..Facts::default() }), &settings).unwrap();
    for lang in Lang::ALL {
        let assumed = judgement.assumed.as_ref().unwrap();
        let leads = assumed.leads.iter().map(Lead::explanation);
        let all = [
            judgement.summary(),
            assumed.layout.clone(),
            assumed.kept.clone(),
            assumed.doubts.clone(),
            leads.collect(),
        ];
        assert!(all.concat().iter().all(|message| message.try_text(lang).is_some()));
    }
    judgement
}

fn judged(samples: &[&str], reference: Code, program: Code) -> Judgement {
    judged_within("", samples, reference, program)
}

fn summary(judgement: &Judgement) -> String {
    judgement.summary().iter().map(|line| line.text(Lang::En)).collect::<Vec<_>>().join(" ")
}

fn leads(judgement: &Judgement) -> &[Lead] {
    &judgement.assumed.as_ref().unwrap().leads
}

fn number(words: &[&str], at: usize) -> Option<usize> {
    words.get(at)?.parse().ok()
}

/// The rows of a packed board after `N M`.
fn rows<'a>(words: &'a [&'a str]) -> Option<&'a [&'a str]> {
    words.get(2..2 + number(words, 0)?)
}

fn count(words: &[&str], symbol: char) -> Option<usize> {
    Some(rows(words)?.concat().matches(symbol).count())
}

/// Never 0, and the same in a mirror.
fn ones(words: &[&str]) -> Option<String> {
    Some((count(words, '1')? + 1).to_string())
}

/// A wrong answer where `is_wrong`.
fn ones_but(words: &[&str], is_wrong: bool) -> Option<String> {
    if is_wrong { Some("wrong".to_owned()) } else { ones(words) }
}

const BOARDS: [&str; 2] = ["3 4/0110/1011/0100", "5 5/01010/11001/00111/10100/01110"];

#[test]
fn a_verdict_says_what_it_rests_on() {
    let wrong = judged(&BOARDS, ones, |words| ones_but(words, rows(words)?[1].starts_with("000")));
    assert_eq!(wrong.verdict, Some(Verdict::WrongAnswer));
    assert!(summary(&wrong).contains("is a guess") && summary(&wrong).contains("reference may also be"));
    let right = judged(&BOARDS, ones, ones);
    assert_eq!(
        (right.verdict, leads(&right).len(), right.limits.extended_from),
        (Some(Verdict::Accepted), 0, None)
    );
    assert!(summary(&right).contains("Speed was not tested"));
}

#[test]
fn corners_are_accidents_where_the_reference_has_no_use_for_them() {
    let judgement = judged(&BOARDS, ones, |words| ones_but(words, rows(words)?[0].starts_with('1')));
    assert_eq!(judgement.verdict, Some(Verdict::WrongAnswer));
}

#[test]
fn what_only_an_accident_hides_is_a_likely_lead() {
    let faults: [(&str, Code); 3] = [
        ("N is odd", |words| ones_but(words, number(words, 0)? == 4)),
        ("At least 2 of `1`", |words| ones_but(words, count(words, '1')? == 1)),
        ("N ≥ 3", |words| ones_but(words, number(words, 0)? == 2 && number(words, 1)? == 3)),
    ];
    for (regularity, program) in faults {
        let judgement = judged(&BOARDS, ones, program);
        let lead = &leads(&judgement)[0];
        assert!(
            lead.is_likely && lead.assumption().text(Lang::En).contains(regularity),
            "{regularity}: {}",
            lead.input
        );
    }
}

#[test]
fn several_regularities_are_given_up_at_once() {
    let judgement = judged(&BOARDS, ones, |words| ones(words).filter(|answer| answer != "1"));
    assert_eq!(
        (judgement.verdict, leads(&judgement)[0].verdict),
        (Some(Verdict::Accepted), Verdict::RuntimeError)
    );
    let lone = judged(&["4 4/1000/0000/0010/0001"], ones, |words| {
        ones_but(words, rows(words)?.len() == 4 && rows(words)?[0].len() == 4 && count(words, '1')? > 9)
    });
    assert!(leads(&lone)[0].input.starts_with("4 4\n"));
}

#[test]
fn the_likeliest_lead_comes_first() {
    let judgement = judged(&BOARDS, ones, |words| {
        ones_but(
            words,
            number(words, 0)? == 1
                || number(words, 1)? == 1
                || count(words, '1')? == 0
                || number(words, 0)? == 4,
        )
    });
    assert_eq!(leads(&judgement)[0].assumption().text(Lang::En), "N is odd");
}

#[test]
fn more_things_than_any_sample_has_make_no_verdict() {
    let samples = ["5 5/*...*/...../..*../...../*...*", "5 5/...../.**../...../.*.../..*.."];
    let stars: Code = |words| Some(count(words, '*')?.to_string());
    let judgement = judged(&samples, stars, |words| Some(count(words, '*')?.min(5).to_string()));
    assert_eq!(judgement.verdict, Some(Verdict::Accepted));
}

#[test]
fn a_reference_that_fails_within_the_guess_shows_a_hidden_promise() {
    // The promise is that no row starts with 000. The reference notices only some breaches.
    let reference: Code =
        |words| ones(words).filter(|_| !words[2..].iter().take(2).any(|row| row.starts_with("000")));
    let judgement = judged(&BOARDS, reference, |words| {
        ones_but(words, rows(words)?.iter().any(|row| row.starts_with("000")))
    });
    assert_eq!((judgement.verdict, leads(&judgement).len()), (None, 1));
    assert!(summary(&judgement).contains("the guess misses"));
    assert_eq!(judgement.hints[0].pointer, Some(Pointer::Description));
}

#[test]
fn an_input_that_the_reference_reads_past_makes_no_verdict() {
    // An `x` announces one more word, which no sample happens to need at its very end.
    let samples = ["3 3/.x./x../...", "4 2/x./../.x/.."];
    let reference: Code = |words| {
        let is_announced = rows(words)?.last()?.ends_with('x');
        Some(
            (1 + count(words, 'x')? + usize::from(is_announced && words.len() > 2 + number(words, 0)?))
                .to_string(),
        )
    };
    let program: Code =
        |words| Some((1 + count(words, 'x')?).to_string()).filter(|_| !words[words.len() - 1].ends_with('x'));
    assert_eq!(judged(&samples, reference, program).verdict, Some(Verdict::Accepted));
}

#[test]
fn another_order_is_no_verdict_and_no_mistake() {
    let judgement = judged(
        &["3/7 2 9", "4/8 1 1 5"],
        |words| Some(words.get(1..=number(words, 0)?)?.join(" ")),
        |words| Some(words[1..].iter().rev().copied().collect::<Vec<_>>().join(" ")),
    );
    assert_eq!((judgement.verdict, judgement.mistakes.len()), (None, 0));
    assert!(summary(&judgement).contains("both may be right"));
    assert_eq!(judgement.hints[0].pointer, Some(Pointer::Checker));
}

#[test]
fn a_sample_that_fails_is_a_verdict_whatever_the_guess() {
    let reference: Code = |words| ones(words).filter(|_| !words[2].starts_with("00"));
    assert_eq!(judged(&BOARDS, reference, |_| Some("7".to_owned())).verdict, Some(Verdict::WrongAnswer));
}

#[test]
fn only_limits_test_speed() {
    let slow: Code = |words| {
        if number(words, 0)? * number(words, 1)? > 3000 { Some(HANGS.to_owned()) } else { ones(words) }
    };
    let speed = |limits| judged_within(limits, &BOARDS, ones, ones).assumed.unwrap().speed;
    assert_eq!(judged(&BOARDS, ones, slow).verdict, Some(Verdict::Accepted));
    assert_eq!(judged_within("N:2..60 M:2..60", &BOARDS, ones, slow).verdict, Some(Verdict::TimeLimit));
    assert_eq!(
        [speed("N:2..60"), speed("N,M:2..60")],
        [Speed::Untested(vec!["M".to_owned()]), Speed::Tested]
    );
}

#[test]
fn a_shape_or_size_that_the_samples_lack_makes_a_verdict() {
    let faults: [(&[&str], Code); 3] = [
        (&BOARDS, |words| ones_but(words, number(words, 0)? > 6)),
        (&["3 5/01101/10110/01001"], |words| ones_but(words, number(words, 0)? > number(words, 1)?)),
        (&["3 3/011/101/010"], |words| ones(words).filter(|_| number(words, 0) >= number(words, 1))),
    ];
    for (samples, program) in faults {
        let judgement = judged(samples, ones, program);
        assert!(
            matches!(judgement.verdict, Some(Verdict::WrongAnswer | Verdict::RuntimeError)),
            "{samples:?}"
        );
        assert!(summary(&judgement).contains("another shape"));
    }
}

#[test]
fn no_room_or_time_for_more_than_the_samples_is_no_verdict() {
    let without_room: Code = |words| ones(words).filter(|_| number(words, 0) <= Some(6));
    let without_time: Code = |words| if number(words, 0)? > 6 { Some(HANGS.to_owned()) } else { ones(words) };
    for program in [without_room, without_time] {
        assert_eq!(judged(&BOARDS, ones, program).verdict, Some(Verdict::Accepted));
    }
}

#[test]
fn a_program_that_takes_the_columns_first_may_be_right() {
    // The reference reads cell after cell, and so cannot tell.
    fn by_cells(words: &[&str]) -> Option<String> {
        let cells = words.get(2..)?.concat();
        Some((1 + cells.get(..number(words, 0)? * number(words, 1)?)?.matches('1').count()).to_string())
    }
    let by_rows: Code = |words| by_cells(words).filter(|_| Some(words[2].len()) == number(words, 0));
    assert_eq!(judged(&["3 3/011/101/010"], by_cells, by_rows).verdict, Some(Verdict::Accepted));
}

/// `N M A` and a square board, whose second side is a number of its own until the two may differ.
const SQUARE: [&str; 2] = ["3 3 20/011/101/010", "4 4 30/0110/1011/0100/1100"];

fn amount(words: &[&str]) -> Option<String> {
    let ones = words.get(3..3 + number(words, 0)?)?.concat().matches('1').count();
    Some((ones + number(words, 2)?).to_string())
}

#[test]
fn a_counterexample_is_the_same_input_when_it_is_saved_and_tried_again() {
    let programs: [Code; 2] = [
        |words| amount(words).filter(|_| number(words, 2) != Some(25)),
        |words| amount(words).filter(|_| number(words, 0) >= number(words, 1)),
    ];
    let stranger = stranger("", &SQUARE, amount);
    for program in programs {
        let found = judged_after(&[], &stranger, program).counterexample.unwrap();
        assert_eq!(stranger.problem.print(&found.input), found.text);
        let saved = [stranger.problem.parse(&found.text, Strictness::Lenient).unwrap()];
        assert_eq!(judged_after(&saved, &stranger, program).counterexample.unwrap().text, found.text);
        assert_eq!(judged_after(&saved, &stranger, amount).verdict, Some(Verdict::Accepted));
    }
}

#[test]
fn places_stay_on_a_board_that_is_no_longer_square() {
    fn last(words: &[&str]) -> Option<String> {
        words.get(2 + number(words, 0)? + 2 * number(words, 2 + number(words, 0)?)?).map(|_| "1".to_owned())
    }
    fn last_of_three(words: &[&str]) -> Option<String> {
        words.get(2 + number(words, 0)? + 3 * number(words, 2 + number(words, 0)?)?).map(|_| "1".to_owned())
    }
    fn on_board(words: &[&str]) -> Option<String> {
        let side = number(words, 0)?.min(number(words, 1)?);
        (3 + number(words, 0)?..words.len()).all(|at| number(words, at) <= Some(side)).then(|| "1".to_owned())
    }
    let board = "5 5/01010/11001/00111/10100/01110";
    let lists: [(&str, Code); 3] =
        [("3/4 2/1 3/2 4", last), ("3/5 2/1 3/2 5", last), ("3/5 2 4/1 5 2/2 3 5", last_of_three)];
    for (list, reference) in lists {
        let judgement = judged(&[&format!("{board}/{list}")], reference, on_board);
        assert_eq!(judgement.verdict, Some(Verdict::Accepted), "{list}");
    }
}

/// Of `K` records of three numbers.
fn sum(words: &[&str]) -> Option<String> {
    Some((1..=3 * number(words, 0)?).filter_map(|at| number(words, at)).sum::<usize>().to_string())
}

fn layout(judgement: &Judgement) -> Vec<String> {
    judgement.assumed.as_ref().unwrap().layout.iter().map(|line| line.text(Lang::En)).collect()
}

#[test]
fn records_that_only_look_like_a_board_are_read_as_the_reference_reads_them() {
    let sample = ["3/4 9 2/1 6 3/5 7 3"];
    // The second of a record is never below the first.
    let right = judged(&sample, sum, |words| sum(words).filter(|_| number(words, 4) <= number(words, 5)));
    assert_eq!(
        (right.verdict, layout(&right)),
        (Some(Verdict::Accepted), ["K", "K lines: a b c"].map(String::from).into())
    );
    let wrong: Code = |words| sum(words).filter(|_| number(words, 0) < Some(20));
    assert_eq!(
        judged_within("K:1..30 a,b,c:1..100", &sample, sum, wrong).verdict,
        Some(Verdict::RuntimeError)
    );
}

#[test]
fn a_reference_that_reads_no_layout_leaves_no_verdict() {
    // It reads far more than any layout has, but for the sample's count.
    fn ragged(words: &[&str]) -> Option<String> {
        let count = number(words, 0)?;
        let read = if count == 3 { 9 } else { count * count + 20 };
        Some((1..=read).filter_map(|at| number(words, at)).sum::<usize>().to_string())
    }
    let program: Code = |words| ragged(words).filter(|_| number(words, 1) != Some(2));
    let judgement = judged(&["3/4 9 2/1 6 3/5 7 3"], ragged, program);
    assert_eq!(judgement.verdict, None);
    assert!(summary(&judgement).contains("format may be wrong"));
    let is_doubted = |judgement: Judgement| {
        judgement.assumed.unwrap().doubts.iter().any(|doubt| doubt.id() == "doubt-misread")
    };
    assert!(is_doubted(judged(&["3/4 9 2/1 6 3/5 7 3"], ragged, ragged)));
    assert!(!is_doubted(judged(&BOARDS, ones, ones)));
}

#[test]
fn a_reference_that_hangs_on_every_made_up_input_is_not_waited_for() {
    static HANGS_SO_FAR: AtomicU64 = AtomicU64::new(0);
    let reference: Code = |words| {
        if BOARDS.iter().any(|board| board.replace('/', " ") == words.join(" ")) {
            return ones(words);
        }
        HANGS_SO_FAR.fetch_add(1, Relaxed);
        Some(HANGS.to_owned())
    };
    let judgement = judged(&BOARDS, reference, ones);
    assert!(judgement.verdict.is_none() && summary(&judgement).contains("too little was tested"));
    assert!(HANGS_SO_FAR.load(Relaxed) < 300, "{HANGS_SO_FAR:?}");
}

#[test]
fn amounts_go_down_to_one_and_up_to_a_round_limit() {
    fn total(words: &[&str], is_wrong: fn(usize) -> bool) -> Option<String> {
        let values: Vec<usize> =
            (1..=number(words, 0)?).map(|at| number(words, at)).collect::<Option<_>>()?;
        Some(values.iter().map(|&value| value + usize::from(is_wrong(value))).sum::<usize>().to_string())
    }
    let samples = ["3/40 118 25", "4/61 61 30 77"];
    let verdict = |program| judged(&samples, |words| total(words, |_| false), program).verdict;
    assert_eq!(verdict(|words| total(words, |value| value < 5)), Some(Verdict::WrongAnswer));
    assert_eq!(verdict(|words| total(words, |value| value > 125)), Some(Verdict::WrongAnswer));
    assert_eq!(verdict(|words| total(words, |value| value == 0 || value > 150)), Some(Verdict::Accepted));
}

#[test]
fn an_answer_may_be_negative_where_amounts_are() {
    fn largest(words: &[&str]) -> Option<i64> {
        words.get(1..=number(words, 0)?)?.iter().filter_map(|word| word.parse().ok()).max()
    }
    let judgement = judged(
        &["3/4 -8 2", "4/-3 9 -5 1"],
        |words| Some(largest(words)?.to_string()),
        |words| Some(largest(words)?.max(0).to_string()),
    );
    assert_eq!(judgement.verdict, Some(Verdict::WrongAnswer));
}

#[test]
fn a_word_in_a_sample_is_brought_to_the_edges() {
    fn found(words: &[&str], skipped: usize) -> Option<String> {
        let has_it = |row: &&&str| row[..row.len() - skipped].contains("GRIDS");
        Some((1 + rows(words)?.iter().filter(has_it).count()).to_string())
    }
    let samples = ["4 8/RRISDGIS/SGRIDSDG/DDIGSRRI/IGSSDRGD", "3 7/GRIDSRI/SDGIRGS/IIRDSDG"];
    let judgement = judged(&samples, |words| found(words, 0), |words| found(words, 1));
    assert_eq!(judgement.verdict, Some(Verdict::WrongAnswer));
}

#[test]
fn limits_too_large_to_make_do_not_count_as_tested() {
    let judgement = judged_within("N:2..5 M:2..10000", &BOARDS, ones, ones);
    assert!(judgement.verdict == Some(Verdict::Accepted) && summary(&judgement).contains("stopped at 4"));
    assert_eq!(judgement.assumed.unwrap().speed, Speed::Capped(4096));
}

#[test]
fn a_program_that_differs_on_most_inputs_and_no_sample_may_know_a_promise() {
    let program: Code = |words| {
        let is_sample = BOARDS.iter().any(|board| board.replace('/', " ") == words.join(" "));
        ones_but(words, !is_sample && count(words, '1')? % 8 != 0)
    };
    let judgement = judged(&BOARDS, ones, program);
    assert!(judgement.verdict.is_none() && summary(&judgement).contains("agree on every sample"));
}

#[test]
fn a_small_number_counts_what_follows_only_if_the_reference_reads_on() {
    fn total(words: &[&str], count: usize) -> String {
        (0..2 + count).filter_map(|at| number(words, at)).sum::<usize>().to_string()
    }
    let (two_pairs, counted): (Code, Code) =
        (|words| Some(total(words, 2)), |words| Some(total(words, number(words, 1)?)));
    assert_eq!(layout(&judged(&["9 2/7 5"], two_pairs, two_pairs)), ["A B", "C D"]);
    assert_eq!(layout(&judged(&["9 2/7 5"], counted, counted)), ["A K", "A line of K numbers: a"]);
    assert_eq!(layout(&judged(&["6 1/4 7", "8 1/8 3"], two_pairs, two_pairs)), ["A B", "C D"]);
}

#[test]
fn the_sides_of_an_unwritten_board_differ_though_no_sample_shows_it() {
    fn free(words: &[&str], cols: usize) -> Option<String> {
        let taken = words.get(3..3 + 2 * number(words, 2)?)?.len() / 2;
        Some((100 + number(words, 0)? * number(words, cols)? - taken).to_string())
    }
    let judgement = judged(&["4 4 3/1 1/4 2/3 4"], |words| free(words, 1), |words| free(words, 0));
    assert_eq!(judgement.verdict, Some(Verdict::WrongAnswer));
}

#[test]
fn two_small_numbers_alone_are_sides_that_grow() {
    fn area(words: &[&str], most: usize) -> Option<String> {
        Some((number(words, 0)? * number(words, 1)?.min(most)).to_string())
    }
    let judgement = judged(&["2 2", "2 3", "3 3"], |words| area(words, 99), |words| area(words, 7));
    assert_eq!(judgement.verdict, Some(Verdict::WrongAnswer));
}
