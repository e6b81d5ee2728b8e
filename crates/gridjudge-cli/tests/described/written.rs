use crate::{Room, assert_says};

fn add_key(room: &Room, line: &str) {
    room.derive("problem.toml", "problem.toml", "[wrong]", &format!("{line}\n[wrong]"));
}

#[test]
fn a_description_reaches_nothing_outside_its_folder() {
    let Some(room) = Room::new() else { return };
    let absolute = format!("'{}'", room.path("reference.py").display());
    for (name, error) in [
        ("'../reference.py'", "only what lies in its own folder"),
        (&absolute, "only what lies in its own folder"),
        ("'python3 reference.py'", "not a command"),
    ] {
        room.derive("inner/problem.toml", "problem.toml", "\"reference.py\"", name);
        room.write("inner/diagonal.py", room.read("diagonal.py"));
        assert_says(&room.run(2, "rules inner").stderr, &[error, "problem.toml:5:13"]);
    }
    #[cfg(unix)]
    {
        room.write("inner/problem.toml", room.read("problem.toml"));
        std::os::unix::fs::symlink("../reference.py", room.path("inner/reference.py")).unwrap();
        assert_says(&room.run(2, "rules inner").stderr, &["only what lies in its own folder"]);
    }
}

#[test]
fn a_flawed_description_is_refused_at_its_place() {
    let Some(room) = Room::new() else { return };
    for (old, new, error) in [
        ("version = 1", "version = 2", "reads version 1"),
        ("N:1..100", "N:1..100000", "past 4096"),
        ("[wrong]", "assume = ['K is odd']\n[wrong]", "flawed.toml:12:11"),
    ] {
        room.derive("flawed.toml", "problem.toml", old, new);
        assert_says(&room.run(2, "check flawed.toml").stderr, &[error]);
    }
    room.write("windows.toml", format!("\u{feff}{}", room.read("problem.toml").replace('\n', "\r\n")));
    assert_eq!(room.run(0, "solve windows.toml samples/1.in").stdout, "4\n");
}

#[test]
fn check_finds_what_is_wrong_and_what_is_weak() {
    let Some(room) = Room::new() else { return };
    room.derive("problem.toml", "problem.toml", "N:1..100 M:1..100", "N:1..6 M:1..6");
    add_key(&room, "generator = 'gen.py'\nassume = ['N <= 5']");
    room.write("gen.py", "print('1 7\\n.......')\n");
    room.write("samples/2.in", "1 1\nx\n");
    room.write("diagonal.py", room.read("reference.py"));
    let report = room.run(1, "check . --json").json();
    let found = report["findings"].as_array().unwrap().iter().filter(|finding| finding["level"] != "ok");
    let found: Vec<String> =
        found.map(|finding| format!("{} {}", finding["level"], finding["topic"]).replace('"', "")).collect();
    for due in ["wrong samples", "wrong generator", "weak bounds", "wrong wrong-program"] {
        assert!(found.iter().any(|finding| finding == due), "{due}: {report}");
    }
}

#[test]
fn check_finds_a_reference_that_varies() {
    let Some(room) = Room::new() else { return };
    room.derive("problem.toml", "problem.toml", "N:1..100 M:1..100", "N:1..4 M:2..5");
    room.derive(
        "reference.py",
        "reference.py",
        "print(largest)",
        "import os\nprint(largest if rows > 1 else os.urandom(8).hex())",
    );
    assert_says(&room.run(1, "check .").stdout, &["does not always give the same answer"]);
}

#[test]
fn a_validator_decides_what_is_valid_and_goes_into_the_package_with_the_texts_as_text() {
    let Some(room) = Room::new() else { return };
    room.derive("problem.toml", "problem.toml", "N:1..100 M:1..100", "N:1..6 M:1..6");
    add_key(&room, "validator = 'dry.py'\ntitle = '<b>\\input{x}: \"#1'");
    room.write("dry.py", "import sys\nif sys.stdin.read().count('~') > 6:\n    sys.exit('too wet')\n");
    room.write("wet.txt", "2 4\n~~~~\n~~~~\n");
    assert_says(&room.run(2, "solve . wet.txt").stderr, &["too wet"]);
    room.run(0, "export . package --format kattis");
    let tests = std::fs::read_dir(room.path("package/data/secret")).unwrap().flatten();
    assert!(
        tests
            .map(|test| std::fs::read_to_string(test.path()).unwrap())
            .all(|text| text.matches('~').count() <= 6)
    );
    assert!(room.read("package/problem_statement/problem.en.tex").contains(r"\textbackslash{}input\{x\}"));
    assert!(room.read("package/problem.html").contains("<h1>&lt;b>"));
    assert!(room.read("package/problem.yaml").starts_with(r##"name: "<b>\\input{x}: \"#1""##));
    for program in [
        "submissions/accepted/right.py",
        "submissions/wrong_answer/diagonal.py",
        "input_validators/guarantee/main.py",
    ] {
        assert!(room.path("package").join(program).is_file(), "{program}");
    }
}
