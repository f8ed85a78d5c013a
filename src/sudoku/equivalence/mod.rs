//! Puzzles that are the same but for their spelling.
