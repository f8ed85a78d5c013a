//! The order in which the techniques are tried.

use super::chains::{dynamic, forcing, simple};
use super::flow::Flow;
use super::scan::Scan;
use super::techniques::*;
use super::{Rating, Technique, TechniqueSet, Trait};
use crate::sudoku::grid::Layout;

/// One search, which may find steps of several techniques.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rung {
    pub techniques: TechniqueSet,
    /// The lowest rating of its steps.
    pub rating: Rating,
    pub search: fn(&mut Scan<'_>) -> Flow,
}

/// An order of techniques.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ladder {
    /// From the easiest.
    pub rungs: &'static [Rung],
    /// The techniques that its ratings presume. It may have rungs for others too, which a tutor
    /// passes over unless it is asked to use them.
    pub scale: TechniqueSet,
}

/// Lists the searches in the table of techniques.
macro_rules! rungs {
    ($($(#[$attribute:meta])* $technique:ident $name:literal $ratings:tt $traits:tt
        [$($tenths:literal => $search:expr $(; also $($other:ident)+)?),*],)*) => {
        [$($(Rung {
            techniques: TechniqueSet::of(&[Technique::$technique $($(, Technique::$other)+)?]),
            rating: Rating::from_tenths($tenths),
            search: $search,
        },)*)*]
    };
}

/// Every search of the table, by rising rating as in Sudoku Explainer.
const RUNGS: &[Rung] = &by_rating(table_of_techniques!(rungs));

impl Ladder {
    const WITH_CLUES: Self = Self {
        rungs: RUNGS,
        scale: TechniqueSet::WITH_CLUES,
    };
    /// It lacks the rungs that need constraints, since even passing over them takes time.
    const PLAIN: Self = Self {
        rungs: PLAIN_FIRST.0.split_at(PLAIN_FIRST.1).0,
        scale: TechniqueSet::STANDARD,
    };

    pub fn of(layout: &Layout) -> Self {
        match layout.constraints() {
            [] => Self::PLAIN,
            _ => Self::WITH_CLUES,
        }
    }
}

/// A list that starts with the rungs that need no constraints, and how many those are.
const PLAIN_FIRST: ([Rung; RUNGS.len()], usize) = {
    let (mut plain, mut count, mut rest) = ([RUNGS[0]; RUNGS.len()], 0, RUNGS);
    while let [rung, later @ ..] = rest {
        if rung.techniques.having(Trait::NeedsConstraints).is_empty() {
            plain[count] = *rung;
            count += 1;
        }
        rest = later;
    }
    (plain, count)
};

/// Sorts `rungs`, and keeps the order of those with one rating.
const fn by_rating<const N: usize>(mut rungs: [Rung; N]) -> [Rung; N] {
    let mut sorted = 1;
    while sorted < N {
        let mut place = sorted;
        while place > 0 && rungs[place - 1].rating.tenths() > rungs[place].rating.tenths() {
            rungs.swap(place - 1, place);
            place -= 1;
        }
        sorted += 1;
    }
    rungs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_technique_is_sought_no_later_than_its_rating_says() {
        for &technique in Technique::ALL {
            let mut rungs = RUNGS.iter();
            let first = rungs.find(|rung| rung.techniques.contains(technique));
            assert!(
                first.is_some_and(|rung| rung.rating <= technique.rating()),
                "{technique}"
            );
        }
    }
}
