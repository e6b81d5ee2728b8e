//! Skipping a test whose compiler is missing.
