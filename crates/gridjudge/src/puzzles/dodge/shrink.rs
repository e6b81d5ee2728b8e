//! Smaller inputs.
