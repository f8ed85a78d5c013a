//! Every width of vector is compared with plain integers.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{MOST_QUADS, Quad, Words, WordsJob};
use crate::vector::Cpu;

type Groups = [[u32; 4]; MOST_QUADS];

struct CompareWithIntegers(Groups, Groups);

impl WordsJob for CompareWithIntegers {
    type Output = ();

    fn run<W: Words>(self, zero: W) {
        let load = |groups: Groups| {
            let mut vector = zero;
            for (quad, words) in vector.quads_mut().iter_mut().zip(groups) {
                *quad = Quad::new(words);
            }
            vector
        };
        let (left, right) = (load(self.0), load(self.1));
        let halves = zero.splat(Quad::new([0x7FFF_7FFF; 4]));
        for group in 0..W::QUADS {
            let (a, b) = (self.0[group], self.1[group]);
            let check = |vector: W, expected: &dyn Fn(u32, u32) -> u32| {
                let expected = [0, 1, 2, 3].map(|word| expected(a[word], b[word]));
                assert_eq!(vector.quads()[group].words(), expected);
            };
            check(left & right, &|a, b| a & b);
            check(left | right, &|a, b| a | b);
            check(left ^ right, &|a, b| a ^ b);
            check(left + right, &u32::wrapping_add);
            check(left - right, &u32::wrapping_sub);
            check(left << 10, &|a, _| a << 10);
            check(left >> 9, &|a, _| a >> 9);
            check(left.without(right), &|a, b| a & !b);
            check(left.splat(Quad::new(b)), &|_, b| b);
            check((left & halves).max_halves(right & halves), &|a, b| {
                (a & 0x7FFF_0000).max(b & 0x7FFF_0000) | (a & 0x7FFF).max(b & 0x7FFF)
            });
            let rotated = left.rotate_three().quads()[group].words();
            assert_eq!(rotated, [a[1], a[2], a[0], a[3]]);
            for (word, value) in a.into_iter().enumerate() {
                assert_eq!(left.zero_words() >> (4 * group + word) & 1 == 1, value == 0);
            }
        }
    }
}

fn groups() -> impl Strategy<Value = Groups> {
    prop::array::uniform4(prop::array::uniform4(prop_oneof![Just(0), any::<u32>()]))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn each_operation_equals_its_definition(left in groups(), right in groups()) {
        for cpu in Cpu::available() {
            cpu.run_widest(CompareWithIntegers(left, right));
        }
    }
}
