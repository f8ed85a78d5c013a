//! Seeded randomness is part of the stability promise.

mod support;

use pencilmark::rand::Rng;

#[test]
fn a_seed_and_a_stream_give_the_same_bits_for_good() {
    assert_eq!(pencilmark::seeded(7).next_u64(), 2910824217569608635);
    assert_eq!(
        pencilmark::seeded_stream(7, 3).next_u64(),
        3348856302973006449
    );
}
