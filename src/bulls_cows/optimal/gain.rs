//! The search's hottest question: into how many parts can any guess split this set?
//!
//! A guess's **gain** is the number of different losing scores that it can get, plus two if it can
//! win. After it, one secret of each part can be hit with the second guess and the rest need three
//! or more, so `n` secrets cost at least `3n - gain`.
//!
//! The scores are kept bit-sliced, 512 guesses to a plane and four planes to a score:
//!
//! ```text
//! guess     0 1 2 3 … 511
//! plane 0   1 0 0 1         guess 0 scores id 5, guess 1 id 2, …
//! plane 1   0 1 0 1
//! plane 2   1 0 0 0
//! plane 3   0 0 1 0
//! ```
//!
//! Decoding the planes gives, for each score, the guesses that get it from this secret. Those are
//! united over the set, and adders that work on whole planes count the scores of all guesses at
//! once. Four planes hold a page of 15 scores and a mark for "not on this page"; codes of up to
//! four places need one page.

use alloc::vec::Vec;
use core::array;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::table::Row;
use crate::bulls_cows::lanes::{LANES, Lanes};
use crate::bulls_cows::rules::Rules;
use crate::vector::Cpu;

/// Blocks of guesses to a plane.
const WORDS: usize = 8;
/// Scores to a page.
const PAGE: usize = 15;
/// Enough to count every score of the longest code.
const GAIN_BITS: usize = 7;

/// A bit for each of 512 guesses.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Plane([u64; WORDS]);

macro_rules! bitwise {
    ($($trait:ident $method:ident),+) => {$(
        impl $trait for Plane {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for word in 0..WORDS {
                    self.0[word] = self.0[word].$method(other.0[word]);
                }
                self
            }
        }
    )+};
}
bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Plane {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([u64::MAX; WORDS])
    }
}

impl Plane {
    const EMPTY: Self = Self([0; WORDS]);

    #[inline(always)]
    fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }
}

pub(super) struct GainTable {
    /// By secret, then by stretch of 512 guesses, then by page.
    planes: Vec<[Plane; 4]>,
    stretches: usize,
    pages: usize,
    /// Where the winning score is on the last page.
    win: usize,
}

impl GainTable {
    /// Slices rows of `row_length` blocks of score ids.
    pub fn new(rules: Rules, scores: &[Lanes], row_length: usize, cpu: Cpu) -> Self {
        let win = usize::from(rules.winning_score().id());
        let (stretches, pages) = (row_length.div_ceil(WORDS), win / PAGE + 1);
        let mut planes = Vec::with_capacity(scores.len() / row_length * stretches * pages);
        cpu.vectorize(
            #[inline(always)]
            || {
                for stretch in scores.chunks(row_length).flat_map(|row| row.chunks(WORDS)) {
                    for page in 0..pages {
                        planes.push(slice(stretch, (page * PAGE) as u8));
                    }
                }
            },
        );
        Self {
            planes,
            stretches,
            pages,
            win: win % PAGE,
        }
    }

    /// The steps that [`most`](Self::most) takes for each secret.
    pub fn steps(&self) -> usize {
        self.stretches * self.pages
    }

    /// The highest gain of any guess.
    pub fn most(&self, set: &[Row], cpu: Cpu) -> u8 {
        cpu.vectorize(
            #[inline(always)]
            || {
                let mut most = 0;
                for stretch in 0..self.stretches {
                    most = most.max(highest(&self.gains(set, stretch)));
                }
                most
            },
        )
    }

    /// The gains of a stretch of guesses, lowest bit first.
    #[inline(always)]
    fn gains(&self, set: &[Row], stretch: usize) -> [Plane; GAIN_BITS] {
        let mut gains = [Plane::EMPTY; GAIN_BITS];
        for page in 0..self.pages {
            let mut seen = self.seen(set, stretch * self.pages + page);
            if page + 1 == self.pages {
                // The id before the winning one never occurs, so the win can count twice.
                seen[self.win - 1] = seen[self.win];
            }
            let (count, mut carry) = (count(&seen), Plane::EMPTY);
            for (bit, sum) in gains.iter_mut().enumerate() {
                let addend = if bit < 4 { count[bit] } else { Plane::EMPTY };
                (*sum, carry) = add(*sum, addend, carry);
            }
        }
        gains
    }

    /// For each score of a page, the guesses that get it from some secret.
    #[inline(always)]
    fn seen(&self, set: &[Row], column: usize) -> [Plane; PAGE] {
        let mut seen = [Plane::EMPTY; PAGE];
        for &secret in set {
            let [a, b, c, d] = self.planes[usize::from(secret) * self.steps() + column];
            let low = [!a & !b, a & !b, !a & b, a & b];
            let high = [!c & !d, c & !d, !c & d, c & d];
            for id in 0..PAGE {
                seen[id] = seen[id] | (low[id % 4] & high[id / 4]);
            }
        }
        seen
    }
}

/// The four planes of the page that starts at id `first`. The order of guesses within a plane
/// doesn't matter, so block `b` simply takes bit `b` of every byte.
#[inline(always)]
fn slice(blocks: &[Lanes], first: u8) -> [Plane; 4] {
    let mut bytes = [Lanes::ZERO; 4];
    for index in 0..WORDS {
        let block = &blocks[index.min(blocks.len() - 1)];
        for (bit, plane) in bytes.iter_mut().enumerate() {
            for lane in 0..LANES {
                let id = block.0[lane].wrapping_sub(first).min(PAGE as u8);
                plane.0[lane] = plane.0[lane] << 1 | (id >> bit & 1);
            }
        }
    }
    bytes.map(|plane| {
        let (words, _) = plane.0.as_chunks();
        Plane(array::from_fn(|word| u64::from_le_bytes(words[word])))
    })
}

/// A full adder: the sum and the carry.
#[inline(always)]
fn add(a: Plane, b: Plane, c: Plane) -> (Plane, Plane) {
    (a ^ b ^ c, (a & b) | (c & (a | b)))
}

/// How many of the planes hold each guess, lowest bit first.
#[inline(always)]
fn count(planes: &[Plane; PAGE]) -> [Plane; 4] {
    let (ones, twos) = sum_with_carries::<7>(planes);
    let (twos, fours) = sum_with_carries::<3>(&twos);
    let (fours, eights) = add(fours[0], fours[1], fours[2]);
    [ones, twos, fours, eights]
}

/// Adds `2 * N + 1` planes: the lowest bit of the sum, and `N` carries.
#[inline(always)]
fn sum_with_carries<const N: usize>(planes: &[Plane]) -> (Plane, [Plane; N]) {
    let (mut sum, mut carries) = (planes[2 * N], [Plane::EMPTY; N]);
    for pair in 0..N {
        (sum, carries[pair]) = add(sum, planes[2 * pair], planes[2 * pair + 1]);
    }
    (sum, carries)
}

/// The highest of the numbers, found from the top bit down.
#[inline(always)]
fn highest(numbers: &[Plane; GAIN_BITS]) -> u8 {
    let (mut leaders, mut value) = (!Plane::EMPTY, 0);
    for bit in (0..GAIN_BITS).rev() {
        if (leaders & numbers[bit]).any() {
            leaders = leaders & numbers[bit];
            value |= 1 << bit;
        }
    }
    value
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use super::super::table::Table;
    use super::*;
    use crate::bulls_cows::Code;

    #[test]
    fn every_instruction_set_finds_the_highest_gain() {
        let repeats = |length, symbols| {
            let builder = Rules::builder().length(length).symbols(symbols);
            builder.repeats(true).build().unwrap()
        };
        let long = Rules::builder().length(10).symbols(2).repeats(true);
        let all = [repeats(1, 9), repeats(4, 6), repeats(5, 4), repeats(7, 3)];
        for rules in all.into_iter().chain(long.build()) {
            let codes: Vec<Code> = rules.codes().collect();
            for cpu in Cpu::available() {
                let table = Table::new(&codes, codes.clone(), cpu).unwrap();
                for step in [3, 7, 41, 97, 301] {
                    let set: Vec<Code> = codes.iter().copied().step_by(step).collect();
                    let gain = |guess: &Code| {
                        let scores: BTreeSet<_> = set.iter().map(|s| s.judge(guess)).collect();
                        scores.len() + usize::from(set.contains(guess))
                    };
                    let most = table.gains.most(&table.rows(&set), cpu);
                    assert_eq!(Some(usize::from(most)), codes.iter().map(gain).max());
                }
            }
        }
    }
}
