//! Relabellings of places and symbols: those that map a set of secrets to itself, so that only one
//! guess of each class need be tried, and the one that gives a set its canonical name.
//!
//! Both start from how often each symbol stands at each place, which a relabelling only permutes.
//! Matching these counts proposes a relabelling, and the set's fingerprint confirms it. A symmetry
//! that is missed costs time, never correctness. Without a leading zero, the symbol 0 and the first
//! place stay put, so that every code is mapped to a code.

use alloc::vec::Vec;
use core::array;

use super::code::Code;
use super::rules::{MAX_LENGTH, MAX_SYMBOLS, Rules};

/// With more orders of the places than this, only swaps of two places are tried.
const MOST_ORDERS: usize = 120;
/// The same, for the number of orders times the size of the set.
const MOST_IMAGES: usize = 1 << 20;

type Places = [u8; MAX_LENGTH];
type Symbols = [u8; MAX_SYMBOLS];

/// Names a set of codes by the sum of a 128-bit hash of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fingerprint(pub [u64; 2]);

impl Fingerprint {
    /// The fingerprint of the set that holds this code alone.
    pub fn of_code(code: &Code) -> Self {
        Self::of_number(pack(code.symbols().iter().copied()))
    }

    #[inline]
    pub fn of_number(number: u64) -> Self {
        Self([0x9E37_79B9_7F4A_7C15, 0x3C6E_F372_FE94_F82A].map(|salt| mix(number ^ salt)))
    }

    /// The fingerprint of the union of two disjoint sets.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        Self([0, 1].map(|half| self.0[half].wrapping_add(other.0[half])))
    }

    /// A name that a set shares with its relabellings, all but a few, and with no other set.
    pub fn canonical(rules: Rules, set: &[Code]) -> Self {
        let profile = Profile::of(rules, set);
        let mut places = unmoved();
        let signatures = profile.place_signatures();
        places[fixed(rules)..rules.length()].sort_by_key(|&place| signatures[usize::from(place)]);
        let symbols = inverse(rules, &profile.rank_symbols(&places).0);
        Relabeling { places, symbols }.fingerprint(set)
    }
}

/// Stafford's 13th variant of the MurmurHash3 finaliser: each bit in affects each bit out.
#[inline]
fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// A number that orders codes as they order themselves.
#[inline]
fn pack(symbols: impl Iterator<Item = u8>) -> u64 {
    symbols.fold(0, |packed, symbol| packed << 6 | u64::from(symbol))
}

fn unmoved<const N: usize>() -> [u8; N] {
    array::from_fn(|index| index as u8)
}

fn inverse(rules: Rules, order: &Symbols) -> Symbols {
    let mut ranks = unmoved();
    for (rank, &symbol) in order[..rules.symbols()].iter().enumerate() {
        ranks[usize::from(symbol)] = rank as u8;
    }
    ranks
}

/// How many places at the start, and how many of the lowest symbols, must not move.
fn fixed(rules: Rules) -> usize {
    usize::from(!rules.leading_zero())
}

/// Place `i` of the image takes the symbol from `places[i]`, renamed through `symbols`.
pub(super) struct Relabeling {
    places: Places,
    symbols: Symbols,
}

impl Relabeling {
    fn identity() -> Self {
        let (places, symbols) = (unmoved(), unmoved());
        Self { places, symbols }
    }

    /// A relabelling that maps codes to codes, and `from` to `to` if it can. Of symbols that
    /// repeat, it matches only one.
    pub fn between(from: &Code, to: &Code) -> Self {
        let rules = from.rules();
        let is_fixed = |symbol: u8| usize::from(symbol) < fixed(rules);
        let by_role = |code: &Code| {
            let (symbols, mut places) = (code.symbols(), unmoved::<MAX_LENGTH>());
            places[fixed(rules)..rules.length()].sort_by_key(|&place| {
                let symbol = symbols[usize::from(place)];
                (
                    is_fixed(symbol),
                    symbols.iter().filter(|&&s| s == symbol).count(),
                )
            });
            places.into_iter().take(rules.length()).map(usize::from)
        };
        let mut way = Self::identity();
        for (source, target) in by_role(from).zip(by_role(to)) {
            way.places[target] = source as u8;
            let (old, new) = (from.symbols()[source], to.symbols()[target]);
            if !is_fixed(old) && !is_fixed(new) {
                let holder = inverse(rules, &way.symbols)[usize::from(new)];
                way.symbols.swap(old.into(), holder.into());
            }
        }
        way
    }

    pub fn apply(&self, code: &Code) -> Code {
        let mut image = self.image(code);
        Code::trusted(code.rules(), array::from_fn(|_| image.next().unwrap_or(0)))
    }

    #[inline]
    fn image(&self, code: &Code) -> impl Iterator<Item = u8> {
        let code = code.symbols();
        let places = self.places[..code.len()].iter();
        places.map(|&place| self.symbols[usize::from(code[usize::from(place)])])
    }

    fn fingerprint(&self, set: &[Code]) -> Fingerprint {
        let images = set.iter().map(|code| pack(self.image(code)));
        (images.map(Fingerprint::of_number)).fold(Fingerprint::default(), Fingerprint::join)
    }
}

/// How often each symbol stands at each place of a set.
struct Profile {
    rules: Rules,
    counts: [[u32; MAX_LENGTH]; MAX_SYMBOLS],
}

impl Profile {
    fn of(rules: Rules, set: &[Code]) -> Self {
        let mut counts = [[0; MAX_LENGTH]; MAX_SYMBOLS];
        for code in set {
            for (place, &symbol) in code.symbols().iter().enumerate() {
                counts[usize::from(symbol)][place] += 1;
            }
        }
        Self { rules, counts }
    }

    /// A hash for each place that doesn't depend on the names of the symbols.
    fn place_signatures(&self) -> [u64; MAX_LENGTH] {
        let mut signatures = [0u64; MAX_LENGTH];
        for counts in &self.counts[..self.rules.symbols()] {
            let total = u64::from(counts.iter().sum::<u32>());
            for (signature, &count) in signatures.iter_mut().zip(&counts[..self.rules.length()]) {
                *signature = signature.wrapping_add(mix(total << 32 | u64::from(count)));
            }
        }
        signatures
    }

    /// The symbols sorted by a hash of their counts at these places, and the hashes in that order.
    fn rank_symbols(&self, places: &Places) -> (Symbols, [u64; MAX_SYMBOLS]) {
        let (length, symbols) = (self.rules.length(), self.rules.symbols());
        let mut keys = [0; MAX_SYMBOLS];
        for (symbol, counts) in self.counts[..symbols].iter().enumerate() {
            let counts = places[..length].iter().map(|&p| counts[usize::from(p)]);
            let hash = counts.fold(0u64, |hash, count| {
                (hash ^ u64::from(count)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
            });
            keys[symbol] = hash << 8 | symbol as u64;
        }
        keys[fixed(self.rules)..symbols].sort_unstable();
        (keys.map(|key| key as u8), keys.map(|key| key >> 8))
    }

    /// Orders of the places, other than their own, that might belong to a symmetry.
    fn place_orders(&self, set_size: usize) -> Vec<Places> {
        let signatures = self.place_signatures();
        let first = fixed(self.rules);
        let alike = |b: usize| (first..b).filter(move |&a| signatures[a] == signatures[b]);
        let movable = first..self.rules.length();
        let count: usize = movable.clone().map(|b| alike(b).count() + 1).product();
        let all = count <= MOST_ORDERS && count * set_size <= MOST_IMAGES;
        let mut orders: Vec<Places> = [unmoved()].into();
        for b in movable {
            let known = if all { orders.len() } else { 1 };
            for (a, index) in alike(b).flat_map(|a| (0..known).map(move |index| (a, index))) {
                let mut order = orders[index];
                order.swap(a, b);
                orders.push(order);
            }
        }
        orders.split_off(1)
    }
}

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
        let own = core::cell::LazyCell::new(|| Relabeling::identity().fingerprint(set));
        let keeps_set = |relabeling: &Relabeling| relabeling.fingerprint(set) == *own;

        let mut peers = array::from_fn(|symbol| 1 << symbol);
        for b in fixed(rules)..rules.symbols() {
            let leaders = (fixed(rules)..b).filter(|&a| u64::trailing_zeros(peers[a]) == a as u32);
            let mut alike = leaders.filter(|&a| profile.counts[a] == profile.counts[b]);
            if let Some(a) = alike.find(|&a| {
                let mut swap = Relabeling::identity();
                swap.symbols.swap(a, b);
                keeps_set(&swap)
            }) {
                let class = peers[a] | 1 << b;
                (a..=b)
                    .filter(|s| class >> s & 1 == 1)
                    .for_each(|s| peers[s] = class);
            }
        }

        let (own_order, own_hashes) = profile.rank_symbols(&unmoved());
        let proposed = profile
            .place_orders(set.len())
            .into_iter()
            .filter_map(|places| {
                let (order, hashes) = profile.rank_symbols(&places);
                let symbols = inverse(rules, &order).map(|rank| own_order[usize::from(rank)]);
                (hashes == own_hashes).then_some(Relabeling { places, symbols })
            });
        let mut moves: Vec<_> = [Relabeling::identity()].into();
        moves.extend(proposed.filter(keeps_set));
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
