//! Problems that a user brings: described in a folder, or known only by samples and a right program.
//!
//! `folder` and `samples` read the files, and `helper` builds and runs a program that belongs to a
//! problem. `reference`, `validator` and `generator` put one in the place of a built-in's code.
//! `written` makes a problem of a description, and `stranger` of the flags of `judge` and `new`.

mod folder;
mod generator;
mod helper;
mod reference;
mod samples;
mod stranger;
mod validator;
mod written;

pub use folder::FILE_NAME;
pub use generator::Generator;
pub use helper::Helper;
pub use reference::Reference;
pub use stranger::{Clues, Stranger, Unguessed, name_for};
pub use written::Described;
