//! Relabellings of places and symbols: those that map a set of secrets to itself, so that only one
//! guess of each class need be tried, and the one that gives a set its canonical name.
//!
//! Both start from how often each symbol stands at each place, which a relabelling only permutes.
//! Matching these counts proposes a relabelling, and the set's fingerprint confirms it. A symmetry
//! that is missed costs time, never correctness. Without a leading zero, the symbol 0 and the first
//! place stay put, so that every code is mapped to a code.

mod fingerprint;
mod profile;
mod relabeling;

use alloc::vec::Vec;
use core::array;

use super::code::Code;
use super::rules::{MAX_SYMBOLS, Rules};
use profile::Profile;
use relabeling::{fixed, inverse, unmoved};

pub(super) use fingerprint::Fingerprint;
pub(super) use relabeling::Relabeling;

/// Relabellings that map a set of secrets to itself. Guesses that they link are equally good.
pub(super) struct Symmetry {
    /// For each symbol, those that can be swapped with it and itself, as bits.
    peers: [u64; MAX_SYMBOLS],
    /// The identity, and the symmetries that move places.
    moves: Vec<Relabeling>,
    is_trivial: bool,
}

impl Symmetry {
    pub fn of(rules: Rules, set: &[Code]) -> Self {
        let profile = Profile::of(rules, set);
        let is_everything = set.len() as u64 == rules.code_count();
        let mut own = None;
        let mut keeps_set = |way: &Relabeling| {
            is_everything
                || way.fingerprint(set)
                    == *own.get_or_insert_with(|| Relabeling::identity().fingerprint(set))
        };

        let mut peers = array::from_fn(|symbol| 1 << symbol);
        for b in fixed(rules)..rules.symbols() {
            for a in fixed(rules)..b {
                let is_leader = u64::trailing_zeros(peers[a]) == a as u32;
                if is_leader
                    && profile.counts[a] == profile.counts[b]
                    && keeps_set(&Relabeling::swapping(a, b))
                {
                    let class = peers[a] | 1 << b;
                    (a..b + 1)
                        .filter(|s| class >> s & 1 == 1)
                        .for_each(|s| peers[s] = class);
                    break;
                }
            }
        }

        let (own_order, own_hashes) = profile.rank_symbols(&unmoved());
        let mut moves: Vec<_> = [Relabeling::identity()].into();
        for &places in &profile.place_orders(set.len()) {
            let (order, hashes) = profile.rank_symbols(&places);
            let symbols = inverse(rules, &order).map(|rank| own_order[usize::from(rank)]);
            let way = Relabeling { places, symbols };
            if hashes == own_hashes && keeps_set(&way) {
                moves.push(way);
            }
        }
        let is_trivial = moves.len() == 1 && peers.iter().all(|class| class.is_power_of_two());
        Self {
            peers,
            moves,
            is_trivial,
        }
    }

    /// False only if a lower guess is known to be equivalent, so the lowest of each class passes.
    #[inline]
    pub fn is_lowest(&self, guess: &Code) -> bool {
        self.is_trivial || self.moves.iter().all(|way| !self.lowers(way, guess))
    }

    /// Whether the image is lower once each symbol is renamed to its lowest peer not yet taken.
    fn lowers(&self, way: &Relabeling, guess: &Code) -> bool {
        let mut names = [u8::MAX; MAX_SYMBOLS];
        let mut taken = 0u64;
        for (symbol, &original) in way.image(guess).zip(guess.symbols()) {
            let name = &mut names[usize::from(symbol)];
            if *name == u8::MAX {
                *name = (self.peers[usize::from(symbol)] & !taken).trailing_zeros() as u8;
                taken |= 1 << *name;
            }
            if *name != original {
                return *name < original;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::{String, ToString};

    fn after(rules: Rules, guess: &str, score: &str) -> Vec<Code> {
        let (guess, score) = (rules.parse(guess).unwrap(), score.parse().unwrap());
        rules.codes().filter(|c| c.judge(&guess) == score).collect()
    }

    fn classes(rules: Rules, set: &[Code]) -> Vec<String> {
        let symmetry = Symmetry::of(rules, set);
        let lowest = rules.codes().filter(|guess| symmetry.is_lowest(guess));
        lowest.map(|guess| guess.to_string()).collect()
    }

    #[test]
    fn one_opening_of_each_class_is_left() {
        let openings = |rules: Rules| classes(rules, &rules.codes().collect::<Vec<_>>());
        assert_eq!(openings(Rules::MOO), ["0123"]);
        assert_eq!(openings(Rules::DEFAULT), ["1023", "1234"]);
        let patterns = ["1111", "1112", "1122", "1123", "1234"];
        assert_eq!(openings(Rules::MASTERMIND), patterns);
    }

    #[test]
    fn moo_has_twenty_classes_of_second_guess() {
        let set = after(Rules::MOO, "0123", "0 1");
        assert_eq!(classes(Rules::MOO, &set).len(), 20);
    }

    #[test]
    fn only_relabelled_sets_share_a_canonical_name() {
        let name = |rules, guess| Fingerprint::canonical(rules, &after(rules, guess, "1 1"));
        assert_eq!(name(Rules::MOO, "0123"), name(Rules::MOO, "7391"));
        assert_eq!(name(Rules::DEFAULT, "1023"), name(Rules::DEFAULT, "7390"));
        assert_ne!(name(Rules::DEFAULT, "1023"), name(Rules::DEFAULT, "7391"));
    }
}
