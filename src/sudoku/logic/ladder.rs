//! The order in which the techniques are tried.

use super::chains::{dynamic, forcing, simple};
use super::flow::Flow;
use super::scale::{MOVED, OLDER_CHAINS};
use super::scan::Scan;
use super::techniques::*;
use super::{Rating, Scale, Technique, TechniqueSet};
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

const EVERY: TechniqueSet = TechniqueSet::of(Technique::ALL);

impl Ladder {
    const WITH_CLUES: Self = Self {
        rungs: Rungs::without(EVERY.minus(TechniqueSet::WITH_CLUES)).as_slice(),
        scale: TechniqueSet::WITH_CLUES,
    };
    /// It lacks the rungs that need constraints, since even passing over them takes time.
    const PLAIN: Self = Self {
        rungs: Rungs::without(EVERY.minus(TechniqueSet::STANDARD)).as_slice(),
        scale: TechniqueSet::STANDARD,
    };
    const MODERN: Self = Self {
        rungs: (Rungs::without(TechniqueSet::EMPTY).with(&MOVED))
            .with(&[OLDER_CHAINS])
            .as_slice(),
        scale: TechniqueSet::MODERN,
    };

    pub fn of(layout: &Layout, scale: Scale) -> Self {
        match (scale, layout.constraints()) {
            (Scale::Modern, _) => Self::MODERN,
            (Scale::Standard, []) => Self::PLAIN,
            (Scale::Standard, _) => Self::WITH_CLUES,
        }
    }
}

/// A list of rungs that can be built at compile time.
struct Rungs {
    room: [Rung; RUNGS.len() + MOVED.len()],
    count: usize,
}

impl Rungs {
    /// Those of the table that find none of `unwanted`.
    const fn without(unwanted: TechniqueSet) -> Self {
        Self::among(RUNGS, unwanted)
    }

    const fn among(mut rest: &[Rung], unwanted: TechniqueSet) -> Self {
        let (mut room, mut count) = ([RUNGS[0]; RUNGS.len() + MOVED.len()], 0);
        while let [rung, later @ ..] = rest {
            if !rung.techniques.meets(unwanted) {
                room[count] = *rung;
                count += 1;
            }
            rest = later;
        }
        Self { room, count }
    }

    /// Puts each of `rest` in its place, and drops the rung that had its techniques.
    const fn with(mut self, mut rest: &[Rung]) -> Self {
        while let [rung, later @ ..] = rest {
            self = Self::among(self.as_slice(), rung.techniques);
            let mut place = self.count;
            while self.room[place - 1].rating.tenths() > rung.rating.tenths() {
                self.room[place] = self.room[place - 1];
                place -= 1;
            }
            (self.room[place], self.count, rest) = (*rung, self.count + 1, later);
        }
        self
    }

    const fn as_slice(&self) -> &[Rung] {
        self.room.split_at(self.count).0
    }
}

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
    fn the_modern_ladder_rises_and_has_every_technique_where_its_rating_says() {
        let rungs = Ladder::MODERN.rungs;
        assert!(rungs.is_sorted_by_key(|rung| rung.rating));
        for &technique in Technique::ALL {
            let first = rungs.iter().find(|it| it.techniques.contains(technique));
            let rating = TechniqueSet::MODERN.rating_of(technique);
            assert!(first.is_some_and(|it| it.rating <= rating), "{technique}");
        }
    }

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
