//! Bulls and Cows.
