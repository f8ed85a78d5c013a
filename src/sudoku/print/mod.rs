//! Puzzles on paper.
