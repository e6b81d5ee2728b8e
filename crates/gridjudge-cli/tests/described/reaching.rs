//! A description's tests exist, reach its bounds, and say so when they do not.

use std::fs;
use std::process::Command;

use gridjudge_core::format::VALIDATOR_HEADER;
use gridjudge_core::problem::{Description, Recipe};
use gridjudge_core::text::Strictness;
use gridjudge_core::{Case, Dice, Problem};

use crate::common::{compilers, run};
use crate::{Room, assert_says};

#[test]
fn a_problem_without_inputs_is_refused_and_an_unreached_bound_is_named() {
    let Some(room) = Room::new() else { return };
    fs::remove_dir_all(room.path("samples")).unwrap();
    room.derive("none.toml", "problem.toml", "[wrong]", "assume = ['N+M < 2']\n[wrong]");
    for command in
        ["export none.toml tests", "check none.toml", "gen none.toml", "judge none.toml reference.py"]
    {
        assert_says(&room.run(2, command).stderr, &["no valid input", "N+M < 2"]);
    }
    assert!(!room.path("tests").exists());
    room.derive("few.toml", "none.toml", "N+M < 2", "N+M < 9");
    assert_says(&room.run(0, "export few.toml tests").stderr, &["No test has N at its most"]);
    assert_says(&room.run(0, "judge few.toml reference.py").stdout, &["No test has N at its most"]);
}

#[test]
fn a_list_is_as_long_as_it_may_be_and_is_shrunk() {
    let Some(room) = Room::of("array") else { return };
    room.derive("problem.toml", "problem.toml", "N:1..200000", "N:1..3000");
    room.derive("long.py", "running_sums.py", "print(", "print(0 if days > 2900 else ");
    let found = room.run(1, "judge . long.py --json").json()["counterexample"].take();
    assert_eq!(found["size_before"], 3000);
    let report = room.run(1, "judge . starts_at_zero.py --no-save --json").json();
    assert_eq!(report["counterexample"]["input"], "1 1\n-1\n");
}

/// Descriptions of an input, with what they assume.
const FORMATS: &[(&str, &[&str])] = &[
    ("N:1..9 K:1..9\nlist N inline: a:0..N\nlist K: l:1..N r:1..N", &["l <= r", "N*K <= 30", "K is odd"]),
    ("N:1..9\nlist N distinct: s:word(1..2,0|1) t:word(1..s,1..2) k:0..2", &["distinct s", "s+0,k != 1,1"]),
    (
        "A:1..4 B:1..4 S:word(1..3,0..2)\nlist A+B inline: p:permutation(1..A+B)",
        &["A is a power of 2", "A != B"],
    ),
    (
        "list 1..4 inline increasing: x:0..5 y:0..2\nN:1..3\nboard rows=N cols=N\nlist N: r:row c:col",
        &["r <= c"],
    ),
    (
        "N:1..3\ngrid rows=N cols=N packed: 0..2\nR:1..2\ngrid rows=R cols=N spaced: 0..2",
        &["symmetric", "diagonal: 0"],
    ),
    ("N:2..4 M:2..4\ngrid rows=N cols=M packed: 0..2", &["joined corners: 0", "pieces 1: 1"]),
    ("N:2..4 M:2..4\ngrid rows=N cols=M packed: 0..2", &["joined 2: not 1", "zone 1: 0..N-2 1..M-1"]),
    (
        "N:1..3 K:1..5 r:0..N-1\ngrid rows=N cols=2 packed: 0..5",
        &["nothing above 0", "cells <= K", "under r 0: 0 1"],
    ),
    ("N:1..2\ngrid rows=N cols=N packed: 0..5", &["cells differ"]),
    ("grid rows=2 cols=2 packed: 0..2", &["no repeats in lines but 0"]),
];

#[test]
fn the_exported_validator_agrees_with_strict_on_the_whole_language() {
    let Some(room) = Room::new().filter(|_| compilers::have(&["g++"])) else { return };
    let described = |input: &str, assume: &[&str]| {
        let text =
            format!("version = 1\nname = 'x'\nseconds = 1\nmib = 9\ninput = {input:?}\nassume = {assume:?}");
        Problem::new(Description::parse(&text).unwrap(), |_: &Case| String::new())
    };
    let (mut source, mut mains) = (VALIDATOR_HEADER.replace("#pragma once", ""), Vec::new());
    for (index, (input, assume)) in FORMATS.iter().enumerate() {
        let code = described(input, assume).validator().replace("#include \"validator.h\"", "");
        source.extend([format!("namespace p{index} {{\n{code}}}\n")]);
        mains.push(format!("p{index}::main"));
    }
    let main = "int main(int, char** args) { int (*all[])() = {MAINS}; return all[std::atoi(args[1])](); }";
    room.write("all.cpp", source + &main.replace("MAINS", &mains.join(", ")));
    let mut compiler = Command::new("g++");
    assert!(
        compiler
            .args(["-std=c++17", "all.cpp", "-o", "all.exe"])
            .current_dir(room.path(""))
            .status()
            .unwrap()
            .success()
    );

    let dice = &mut Dice::new(5);
    for (index, (input, assume)) in FORMATS.iter().enumerate() {
        let (problem, mut verdicts) = (described(input, assume), [0; 2]);
        for turn in 0..60 {
            // Each assumption in turn is the only one that an input may break.
            let mut kept = assume.to_vec();
            kept.remove(turn % assume.len());
            let looser = described(input, &kept);
            let Some(drawn) = Recipe::for_stress(&looser, dice, false).cook(&looser) else { continue };
            let mut text = looser.print(&drawn);
            if dice.chance(30) {
                let at = dice.below(text.len());
                text.replace_range(at..=at, dice.pick(&["0", "1", "2", " ", ""]));
            }
            let is_valid = problem.parse(&text, Strictness::Contest).is_ok();
            let said = run(assert_cmd::Command::new(room.path("all.exe"))
                .arg(index.to_string())
                .write_stdin(&*text));
            assert_eq!(said.code, if is_valid { 42 } else { 43 }, "{input} {assume:?}:\n{text}");
            verdicts[usize::from(is_valid)] += 1;
        }
        assert!(verdicts.iter().all(|&count| count > 5), "{input}: {verdicts:?}");
    }
}
