//! Wrong programs are kept as patches on a right one.

/// A patch is a comment that says what is wrong, and then a unified diff.
/// The comment takes the place of the right program's, which is its first line.
pub fn wrong_program(right: &str, patch: &str) -> Option<String> {
    let (comment, diff) = patch.split_once('\n')?;
    let patched = diffy::apply(right, &diffy::Patch::from_str(diff).ok()?).ok()?;
    Some(format!("{comment}\n{}", patched.split_once('\n')?.1))
}
