//! Boards to test with.

impl crate::lab::Testable for super::Dodge {}
