//! A weighted sum of cells, some of which must differ, and its bounds.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::sudoku::grid::{CellId, Digit, DigitSet, Geometry, HouseSet};

#[derive(Clone, Debug)]
pub(super) struct Equation {
    pub weights: Vec<i32>,
    pub total: RangeInclusive<i64>,
    /// Each gives bounds of its own.
    partitions: Vec<Partition>,
}

/// The places of the cells, in groups that have one weight and all see each other.
type Partition = Vec<Vec<usize>>;

impl Equation {
    pub fn new(
        geometry: &Geometry,
        cells: &[CellId],
        weights: Vec<i32>,
        total: &RangeInclusive<i32>,
    ) -> Self {
        let mut partitions = Vec::from([by_peers(geometry, cells, &weights)]);
        // A sum that winds through many houses may be tightest by any kind of them.
        if is_long(cells.len(), geometry) {
            let mut counts = [0; HouseSet::CAPACITY];
            let houses = |place: usize| {
                geometry
                    .house_seats(cells[place])
                    .iter()
                    .map(|it| it.group())
            };
            (0..cells.len())
                .flat_map(houses)
                .for_each(|house| counts[house] += 1);
            partitions.push(by_house(&weights, |it| {
                houses(it).max_by_key(|&house| counts[house])
            }));
            partitions.extend((0..3).map(|usual| by_house(&weights, |it| houses(it).nth(usual))));
        }
        Self {
            weights,
            total: (*total.start()).into()..=(*total.end()).into(),
            partitions,
        }
    }

    /// Keeps the digits with which the total lies between the least and the most that the other
    /// cells allow. `None` if there is no way.
    pub fn keep_within_bounds(&self, sets: &mut [DigitSet]) -> Option<()> {
        (self.partitions.iter()).try_for_each(|groups| self.keep_within(groups, sets))
    }

    fn keep_within(&self, groups: &Partition, sets: &mut [DigitSet]) -> Option<()> {
        let (mut least, mut most) = (0, 0);
        for group in groups {
            let [low, high] = self.reach(group, None, sets)?;
            (least, most) = (least + low, most + high);
        }
        for group in groups {
            let [low, high] = self.reach(group, None, sets)?;
            let mut kept = [DigitSet::EMPTY; Digit::MAX as usize];
            for (&place, kept) in group.iter().zip(&mut kept) {
                let [others_low, others_high] = self.reach(group, Some(place), sets)?;
                let from = self.total.start() - (most - high + others_high);
                let to = self.total.end() - (least - low + others_low);
                *kept = sets[place] & digits_making(self.weights[place].into(), from, to);
                (!kept.is_empty()).then_some(())?;
            }
            (group.iter().zip(kept)).for_each(|(&place, kept)| sets[place] = kept);
        }
        Some(())
    }

    /// The least and the most that a group can add, without one of its places.
    #[inline]
    fn reach(
        &self,
        group: &[usize],
        without: Option<usize>,
        sets: &[DigitSet],
    ) -> Option<[i64; 2]> {
        let members = || (group.iter().filter(|&&it| Some(it) != without)).map(|&it| sets[it]);
        let all = members().fold(DigitSet::EMPTY, |all, set| all | set);
        let (mut lows, mut highs, mut sums) = (all, all, [0, 0]);
        // Each takes the first digit from its own extreme on that no other has taken.
        for set in members() {
            let from_lowest = lows.above(set.lowest()) | lows & set.lowest();
            let to_highest = highs - highs.above(set.highest());
            if from_lowest.is_empty() || to_highest.is_empty() {
                return None;
            }
            let (low, high) = (from_lowest.lowest(), to_highest.highest());
            (lows, highs) = (lows - low, highs - high);
            sums = [
                sums[0] + i64::from(low.get()),
                sums[1] + i64::from(high.get()),
            ];
        }
        let [one, other] = sums.map(|sum| sum * i64::from(self.weights[group[0]]));
        Some([one.min(other), one.max(other)])
    }
}

/// Whether a sum of so many cells is half as long again as a house.
pub(super) fn is_long(count: usize, geometry: &Geometry) -> bool {
    2 * count > 3 * geometry.size()
}

/// Each cell joins a group whose cells it sees. Along a line, the latest is the likeliest.
fn by_peers(geometry: &Geometry, cells: &[CellId], weights: &[i32]) -> Partition {
    let mut groups = Partition::new();
    for (place, &cell) in cells.iter().enumerate() {
        let fits = |&it: &usize| weights[it] == weights[place] && geometry.sees(cells[it], cell);
        let mut latest = groups.iter_mut().rev().take(geometry.size());
        match latest.find(|group| group.iter().all(fits)) {
            Some(group) => group.push(place),
            None => groups.push([place].into()),
        }
    }
    groups
}

/// `house_of` chooses one of the houses of the cell at a place.
fn by_house(weights: &[i32], house_of: impl Fn(usize) -> Option<usize>) -> Partition {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (place, &weight) in weights.iter().enumerate() {
        groups
            .entry((house_of(place), weight))
            .or_default()
            .push(place);
    }
    groups.into_values().collect()
}

/// The digits that make from `least` to `most` when multiplied by `weight`.
#[inline]
pub(super) fn digits_making(weight: i64, least: i64, most: i64) -> DigitSet {
    let (least, most) = match weight {
        1 => (least, most),
        -1 => (-most, -least),
        2.. => (-(-least).div_euclid(weight), most.div_euclid(weight)),
        _ => (-most.div_euclid(-weight), (-least).div_euclid(-weight)),
    };
    let up_to = |value: i64| (1 << value.clamp(0, Digit::MAX.into())) - 1;
    DigitSet::from_bits(up_to(most) & !up_to(least - 1))
}
