//! A file for each kind of clue that the generator places.

mod arrow;
mod between;
mod cage;
mod given;
mod greater_than;
mod kropki;
mod little_killer;
mod odd_even;
mod palindrome;
mod quadruples;
mod region_sum;
mod renban;
mod sandwich;
mod skyscrapers;
mod thermo;
mod whispers;
mod x_sums;
mod xv;

pub use given::KIND as GIVEN;

use super::kind::Kind;
use crate::sudoku::generator::Variant;

impl Kind {
    /// That of the clues of `variant`, unless it is a rule of the whole grid.
    pub fn of(variant: Variant) -> Option<&'static Self> {
        use Variant::*;
        Some(match variant {
            X | Windoku | Jigsaw | AntiKnight | AntiKing | NonConsecutive | Disjoint => {
                return None;
            }
            Killer => &cage::KIND,
            Thermo => &thermo::KIND,
            Arrow => &arrow::KIND,
            Kropki => &kropki::KIND,
            Xv => &xv::KIND,
            GreaterThan => &greater_than::KIND,
            OddEven => &odd_even::KIND,
            Whispers => &whispers::KIND,
            Renban => &renban::KIND,
            Palindrome => &palindrome::KIND,
            Between => &between::KIND,
            RegionSum => &region_sum::KIND,
            Quadruples => &quadruples::KIND,
            Sandwich => &sandwich::KIND,
            LittleKiller => &little_killer::KIND,
            XSums => &x_sums::KIND,
            Skyscrapers => &skyscrapers::KIND,
        })
    }
}
