//! Running a child process within limits.
