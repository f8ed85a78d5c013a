//! What a 4x4 puzzle can be. Going through all of them shows it, and the tests repeat that.

use super::source::GridSource;
use crate::sudoku::grid::{ExtraRule, Layout};
use crate::sudoku::logic::Technique::*;
use crate::sudoku::logic::{Difficulty, Rating, Scale, TechniqueSet};

/// Bounds on the steps that the tutor takes in any puzzle of a kind.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub highest: Rating,
    pub techniques: TechniqueSet,
}

impl Bounds {
    const ANY: Self = Self {
        highest: Rating::MAX,
        techniques: TechniqueSet::WITH_CLUES,
    };
    /// With or without diagonals and windows.
    const BOXES: Self = Self {
        highest: *Difficulty::Easy.ratings().end(),
        techniques: TechniqueSet::of(&[FullHouse, HiddenSingle]),
    };
    const JIGSAW: Self = Self {
        highest: XyCycle.rating(),
        techniques: TechniqueSet::of(&[
            FullHouse,
            HiddenSingle,
            DirectPointing,
            DirectHiddenPair,
            Pointing,
            Claiming,
            NakedPair,
            XyWing,
            XyzWing,
            UniqueRectangle,
            UniqueLoop,
            BivalueUniversalGrave,
            AlignedPairExclusion,
            XyCycle,
        ]),
    };
    const X_JIGSAW: Self = Self {
        highest: XCycle.rating(),
        techniques: TechniqueSet::of(&[
            FullHouse,
            HiddenSingle,
            DirectPointing,
            DirectClaiming,
            DirectHiddenPair,
            Pointing,
            Claiming,
            NakedPair,
            XyWing,
            XyzWing,
            AlignedPairExclusion,
            XCycle,
        ]),
    };
    /// With no givens.
    const KILLER: Self = Self {
        highest: Rating::from_tenths(35),
        ..Self::ANY
    };

    /// The same on `scale`. Past singles, none are known for the modern one.
    pub fn on(self, scale: Scale) -> Self {
        match scale {
            Scale::Modern if self.highest > Self::BOXES.highest => Self {
                techniques: TechniqueSet::MODERN,
                ..Self::ANY
            },
            _ => self,
        }
    }

    /// The bounds for `source`, whose puzzles are like `layout`. None are known for a larger grid, or
    /// for regions or cages of the caller's own.
    pub fn of(source: &GridSource, layout: &Layout, asks_for_givens: bool) -> Self {
        if layout.size() > 4 {
            return Self::ANY;
        }
        let has_boxes = layout.box_shape().is_some();
        let plain = match (has_boxes, source.draws_regions) {
            (true, _) => Self::BOXES,
            (false, true) if layout.has_diagonals() => Self::X_JIGSAW,
            (false, true) => Self::JIGSAW,
            (false, false) => Self::ANY,
        };
        layout.extra_rules().fold(plain, |bounds, rule| match rule {
            ExtraRule::Diagonals | ExtraRule::Windows => bounds,
            ExtraRule::Cages(_) if has_boxes && source.draws_cages && !asks_for_givens => {
                Self::KILLER
            }
            ExtraRule::Cages(_) | ExtraRule::Constraints(..) => Self::ANY,
        })
    }
}
