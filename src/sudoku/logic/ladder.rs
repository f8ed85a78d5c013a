//! The order in which the techniques are tried.

use super::Technique::*;
use super::finding::{Flow, Search};

use super::techniques::{fish, locked, singles, subsets};
use super::{Rating, Technique, TechniqueSet};

/// One search, which may find steps of several techniques.
pub(super) struct Rung {
    pub techniques: TechniqueSet,
    /// The lowest rating of its steps.
    pub rating: Rating,
    pub search: fn(&mut Search<'_>) -> Flow,
}

impl Rung {
    /// The easiest of `techniques` comes first.
    const fn new(techniques: &[Technique], search: fn(&mut Search<'_>) -> Flow) -> Self {
        Self {
            techniques: TechniqueSet::of(techniques),
            rating: techniques[0].rating(),
            search,
        }
    }

    const fn from(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }
}

pub(super) const RUNGS: &[Rung] = &[
    Rung::new(&[FullHouse], singles::full_houses),
    Rung::new(&[HiddenSingle], singles::hidden_in_boxes),
    Rung::new(&[HiddenSingle], singles::hidden_in_lines).from(singles::IN_LINE),
    Rung::new(&[DirectPointing], locked::direct_pointing),
    Rung::new(&[DirectClaiming], locked::direct_claiming),
    Rung::new(&[DirectHiddenPair], |search| {
        subsets::direct_hidden(search, 2, DirectHiddenPair)
    }),
    Rung::new(&[NakedSingle], singles::naked),
    Rung::new(&[DirectHiddenTriple], |search| {
        subsets::direct_hidden(search, 3, DirectHiddenTriple)
    }),
    Rung::new(&[Pointing], locked::pointing),
    Rung::new(&[Claiming], locked::claiming),
    Rung::new(&[NakedPair], |search| subsets::naked(search, 2, NakedPair)),
    Rung::new(&[XWing], |search| fish::find(search, 2, XWing)),
    Rung::new(&[HiddenPair], |search| {
        subsets::hidden(search, 2, HiddenPair)
    }),
    Rung::new(&[NakedTriple], |search| {
        subsets::naked(search, 3, NakedTriple)
    }),
    Rung::new(&[Swordfish], |search| fish::find(search, 3, Swordfish)),
    Rung::new(&[HiddenTriple], |search| {
        subsets::hidden(search, 3, HiddenTriple)
    }),
    Rung::new(&[NakedQuad], |search| subsets::naked(search, 4, NakedQuad)),
    Rung::new(&[Jellyfish], |search| fish::find(search, 4, Jellyfish)),
    Rung::new(&[HiddenQuad], |search| {
        subsets::hidden(search, 4, HiddenQuad)
    }),
];
