//! A weighted sum of cells, some of which must differ, and its bounds.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::sudoku::grid::{CellId, Digit, DigitSet, Geometry};

#[derive(Clone, Debug)]
pub(super) struct Equation {
    pub weights: Vec<i32>,
    pub total: RangeInclusive<i64>,
    /// The places of the cells, in groups that have one weight and all see each other.
    groups: Vec<Vec<usize>>,
}

impl Equation {
    pub fn new(
        geometry: &Geometry,
        cells: &[CellId],
        weights: Vec<i32>,
        total: &RangeInclusive<i32>,
    ) -> Self {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (place, &cell) in cells.iter().enumerate() {
            let fits =
                |&it: &usize| weights[it] == weights[place] && geometry.sees(cells[it], cell);
            // Along a line, the latest group is the likeliest.
            let mut latest = groups.iter_mut().rev().take(geometry.size());
            match latest.find(|group| group.iter().all(fits)) {
                Some(group) => group.push(place),
                None => groups.push([place].into()),
            }
        }
        Self {
            weights,
            total: (*total.start()).into()..=(*total.end()).into(),
            groups,
        }
    }

    /// Keeps the digits with which the total lies between the least and the most that the other
    /// cells allow. `None` if there is no way.
    pub fn keep_within_bounds(&self, sets: &mut [DigitSet]) -> Option<()> {
        let (mut least, mut most) = (0, 0);
        for group in &self.groups {
            let [low, high] = self.reach(group, None, sets)?;
            (least, most) = (least + low, most + high);
        }
        for group in &self.groups {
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
