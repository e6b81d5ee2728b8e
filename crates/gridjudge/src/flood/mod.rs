//! A bit-parallel flood that several solvers share.
