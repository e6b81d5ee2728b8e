//! Python and JavaScript: checked for syntax once, then run by the real interpreter.

use std::path::{Path, PathBuf};

use super::workshop::Workshop;
use super::{BuildError, Language, Launch, Recipe, tools};
use crate::process::{MIB, Program};

const PYTHON_SOURCE: &str = "judged_source.py";
/// Compiles without running, and reports a syntax error without a traceback of its own.
const PYTHON_CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub fn build_python(workshop: &mut Workshop, text: &str, recipe: &Recipe) -> Result<Launch, BuildError> {
    let python = tools::find(recipe, |path| real_interpreter(recipe.language, path))?;
    workshop.toolchain.push(tools::installation(&python));
    workshop.write_source(PYTHON_SOURCE, &without_coding_line(text))?;
    let python = tidy_python(Program::new(python)).args(recipe.flags);
    workshop.compile(python.clone().args(["-c", PYTHON_CHECK, PYTHON_SOURCE]))?;
    Ok(Launch::Python { interpreter: python, script: workshop.folder().join(PYTHON_SOURCE) })
}

/// Has Python write UTF-8 whatever the console's code page, and leave no `__pycache__`.
pub fn tidy_python(python: Program) -> Program {
    python.env("PYTHONIOENCODING", "utf-8").env("PYTHONDONTWRITEBYTECODE", "1").env("PYTHON_COLORS", "0")
}

/// The copy is UTF-8, whatever a comment such as `# coding: cp949` says.
fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    text.split_inclusive('\n')
        .enumerate()
        .map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line })
        .collect()
}

pub fn build_javascript(workshop: &mut Workshop, text: &str, recipe: &Recipe) -> Result<Launch, BuildError> {
    let node = tools::find(recipe, |path| real_interpreter(recipe.language, path))?;
    workshop.toolchain.push(tools::installation(&node));
    let node = Program::new(node).env("FORCE_COLOR", "0");
    // Node's own limits lie beyond ours for the heap, and within the system's for the stack.
    let stack_kib = (recipe.inherited_stack / 1024 * 7 / 8).min(64 * 1024);
    let node = node
        .args([format!("--max-old-space-size={}", (recipe.memory / MIB).min(1 << 20) * 2 + 64)])
        .args((stack_kib > 1024).then(|| format!("--stack-size={stack_kib}")))
        .args(recipe.flags);
    workshop.write("stdin.cjs", include_str!("stdin.cjs"))?;
    // Only parsing tells a script from a module. An error is told as the likelier one's.
    let has_imports = text.lines().any(|line| line.starts_with("import ") || line.starts_with("export "));
    let mut check = |source: &'static str| {
        workshop.write_source(source, text)?;
        workshop.compile(node.clone().args(["--check", source])).map(|()| source)
    };
    let source = if has_imports {
        check("judged_source.mjs")
    } else {
        check("judged_source.cjs").or_else(|error| {
            if text.contains("await") { check("judged_source.mjs").or(Err(error)) } else { Err(error) }
        })
    }?;
    Ok(Launch::Node {
        node,
        preload: workshop.folder().join("stdin.cjs"),
        script: workshop.folder().join(source),
    })
}

/// Drops the lines of a stack trace that lie in Node or in our preload, which would bury the user's.
pub fn without_node_frames(stderr: &str) -> String {
    let is_foreign =
        |line: &str| line.starts_with("    at ") && (line.contains("node:") || line.contains("stdin.cjs"));
    stderr.split_inclusive('\n').filter(|line| !is_foreign(line)).collect()
}

/// The interpreter behind `path`, if it works. A version manager's shim can cost more than a whole run.
pub fn real_interpreter(language: Language, path: &Path) -> Option<PathBuf> {
    let question = match language {
        Language::Python | Language::Pypy => tidy_python(Program::new(path))
            .args(["-c", "import sys; assert sys.version_info[0] > 2; print(sys.executable)"]),
        Language::Javascript => Program::new(path).args(["-p", "process.execPath"]),
        _ => return None,
    };
    let [answer, _] = tools::ask(&question)?;
    let real = Path::new(answer.lines().next_back().unwrap_or_default());
    Some(if real.is_absolute() && real.exists() { real } else { path }.to_owned())
}
