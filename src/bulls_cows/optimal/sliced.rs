//! Arithmetic on bit-sliced numbers: each vector holds one bit of many numbers.

use crate::vector::{Quad, Words};

/// Where two bits read 0, 1, 2 and 3.
#[inline(always)]
pub(super) fn decode<W: Words>(low: W, high: W, zero: W) -> [W; 4] {
    let neither = zero.splat(Quad::new([!0; 4])).without(low | high);
    [neither, low.without(high), high.without(low), low & high]
}

/// A full adder: the sum and the carry.
#[inline(always)]
pub(super) fn add<W: Words>(a: W, b: W, c: W) -> (W, W) {
    (a ^ b ^ c, (a & b) | (c & (a | b)))
}

/// How many of the planes hold each guess, lowest bit first.
#[inline(always)]
pub(super) fn count<W: Words>(planes: &[W; 15]) -> [W; 4] {
    let (ones, twos) = sum_with_carries::<W, 7>(planes);
    let (twos, fours) = sum_with_carries::<W, 3>(&twos);
    let (fours, eights) = add(fours[0], fours[1], fours[2]);
    [ones, twos, fours, eights]
}

/// Adds `2 * N + 1` planes: the lowest bit of the sum, and `N` carries.
#[inline(always)]
fn sum_with_carries<W: Words, const N: usize>(planes: &[W]) -> (W, [W; N]) {
    let mut sum = planes[2 * N];
    let mut carries = [sum; N];
    for pair in 0..N {
        (sum, carries[pair]) = add(sum, planes[2 * pair], planes[2 * pair + 1]);
    }
    (sum, carries)
}

/// The highest of the numbers, found from the top bit down.
#[inline(always)]
pub(super) fn highest<W: Words>(numbers: &[W], zero: W) -> u8 {
    let (mut leaders, mut value) = (zero.splat(Quad::new([!0; 4])), 0);
    for bit in (0..numbers.len()).rev() {
        if (leaders & numbers[bit]).zero_words() != zero.zero_words() {
            leaders = leaders & numbers[bit];
            value |= 1 << bit;
        }
    }
    value
}

/// Where the numbers have this value.
#[inline(always)]
pub(super) fn equal<W: Words>(numbers: &[W], value: u8, zero: W) -> W {
    let mut equal = zero.splat(Quad::new([!0; 4]));
    for (bit, &plane) in numbers.iter().enumerate() {
        equal = match value >> bit & 1 {
            0 => equal.without(plane),
            _ => equal & plane,
        };
    }
    equal
}
