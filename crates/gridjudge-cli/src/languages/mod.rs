//! Turning a source file into a command.
