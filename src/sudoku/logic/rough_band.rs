//! Sorts out most classic puzzles that are not Hard, in a fraction of the time of a rating.
//!
//! The solution pairs the cells of a house with its digits. A cell can take another digit only if
//! that digit's cell takes a third, and so on round to the first. Each other candidate is one that a
//! subset strikes out. The same goes for the rows and the columns of one digit, and fish. So a search
//! for rounds stands in for all subsets and fish, and it is made for all houses and digits at once.

use core::array::from_fn;

use super::screen::wing_victim;
use crate::sudoku::bits::ones;
use crate::sudoku::classic_houses::HOUSES;
use crate::sudoku::grid::{Digit, DigitSet, Grid};
use crate::sudoku::solver::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoughBand {
    /// Singles and locked candidates solve it.
    BelowHard,
    Unknown,
    /// Subsets, fish and wings do not.
    PastHard,
}

/// A lane for each house, then for each digit, and a few to fill a vector.
type Lanes = [u16; 40];
const FIRST_DIGIT: usize = 27;

/// The puzzle is classic, and has just this solution.
pub(crate) fn rough_band(puzzle: &Grid, solution: &Grid) -> RoughBand {
    let given = |cell: usize| Digit::new(puzzle.values()[cell]);
    let mut digits = from_fn(|cell| given(cell).map_or(DigitSet::from_bits(0x1FF), DigitSet::from));
    let solver = Solver::new();
    if solver.apply_locks(&mut digits) {
        return RoughBand::BelowHard;
    }
    let solution = from_fn(|cell| usize::from(solution.values()[cell] - 1));
    while strike_past_locks(&mut digits, &solution) {
        if solver.apply_locks(&mut digits) {
            return RoughBand::Unknown;
        }
    }
    RoughBand::PastHard
}

/// Strikes what subsets and fish rule out, or else the victim of a wing. Says whether there was any.
fn strike_past_locks(digits: &mut [DigitSet; 81], solution: &[usize; 81]) -> bool {
    let columns: [[u16; 9]; 9] = from_fn(|row| columns_by_digit(&digits[9 * row..][..9]));
    let mut options = [[0; _]; 9];
    for (cell, &digit) in solution.iter().enumerate() {
        for house in HOUSES[cell] {
            options[digit][usize::from(house)] = digits[cell].bits() as u16;
        }
        options[cell % 9][FIRST_DIGIT + digit] = columns[cell / 9][digit];
    }
    let strays = off_rounds(&options);
    if strays == [[0; _]; 9] {
        let with_digit = from_fn(|digit| {
            (0..9).fold(0, |cells, row| {
                cells | u128::from(columns[row][digit]) << (9 * row)
            })
        });
        let victim = wing_victim(digits, &with_digit);
        return victim
            .map(|(cell, digit)| digits[cell] -= Digit::from_index(digit))
            .is_some();
    }
    for (cell, &digit) in solution.iter().enumerate() {
        for house in HOUSES[cell] {
            digits[cell] -= DigitSet::from_bits(strays[digit][usize::from(house)].into());
        }
        for column in ones(strays[cell % 9][FIRST_DIGIT + digit].into()) {
            digits[cell / 9 * 9 + column] -= Digit::from_index(digit);
        }
    }
    true
}

/// Where in a row each digit may go.
fn columns_by_digit(row: &[DigitSet]) -> [u16; 9] {
    // Moves bit `n` to bit `9 * n`.
    static SPREAD: [u128; 512] = {
        let (mut spread, mut set) = ([0; _], 1_usize);
        while set < 512 {
            spread[set] = spread[set & (set - 1)] | 1 << (9 * set.trailing_zeros());
            set += 1;
        }
        spread
    };
    let all = (row.iter().rev()).fold(0, |all, set| all << 1 | SPREAD[set.bits() as usize % 512]);
    from_fn(|digit| (all >> (9 * digit)) as u16 % 512)
}

/// Each of nine may take its own or that of its other `options`. Gives the options on no round.
fn off_rounds(options: &[Lanes; 9]) -> [Lanes; 9] {
    let mut reach = *options;
    for via in 0..9 {
        let onward = reach[via];
        for reach in &mut reach {
            *reach = from_fn(|lane| {
                reach[lane] | onward[lane] & (reach[lane] >> via & 1).wrapping_neg()
            });
        }
    }
    // Two are on one round if they reach the same.
    from_fn(|one| {
        (0..9).fold(options[one], |left, other| {
            from_fn(|lane| {
                left[lane] & !(u16::from(reach[one][lane] == reach[other][lane]) << other)
            })
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Difficulty, Generator, Tutor};

    #[test]
    fn it_agrees_with_the_tutor_and_seldom_leaves_a_doubt_but_for_hard_puzzles() {
        let tutor = Tutor::new().ceiling(*Difficulty::Hard.ratings().end());
        let (mut past, mut doubted) = (0, 0);
        for index in 0..1000 {
            let puzzle = Generator::new().generate_nth(1, index).unwrap();
            let difficulty = tutor.rate(&puzzle).unwrap().difficulty();
            match rough_band(puzzle.grid(), puzzle.solution()) {
                RoughBand::BelowHard => assert!(difficulty < Difficulty::Hard),
                RoughBand::Unknown => doubted += usize::from(difficulty > Difficulty::Hard),
                RoughBand::PastHard => {
                    assert!(difficulty > Difficulty::Hard);
                    past += 1;
                }
            }
        }
        assert!(past > 10 * doubted, "{past} {doubted}");
    }
}
