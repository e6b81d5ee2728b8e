//! Testing one program on one problem, for any command that wants a verdict.

mod evidence;
mod progress;
mod settings;
mod trial;

pub use evidence::Evidence;
pub use progress::Progress;
pub use settings::Settings;
pub use trial::Trial;
