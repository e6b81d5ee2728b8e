//! All that the trials say of one failure.

use crate::judgement::Hint;
use crate::locate::Located;

#[derive(Default)]
pub struct Advice {
    pub hints: Vec<Hint>,
    /// Whether they account for the failure, so that no other cause need be offered.
    pub is_proved: bool,
    /// Whether so much is missing that no small edit can mend the program.
    pub is_beyond_edits: bool,
    pub hot_line: Option<Located>,
}

impl Advice {
    pub(super) fn proved(hints: impl IntoIterator<Item = impl Into<Hint>>) -> Option<Self> {
        Some(Self { is_proved: true, ..Self::likely(hints) }).filter(|advice| !advice.hints.is_empty())
    }

    pub(super) fn likely(hints: impl IntoIterator<Item = impl Into<Hint>>) -> Self {
        Self { hints: hints.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}
