use gridjudge_core::Lang;

use crate::guess;

const SAMPLES: [&str; 2] = ["2 3 4/5 0 7/1 12 9", "3 2 1/8 3/30 2/0 6"];

fn ranges(limits: &str) -> Result<String, String> {
    let mut guess = guess(&SAMPLES);
    guess.take_limits(limits).map_err(|reason| reason.id().to_owned())?;
    Ok(guess.kept_words()[0].text(Lang::En))
}

#[test]
fn limits_are_read_as_people_type_them() {
    for limits in [
        "N:2..500 M:2..500 A:1..200000",
        "N:2..500, M:2..500, A:1..200,000",
        " n : 2 ~ 500;m:2~500 A:1 .. 2*10^5",
        "N, M:2..5e2 A:1..2 × 10^5",
    ] {
        assert_eq!(ranges(limits).as_deref(), Ok("2 ≤ N, M ≤ 500; 1 ≤ A ≤ 200000"), "{limits}");
    }
    assert_eq!(ranges("A:1..N*M").as_deref(), Ok("2 ≤ N, M ≤ 3; 1 ≤ A ≤ N*M"));
}

#[test]
fn the_cells_of_a_board_of_numbers_have_a_name() {
    let mut guess = guess(&SAMPLES);
    guess.take_limits("cell:-9..1000").unwrap();
    assert_eq!(guess.layout_words()[1].text(Lang::En), "N rows of M numbers (cell): `0 1..1000 -9..-1`");
}

#[test]
fn a_bad_limit_is_refused_for_its_reason() {
    for (limits, id) in [
        ("500", "limits-malformed"),
        ("N:2..", "limits-malformed"),
        ("N:1..9\"\"\"", "limits-malformed"),
        ("R:1..9", "limits-unknown"),
        ("N:3..9", "limits-broken"),
        ("cell:1..9", "limits-broken"),
        ("N:9..2", "limits-unusable"),
        ("N:1..10^30", "limits-malformed"),
        ("N:2|3", "limits-malformed"),
        ("A:1|4|\"", "limits-malformed"),
        ("A:1|2", "limits-broken"),
        ("cell:0..10^18", "limits-need-numbers"),
    ] {
        assert_eq!(ranges(limits), Err(id.to_owned()), "{limits}");
    }
}

#[test]
fn cells_with_a_wide_range_are_amounts_however_few_the_samples_have() {
    let mut guess = guess(&["3 4/0 0 0 0/0 2 1 0/0 1 1 0"]);
    let is_counted = |guess: &gridjudge_guess::Guess| {
        guess.kept_words().iter().any(|words| words.text(Lang::En).contains("`2`"))
    };
    assert!(is_counted(&guess));
    guess.take_limits("cell:0..9999").unwrap();
    assert!(!is_counted(&guess));
}

#[test]
fn limits_settle_the_layout() {
    let (mut guess, large) = (guess(&["2/1/3"]), "2\n2000000000\n7\n");
    assert!(!guess.is_read_by_rivals(large));
    guess.take_limits("a:1..2*10^9").unwrap();
    assert!(guess.is_read_by_rivals(large));
}

#[test]
fn the_number_of_cases_may_be_the_only_limit() {
    let mut guess = guess(&["2/2 3/101/011/3 2/10/11/01"]);
    guess.take_limits("T:1..7").unwrap();
    assert!(guess.kept_words()[0].text(Lang::En).starts_with("T ≤ 7"));
}

#[test]
fn a_board_too_large_to_make_is_capped() {
    assert_eq!(ranges("N:2..3 M:2..100000").as_deref(), Ok("2 ≤ N ≤ 3; 2 ≤ M ≤ 4096; 1 ≤ A ≤ 4"));
    assert_eq!(ranges("N,M:1..3000").as_deref(), Ok("1 ≤ N, M ≤ 2000; 1 ≤ A ≤ 4"));
}

#[test]
fn a_field_may_be_given_its_only_values() {
    let mut guess = guess(&["D 2/1 2/4 3"]);
    guess.take_limits("A: U | D|L|R").unwrap();
    assert!(guess.kept_words()[0].text(Lang::En).starts_with("A = U/D/L/R"));
}

#[test]
fn an_order_that_the_limits_rule_out_is_given_up() {
    let keeps = |limits: &str, order: &str| {
        let mut guess = guess(&["6 5 4/1 2 3/4 4 1/3 1 2/2 3 4", "7 9 3/2 2 3/3 1 1/1 3 2"]);
        guess.take_limits(limits).unwrap();
        guess.loosenings().iter().any(|loosening| loosening.words.text(Lang::En) == order)
    };
    assert!(keeps("K:1..100 c:1..100", "c ≤ K") && !keeps("K:1..100 c:1..10^9", "c ≤ K"));
    assert!(keeps("K:1..10^7 c:1..10^7", "c ≤ K"), "the list is capped below the statement's limit");
    assert!(keeps("A,B:1..100", "a ≤ B") && !keeps("A,B:1..100 a:1..A", "a ≤ B"));
}
