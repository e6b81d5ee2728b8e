//! The playground's engine.
