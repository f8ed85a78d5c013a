//! Puzzles made to order.

mod classic_fill;
