//! The two orders of the techniques, and what a step is rated in each.
//!
//! The modern scale is the standard one with the newer techniques fitted in, and with a few others
//! moved to where people learn them.

use core::ops::RangeInclusive;

use super::Technique::{self, *};
use super::chains::simple;
use super::flow::Flow;
use super::ladder::Rung;
use super::scan::{Finding, Scan};
use super::techniques::*;
use super::{Rating, TechniqueSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Scale {
    Standard,
    Modern,
}

/// The techniques that the modern ladder rates or seeks in its own way. Each has one rating there.
pub(super) const MOVED: [Rung; 14] = [
    rung(HiddenPair, 31, subsets::hidden::<2>),
    rung(NakedTriple, 32, subsets::naked::<3>),
    rung(HiddenTriple, 33, subsets::hidden::<3>),
    rung(XWing, 34, fish::find::<2>),
    rung(Skyscraper, 35, |scan| two_links::find(scan, Skyscraper)),
    rung(TwoStringKite, 36, |scan| {
        two_links::find(scan, TwoStringKite)
    }),
    rung(TurbotFish, 37, |scan| two_links::find(scan, TurbotFish)),
    rung(WWing, 43, w_wing::find),
    rung(UniqueRectangle, 45, unique_rectangle::find),
    rung(BivalueUniversalGrave, 47, grave::find),
    rung(HiddenQuad, 51, subsets::hidden::<4>),
    rung(UniqueLoop, 59, |scan| {
        only(scan, UniqueLoop.into(), unique_loops::find)
    }),
    rung(XChain, 60, inference_chains::on_one_digit),
    rung(XyChain, 61, inference_chains::through_pairs),
];

/// What is left of the standard search for simple chains. [`TechniqueSet::MODERN`] has none of it.
pub(super) const OLDER_CHAINS: Rung = Rung {
    techniques: TechniqueSet::of(&[XCycle, XyCycle, MixedCycle, ForcingChain]),
    rating: XCycle.rating(),
    search: |scan| only(scan, OLDER_CHAINS.techniques, simple::find),
};

const fn rung(technique: Technique, tenths: u8, search: fn(&mut Scan<'_>) -> Flow) -> Rung {
    Rung {
        techniques: TechniqueSet::EMPTY.with(technique),
        rating: Rating::from_tenths(tenths),
        search,
    }
}

/// Runs a search for just some of the techniques that it finds.
fn only(scan: &mut Scan<'_>, wanted: TechniqueSet, search: fn(&mut Scan<'_>) -> Flow) -> Flow {
    scan.allowed = scan.allowed.minus(scan.allowed.minus(wanted));
    search(scan)
}

impl Scale {
    /// That of a tutor with these techniques.
    pub const fn of(techniques: TechniqueSet) -> Self {
        match techniques.minus(TechniqueSet::WITH_CLUES).is_empty() {
            true => Self::Standard,
            false => Self::Modern,
        }
    }

    /// The techniques that its ratings presume.
    pub const fn techniques(self) -> TechniqueSet {
        match self {
            Self::Standard => TechniqueSet::WITH_CLUES,
            Self::Modern => TechniqueSet::MODERN,
        }
    }

    /// The ratings of a technique's steps on a grid of everyday size.
    pub fn ratings(self, technique: Technique) -> RangeInclusive<Rating> {
        match self.moved(technique) {
            Some(rating) => rating..=rating,
            None => technique.rating()..=technique.highest_rating(),
        }
    }

    /// `finding` with the rating that it has on this scale.
    #[inline]
    pub(super) fn rate<'a>(self, finding: &Finding<'a>) -> Finding<'a> {
        let rating = self.moved(finding.technique).unwrap_or(finding.rating);
        Finding { rating, ..*finding }
    }

    #[inline]
    fn moved(self, technique: Technique) -> Option<Rating> {
        let moved: &[Rung] = match self {
            Self::Standard => &[],
            Self::Modern => &MOVED,
        };
        Some(
            moved
                .iter()
                .find(|it| it.techniques.contains(technique))?
                .rating,
        )
    }
}

impl TechniqueSet {
    /// The lowest rating that a tutor with these techniques gives a step of `technique`. It is
    /// [`Technique::rating`], but for the few that the [modern](Self::MODERN) ladder has elsewhere.
    ///
    /// ```
    /// use pencilmark::sudoku::{Technique, TechniqueSet};
    ///
    /// assert_eq!(TechniqueSet::STANDARD.rating_of(Technique::Skyscraper).to_string(), "6.6");
    /// assert_eq!(TechniqueSet::MODERN.rating_of(Technique::Skyscraper).to_string(), "3.5");
    /// ```
    pub fn rating_of(self, technique: Technique) -> Rating {
        *Scale::of(self).ratings(technique).start()
    }
}
