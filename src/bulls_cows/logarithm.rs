//! Base-2 logarithms in fixed point, the same on every CPU.
//!
//! The logarithm of a product is built as the sum of those of its primes. Two sums of logarithms
//! that are equal in truth are then equal here too, so equally informative guesses tie exactly.

use alloc::vec;
use alloc::vec::Vec;

/// The bits after the binary point.
pub(super) const FRACTION_BITS: u32 = 36;

/// The logarithms of `0..=most`, with 0 for that of 0.
pub(super) fn table(most: usize) -> Vec<u64> {
    let mut logs = vec![0; most + 1];
    for prime in 2..=most {
        if logs[prime] != 0 {
            continue;
        }
        let log = log2(prime as u64);
        let powers = core::iter::successors(Some(prime), |power| power.checked_mul(prime));
        for power in powers.take_while(|&power| power <= most) {
            for multiple in (power..=most).step_by(power) {
                logs[multiple] += log;
            }
        }
    }
    logs
}

/// Squaring a number doubles its logarithm, which brings the next bit before the point.
fn log2(number: u64) -> u64 {
    let mut log = u64::from(number.ilog2());
    let mut mantissa = u128::from(number << number.leading_zeros());
    for _ in 0..FRACTION_BITS {
        let square = mantissa * mantissa;
        let bit = (square >> 127) as u64;
        log = log << 1 | bit;
        mantissa = square >> (63 + bit);
    }
    log
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn logarithms_are_accurate_and_add_up_exactly() {
        let logs = table(5000);
        for (number, &log) in logs.iter().enumerate().skip(1) {
            let value = log as f64 / (1u64 << FRACTION_BITS) as f64;
            assert!((value - (number as f64).log2()).abs() < 1e-9);
        }
        assert_eq!(logs[12] + logs[35], logs[20] + logs[21]);
    }
}
