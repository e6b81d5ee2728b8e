//! Writing a command that can be pasted into the user's shell.

use std::env;
use std::ffi::OsStr;

use gridjudge_core::printable;

#[derive(Clone, Copy)]
enum Dialect {
    Posix,
    PowerShell,
    Cmd,
}

/// `gridjudge` and these arguments, on one line.
pub fn command(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    // Git Bash sets the first variable, and cmd the second.
    let shell = match (env::var_os("MSYSTEM"), env::var_os("PROMPT")) {
        (None, None) if cfg!(windows) => Dialect::PowerShell,
        (None, Some(_)) if cfg!(windows) => Dialect::Cmd,
        _ => Dialect::Posix,
    };
    args.into_iter()
        .fold("gridjudge".to_owned(), |line, arg| line + " " + &shell.quote(&arg.as_ref().to_string_lossy()))
}

impl Dialect {
    fn quote(self, word: &str) -> String {
        let is_plain = |symbol: char| match self {
            Self::Posix => symbol.is_alphanumeric() || "-_./:+,=".contains(symbol),
            Self::PowerShell | Self::Cmd => symbol.is_alphanumeric() || "-_./:+=\\".contains(symbol),
        };
        // Zsh expands a leading `=`, and PowerShell splits a word such as `-Dx.y`.
        let splits = matches!(self, Self::PowerShell) && word.starts_with('-') && word.contains(['.', ':']);
        if !word.is_empty() && word.chars().all(is_plain) && !word.starts_with('=') && !splits {
            return word.to_owned();
        }
        let shown = printable(word);
        match self {
            Self::Posix if shown != word => {
                format!("$'{}'", word.bytes().map(dollar_escape).collect::<String>())
            }
            Self::Posix => format!("'{}'", word.replace('\'', r"'\''")),
            // It takes curly quotes for straight ones.
            Self::PowerShell => {
                let doubled =
                    |symbol| std::iter::repeat_n(symbol, if "'‘’‚‛".contains(symbol) { 2 } else { 1 });
                format!("'{}'", shown.chars().flat_map(doubled).collect::<String>())
            }
            // It expands `%` even inside quotes, and a backslash would swallow the quote after it.
            Self::Cmd => {
                let quoted = |part: &str| {
                    let pieces = part
                        .split('"')
                        .map(|piece| format!("\"{piece}{}\"", &piece[piece.trim_end_matches('\\').len()..]));
                    pieces.collect::<String>()
                };
                shown.split('%').map(quoted).collect::<Vec<_>>().join("^%")
            }
        }
    }
}

/// A byte inside `$'...'`, the one way to write a control character on a line.
fn dollar_escape(byte: u8) -> String {
    if byte == b'!' { r"\x21".to_owned() } else { byte.escape_ascii().to_string() }
}

#[cfg(test)]
mod tests {
    use super::Dialect::{Cmd, Posix, PowerShell};

    #[test]
    fn each_shell_gets_its_own_quotes() {
        let cases = [
            (Posix, "상어/main.py", "상어/main.py"),
            (Posix, "it's $(x)", r"'it'\''s $(x)'"),
            (Posix, "a\n'\x1b", r"$'a\n\'\x1b'"),
            (Posix, "", "''"),
            (PowerShell, r"C:\상어\a.py", r"C:\상어\a.py"),
            (PowerShell, "it's ’$x", "'it''s ’’$x'"),
            (PowerShell, "-Dx.y", "'-Dx.y'"),
            (Cmd, r"a & b\", r#""a & b\\""#),
            (Cmd, r#"%x% "y""#, r#"""^%"x"^%" ""y""""#),
        ];
        for (shell, word, quoted) in cases {
            assert_eq!(shell.quote(word), quoted);
        }
    }
}
