//! What an export holds, in each format.

use gridjudge::problems::Complete;
use gridjudge_core::{Dice, Info, Lang, lab};

use super::{patch, record, statement};

// No doc comments: clap would show them as help.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Plain,
    Kattis,
}

pub struct Package {
    /// Each file's path, with `/` between folders, and its text.
    pub files: Vec<(String, String)>,
    pub tests: usize,
}

impl Package {
    pub fn of<P: Complete>(format: Format) -> Self {
        let mut package = Self { files: Vec::new(), tests: 0 };
        let (sample, secret, answer, record_name) = match format {
            Format::Plain => ("", "", "out", record::NAME_AMONG_TESTS),
            Format::Kattis => ("data/sample/", "data/secret/", "ans", record::NAME_IN_PACKAGE),
        };
        let example = P::example();
        package.add_test::<P>(sample, "example", answer, &example);
        for case in lab::suite::<P>().iter().filter(|case| case.input != example) {
            package.add_test::<P>(secret, &case.name, answer, &case.input);
        }
        if format == Format::Kattis {
            package.add_problem::<P>();
        }
        package.add(record_name, record::text(&package.files));
        package
    }

    fn add(&mut self, path: impl Into<String>, text: impl Into<String>) {
        self.files.push((path.into(), text.into()));
    }

    /// Judges run tests in the order of their names, so a number keeps the small ones first.
    fn add_test<P: Complete>(&mut self, folder: &str, name: &str, answer_extension: &str, input: &P::Input) {
        let stem = format!("{folder}{:03}-{name}", self.tests);
        self.add(format!("{stem}.in"), input.to_string());
        self.add(format!("{stem}.{answer_extension}"), P::INFO.output(P::solution(input).answer()) + "\n");
        self.tests += 1;
    }

    /// Everything of the legacy problem package format besides its tests.
    fn add_problem<P: Complete>(&mut self) {
        let info = &P::INFO;
        self.add("problem.yaml", config(info));
        // The legacy format derives the time limit from the solutions; DOMjudge reads it here.
        self.add(".timelimit", format!("{}\n", info.contest_seconds));
        for lang in Lang::ALL {
            self.add(format!("problem_statement/problem.{}.tex", lang.code()), statement::latex(info, lang));
        }
        // DOMjudge does not build LaTeX, and shows this file instead.
        self.add("problem.html", statement::html(info, &info.output(P::solution(&P::example()).answer())));
        self.add("input_validators/validator/validator.cpp", info.validator);
        self.add("input_validators/validator/validator.h", Info::VALIDATOR_HEADER);
        self.add("submissions/accepted/right.cpp", P::RIGHT_PROGRAM);
        for mistake in P::MISTAKES {
            let program =
                patch::wrong_program(P::RIGHT_PROGRAM, mistake.patch).expect("the tests apply every patch");
            self.add(format!("submissions/wrong_answer/{}.cpp", mistake.id), program);
        }
    }
}

fn config(info: &Info) -> String {
    let name = info.words("title").text(Lang::En);
    let (uuid, memory) = (uuid(info.number), Info::CONTEST_MIB);
    // The format has no word for our licence; `cc by`, like it, allows any use with credit.
    // The default comparison ignores case, and would take `inf` for `INF`.
    format!(
        "name: {name}\nuuid: {uuid}\nsource: gridjudge\nlicense: cc by\nrights_owner: The gridjudge developers\n\
         validation: default\nvalidator_flags: case_sensitive\nlimits:\n  memory: {memory}\n"
    )
}

/// A version 4 UUID that is the same in every export of a problem, so that a judge knows it again.
fn uuid(number: u32) -> String {
    let mut dice = Dice::new(number.into());
    let digit = |symbol| match symbol {
        'x' => char::from(dice.pick(b"0123456789abcdef")),
        fixed => fixed,
    };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect()
}
