//! Sets of techniques, and which of them suit a layout.

use core::fmt;
use core::iter::FusedIterator;
use core::str::FromStr;

use super::technique::{Technique, Trait};
use crate::spelling::ParseNameError;
use crate::sudoku::grid::Layout;

/// A set of [`Technique`]s. Make one from an array, a slice or an iterator.
///
/// ```
/// use pencilmark::sudoku::{Technique, TechniqueSet};
///
/// let singles = TechniqueSet::from([Technique::HiddenSingle, Technique::NakedSingle]);
/// assert_eq!(singles.with(Technique::Pointing).len(), 3);
/// assert!(!TechniqueSet::STANDARD.without(Technique::Nishio).contains(Technique::Nishio));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

const _: () = assert!(Technique::ALL.len() <= u128::BITS as usize);

impl TechniqueSet {
    /// The set with no technique.
    pub const EMPTY: Self = Self(0);
    /// The 45 techniques of the standard scale, which is all that a new tutor uses on a layout
    /// without constraints. A technique that a later version adds will not be in it, so that ratings
    /// stay as they are.
    pub const STANDARD: Self = Self::of(Technique::ALL.split_at(45).0);
    /// The techniques that read the constraints of the modern variants. A new tutor has them too,
    /// and they have no turn on a layout without constraints.
    pub const CLUES: Self = Self::of(Technique::ALL.split_at(55).0).minus(Self::STANDARD);
    pub(crate) const WITH_CLUES: Self = Self(Self::STANDARD.0 | Self::CLUES.0);

    /// The techniques that players learn today: finned fish, colouring, almost locked sets, grouped
    /// chains and more. It has the standard ones and the [`CLUES`](Self::CLUES) too, but for direct
    /// steps, aligned exclusion, and the cycles and the Forcing Chain that its own loops replace.
    ///
    /// It has a ladder of its own, in the order that people learn, and [ratings](Self::rating_of) that
    /// rise along it. Forcing steps come last. A technique that a later version adds will not be in it.
    ///
    /// ```
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::{Technique, TechniqueSet, Tutor};
    ///
    /// let grid: Grid =
    ///     ".6.....1735...7.........56....85..9.4.......8.2...64..6813...5...2......5...7...2".parse()?;
    /// let grade = Tutor::new().techniques(TechniqueSet::MODERN).rate(&grid)?;
    /// assert_eq!(grade.hardest(), Some(Technique::Skyscraper));
    /// assert!(grade.rating() < Tutor::new().rate(&grid)?.rating());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const MODERN: Self = {
        use Technique::*;
        Self::of(Technique::ALL.split_at(MutantFish as usize + 1).0).minus(Self::of(&[
            DirectPointing,
            DirectClaiming,
            DirectHiddenPair,
            DirectHiddenTriple,
            AlignedPairExclusion,
            AlignedTripleExclusion,
            XCycle,
            XyCycle,
            MixedCycle,
            ForcingChain,
        ]))
    };

    /// What a new tutor uses on `layout`, and ratings there presume: [`STANDARD`](Self::STANDARD),
    /// and [`CLUES`](Self::CLUES) if it has constraints.
    ///
    /// ```
    /// use pencilmark::sudoku::{Constraint, Layout, Technique, TechniqueSet};
    ///
    /// assert_eq!(TechniqueSet::standard_for(&Layout::CLASSIC), TechniqueSet::STANDARD);
    /// let layout = Layout::CLASSIC.with_constraints([Constraint::NonConsecutive])?;
    /// assert!(TechniqueSet::standard_for(&layout).contains(Technique::CluePair));
    /// # Ok::<(), pencilmark::sudoku::LayoutError>(())
    /// ```
    pub fn standard_for(layout: &Layout) -> Self {
        match layout.constraints() {
            [] => Self::STANDARD,
            _ => Self::WITH_CLUES,
        }
    }

    pub(crate) const fn of(techniques: &[Technique]) -> Self {
        let (mut set, mut rest) = (Self::EMPTY, techniques);
        while let [technique, later @ ..] = rest {
            (set, rest) = (set.with(*technique), later);
        }
        set
    }

    /// The one that comes first in [`Technique::ALL`], which of the standard ones is the easiest.
    pub(crate) const fn first(self) -> Option<Technique> {
        match self.is_empty() {
            true => None,
            false => Some(Technique::ALL[self.0.trailing_zeros() as usize]),
        }
    }

    /// Those of its techniques that have that trait.
    pub(crate) const fn having(self, wanted: Trait) -> Self {
        let (mut set, mut rest) = (Self::EMPTY, Technique::ALL);
        while let [technique, later @ ..] = rest {
            if self.contains(*technique) && technique.has(wanted) {
                set = set.with(*technique);
            }
            rest = later;
        }
        set
    }

    /// The same set with `technique` in it.
    #[must_use]
    pub const fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u32)
    }

    /// The same set without `technique`.
    #[must_use]
    pub const fn without(self, technique: Technique) -> Self {
        Self(self.0 & !(1 << technique as u32))
    }

    /// Whether it has `technique`.
    #[inline]
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 != 0
    }

    /// How many techniques it has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no technique.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its techniques, in the order of [`Technique::ALL`].
    pub const fn iter(self) -> Techniques {
        Techniques(self.0)
    }

    /// Those of its techniques that are sound on `layout` and have something to work on there.
    pub(crate) fn suited_to(self, layout: &Layout) -> Self {
        const FOR_CAGES: TechniqueSet = TechniqueSet::of(Technique::ALL).having(Trait::NeedsCages);
        const FOR_PLAIN: TechniqueSet =
            TechniqueSet::of(Technique::ALL).having(Trait::AssumesUniqueness);
        const FOR_CONSTRAINTS: TechniqueSet =
            TechniqueSet::of(Technique::ALL).having(Trait::NeedsConstraints);
        let unless = |is_met, those| if is_met { Self::EMPTY } else { those };
        self.minus(unless(!layout.cages().is_empty(), FOR_CAGES))
            .minus(unless(!layout.constraints().is_empty(), FOR_CONSTRAINTS))
            .minus(unless(!layout.has_extra_rules(), FOR_PLAIN))
    }

    /// Those of its techniques that `other` lacks.
    pub(crate) const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub(crate) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl IntoIterator for TechniqueSet {
    type Item = Technique;
    type IntoIter = Techniques;

    fn into_iter(self) -> Techniques {
        self.iter()
    }
}

/// The techniques of a [`TechniqueSet`], in the order of [`Technique::ALL`].
#[derive(Clone, Debug)]
pub struct Techniques(u128);

impl Techniques {
    fn take_out(&mut self, place: u32) -> Option<Technique> {
        let &technique = Technique::ALL.get(place as usize)?;
        self.0 ^= 1 << place;
        Some(technique)
    }
}

impl Iterator for Techniques {
    type Item = Technique;

    fn next(&mut self) -> Option<Technique> {
        self.take_out(self.0.trailing_zeros())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.count_ones() as usize;
        (left, Some(left))
    }
}

impl DoubleEndedIterator for Techniques {
    fn next_back(&mut self) -> Option<Technique> {
        self.take_out(self.0.checked_ilog2()?)
    }
}

impl ExactSizeIterator for Techniques {}
impl FusedIterator for Techniques {}

impl Extend<Technique> for TechniqueSet {
    fn extend<I: IntoIterator<Item = Technique>>(&mut self, techniques: I) {
        *self = techniques.into_iter().fold(*self, Self::with);
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl From<Technique> for TechniqueSet {
    fn from(technique: Technique) -> Self {
        Self::EMPTY.with(technique)
    }
}

impl<const N: usize> From<[Technique; N]> for TechniqueSet {
    fn from(techniques: [Technique; N]) -> Self {
        Self::of(&techniques)
    }
}

impl From<&[Technique]> for TechniqueSet {
    fn from(techniques: &[Technique]) -> Self {
        techniques.iter().copied().collect()
    }
}

/// Reads names with commas between them. `modern` stands for [`MODERN`](Self::MODERN). `standard` is
/// all that a new tutor has: [`STANDARD`](Self::STANDARD) and the [`CLUES`](Self::CLUES) too.
/// Beside either, a minus leaves a technique out, as in `modern,-als-xz`.
///
/// ```
/// use pencilmark::sudoku::{Technique, TechniqueSet};
///
/// assert_eq!("modern,x-cycle".parse(), Ok(TechniqueSet::MODERN.with(Technique::XCycle)));
/// ```
impl FromStr for TechniqueSet {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        const WHOLE_SETS: &str = "modern, standard";
        let (mut added, mut removed) = (Self::EMPTY, Self::EMPTY);
        let mut names_a_set = false;
        for name in text.split(',').map(str::trim) {
            let named = match name {
                it if it.eq_ignore_ascii_case("standard") => Self::WITH_CLUES,
                it if it.eq_ignore_ascii_case("modern") => Self::MODERN,
                it => Technique::from_str(it)
                    .map_err(|error| error.or_from(WHOLE_SETS))?
                    .into(),
            };
            names_a_set |= named.len() > 1;
            match name.starts_with('-') {
                true => removed.extend(named),
                false => added.extend(named),
            }
        }
        let all = Self(added.0 | removed.0);
        if names_a_set || removed.is_empty() {
            Ok(added.minus(removed))
        } else if all.minus(Self::STANDARD).is_empty() {
            // In a plain list of standard names, a hyphen has never made a difference.
            Ok(all)
        } else {
            Err(ParseNameError::new(
                text,
                "set to leave techniques out of",
                WHOLE_SETS,
            ))
        }
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for TechniqueSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter()
            .collect::<alloc::vec::Vec<_>>()
            .serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for TechniqueSet {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::vec::Vec::<Technique>::deserialize(deserializer).map(Self::from_iter)
    }
}
