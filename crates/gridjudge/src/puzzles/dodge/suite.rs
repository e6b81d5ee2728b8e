//! The designed cases.
