//! One line on a terminal that says what the judge is doing.

use std::time::Duration;

use gridjudge::internal::lab::{self, Stage};
use gridjudge::internal::msg;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::ui;

/// The line is erased when this is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start() -> Self {
        let style = ProgressStyle::with_template("{elapsed:>3} {wide_msg}").expect("the template is valid");
        let bar = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.set_message(ui::tr(&msg!("judge-progress-building")));
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self(bar)
    }

    pub fn show(&self, progress: &lab::Progress) {
        if self.0.is_hidden() {
            return;
        }
        let cases = progress.cases;
        self.0.set_message(ui::tr(&match progress.stage {
            Stage::Saved => msg!("judge-progress-saved"),
            Stage::Suite { total } => msg!("judge-progress-suite", cases = cases.min(total), total = total),
            Stage::Stress => msg!("judge-progress-stress", cases = cases),
            Stage::Shrinking { cells } => msg!("judge-progress-shrinking", cells = cells),
            Stage::Naming => msg!("judge-progress-naming"),
        }));
    }
}
