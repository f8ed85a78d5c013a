//! What the modern techniques share. Each part is worked out when it is first asked for, and then
//! serves every search of that position.

mod digit_map;
mod placements;
mod sets;
mod spots;

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::flow::Halt;
use super::scan::Scan;
use crate::sudoku::grid::Digit;
pub(super) use digit_map::{DigitMap, Group};
pub(super) use sets::{Set, Subset};
pub(super) use spots::Spots;

#[derive(Default)]
pub(super) struct Survey {
    maps: OnceCell<Vec<DigitMap>>,
    subsets: OnceCell<Vec<Vec<Subset>>>,
    sets: OnceCell<Vec<Set>>,
}

impl<'a> Scan<'a> {
    /// The map of each digit.
    pub fn maps(&self) -> &'a [DigitMap] {
        let digits = self.position.geometry.digits().iter();
        let map = |digit| DigitMap::new(self.position, digit);
        self.survey.maps.get_or_init(|| digits.map(map).collect())
    }

    pub fn map(&self, digit: Digit) -> &'a DigitMap {
        &self.maps()[digit.index()]
    }

    /// The maps on which a pattern of one digit may strike something out.
    pub fn suspect_maps(&self) -> Result<Vec<&'a DigitMap>, Halt> {
        self.meter.spend(self.position.marks.blanks() as u64)?;
        let is_suspect =
            |map: &&DigitMap| self.scope.digits.contains(map.digit) && !map.suspects().is_empty();
        Ok(self.maps().iter().filter(is_suspect).collect())
    }

    /// For each house, its blanks in groups that have one or two more candidates than cells.
    pub fn subsets(&self) -> Result<&'a [Vec<Subset>], Halt> {
        if let Some(subsets) = self.survey.subsets.get() {
            return Ok(subsets);
        }
        let subsets = sets::subsets(self.position, self.meter)?;
        Ok(self.survey.subsets.get_or_init(|| subsets))
    }

    /// The almost locked sets, from the smallest.
    pub fn sets(&self) -> Result<&'a [Set], Halt> {
        let subsets = self.subsets()?;
        Ok((self.survey.sets).get_or_init(|| Set::all(self.position, self.maps(), subsets)))
    }
}
