//! Counting arguments over the whole grid, which a search would take millions of guesses to exhaust.
//!
//! Give each digit in each house any *weight*, and each candidate those of its digit in its three
//! houses. A solution has each digit once in each house, so its candidates weigh just as much as all
//! the weights together. If the heaviest candidates of the 81 cells weigh less, there is no solution.
//! If they weigh more by some *slack*, a candidate can go if it is lighter than that beside the
//! heaviest of its cell. Subsets, fish and the players' set equivalence are all such arguments.
//!
//! Good weights come from Sinkhorn's balancing. Each candidate gets a *share*, and the shares are
//! scaled in turn to make 1 for each digit of a house and for each cell. Where a counting argument
//! leaves no room for a candidate, its share keeps falling, and the logarithms of the scales are
//! that argument's weights. The floats only propose them: the check is exact, and sound for any.

use core::array::from_fn;

use super::packed::Packed;
use crate::sudoku::bits::ones;
use crate::sudoku::classic_houses::HOUSES;

/// Each round has twice the sweeps of the last, and takes its weights from those alone. It goes on
/// for two rounds after the last that struck a candidate.
const FEWEST_ROUNDS: u32 = 9;
const MOST_ROUNDS: u32 = 13;
/// A smaller share counts as none, and no sum is less, so that nothing is divided by 0.
const TINY: f32 = 1e-20;

type ByDigit<T> = [T; 9];

/// The puzzle without the candidates that are too light, or `None` if it has no solution.
pub(super) fn weigh(puzzle: Packed) -> Option<Packed> {
    let mut digits = puzzle.digits();
    let mut shares = digits.map(|set| from_fn(|digit| (set >> digit & 1) as f32));
    let mut last_round = FEWEST_ROUNDS;
    for round in 1..=MOST_ROUNDS {
        let (before, mut scales) = (digits, [[1.0; 9]; 27]);
        (0..1 << round).for_each(|_| balance(&mut shares, &mut scales));
        strike_light(&mut digits, &scales.map(|house| house.map(logarithm)))?;
        if digits != before {
            last_round = last_round.max(round + 2);
        } else if round == last_round {
            break;
        }
    }
    Some(Packed::from_digits(&digits))
}

/// One sweep, which multiplies `scales` by what it does for each house.
fn balance(shares: &mut [ByDigit<f32>; 81], scales: &mut [ByDigit<f32>; 27]) {
    for (direction, scales) in scales.chunks_mut(9).enumerate() {
        let house = |cell: usize| usize::from(HOUSES[cell][direction]) % 9;
        let mut sums = [[TINY; 9]; 9];
        for (cell, shares) in shares.iter().enumerate() {
            sums[house(cell)] = from_fn(|digit| sums[house(cell)][digit] + shares[digit]);
        }
        let factors = sums.map(|sums| sums.map(f32::recip));
        for (scales, factors) in scales.iter_mut().zip(&factors) {
            *scales = from_fn(|digit| scales[digit] * factors[digit]);
        }
        for (cell, shares) in shares.iter_mut().enumerate() {
            *shares = from_fn(|digit| shares[digit] * factors[house(cell)][digit]);
        }
    }
    for shares in shares {
        let factor = (TINY + shares.iter().sum::<f32>()).recip();
        *shares = shares.map(|share| if share < TINY { 0.0 } else { share * factor });
    }
}

/// A logarithm, but for a factor and an offset. The bits of a float are one, to a tenth. Taking its
/// fraction to the 512th power first makes that error as many times smaller.
fn logarithm(scale: f32) -> i64 {
    let exponent = scale.to_bits() >> 23;
    let fraction = f32::from_bits((scale.to_bits() % (1 << 23)) | 1_f32.to_bits());
    let power = (0..9).fold(f64::from(fraction), |power, _| power * power);
    (i64::from(exponent) << 17) + (power.to_bits() >> 44) as i64
}

/// `None` if these weights show that there is no solution.
fn strike_light(digits: &mut [u32; 81], weights: &[ByDigit<i64>; 27]) -> Option<()> {
    let weight = |cell: usize, digit: usize| -> i64 {
        let in_house = |&house: &u8| weights[usize::from(house)][digit];
        HOUSES[cell].iter().map(in_house).sum()
    };
    let mut heaviest = [0; 81];
    for (cell, &set) in digits.iter().enumerate() {
        heaviest[cell] = ones(set).map(|digit| weight(cell, digit)).max()?;
    }
    let slack = heaviest.iter().sum::<i64>() - weights.as_flattened().iter().sum::<i64>();
    for (cell, set) in digits.iter_mut().enumerate() {
        let light = ones(*set).filter(|&digit| heaviest[cell] - weight(cell, digit) > slack);
        *set = light.fold(*set, |set, digit| set ^ 1 << digit);
    }
    (slack >= 0).then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Generator;
    use crate::rng::seeded;
    use crate::sudoku::grid::AsBoard;

    /// The empty grid, but that four rows have their ones in so many columns.
    fn four_rows_within(columns: usize) -> [u32; 81] {
        let is_kept = |cell: usize| {
            (cell / 9).is_multiple_of(2) || [0, 3, 6, 8][..columns].contains(&(cell % 9))
        };
        from_fn(|cell| if is_kept(cell) { 0x1FF } else { 0x1FE })
    }

    #[test]
    fn a_jellyfish_is_a_counting_argument() {
        let before = four_rows_within(4);
        let after = weigh(Packed::from_digits(&before)).unwrap().digits();
        for cell in 0..81 {
            let is_victim = cell / 9 % 2 == 0 && [0, 3, 6, 8].contains(&(cell % 9));
            assert_eq!(after[cell], before[cell] ^ u32::from(is_victim), "{cell}");
        }
    }

    #[test]
    fn no_digit_of_a_solution_is_ever_too_light() {
        let (rng, mut struck) = (&mut seeded(1), 0);
        for _ in 0..10 {
            let puzzle = Generator::new().generate(rng).unwrap();
            let before = Packed::of(puzzle.board()).unwrap();
            let after = weigh(before).unwrap().digits();
            for (digits, value) in after.iter().zip(puzzle.solution().values()) {
                assert_eq!(digits >> (value - 1) & 1, 1);
            }
            struck += usize::from(after != before.digits());
        }
        assert_eq!(struck, 10);
    }

    #[test]
    fn four_rows_cannot_share_three_columns() {
        assert!(weigh(Packed::from_digits(&four_rows_within(3))).is_none());
    }
}
