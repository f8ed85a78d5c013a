//! The order in which the techniques are tried.

use super::Technique::*;
use super::chains::{dynamic, forcing, simple};
use super::finding::{Flow, Search};
use super::techniques::{
    cages, exclusion, fish, grave, locked, rule_of_45, singles, subsets, unique_loops, wings,
};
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
    Rung::new(&[CageRemainder], cages::remainders),
    Rung::new(&[DirectPointing], locked::direct_pointing),
    Rung::new(&[DirectClaiming], locked::direct_claiming),
    Rung::new(&[DirectHiddenPair], |search| {
        subsets::direct_hidden(search, 2, DirectHiddenPair)
    }),
    Rung::new(&[NakedSingle], singles::naked),
    Rung::new(&[CageCombination], cages::combinations),
    Rung::new(&[DirectHiddenTriple], |search| {
        subsets::direct_hidden(search, 3, DirectHiddenTriple)
    }),
    Rung::new(&[RuleOf45], rule_of_45::one_cell),
    Rung::new(&[Pointing], locked::pointing),
    Rung::new(&[CageCombination], cages::combinations_by_marks).from(cages::BY_MARKS),
    Rung::new(&[Claiming], locked::claiming),
    Rung::new(&[CageLock], cages::locks),
    Rung::new(&[NakedPair], |search| subsets::naked(search, 2, NakedPair)),
    Rung::new(&[XWing], |search| fish::find(search, 2, XWing)),
    Rung::new(&[HiddenPair], |search| {
        subsets::hidden(search, 2, HiddenPair)
    }),
    Rung::new(&[RuleOf45], rule_of_45::several_cells).from(rule_of_45::SEVERAL),
    Rung::new(&[NakedTriple], |search| {
        subsets::naked(search, 3, NakedTriple)
    }),
    Rung::new(&[Swordfish], |search| fish::find(search, 3, Swordfish)),
    Rung::new(&[HiddenTriple], |search| {
        subsets::hidden(search, 3, HiddenTriple)
    }),
    Rung::new(&[XyWing], wings::xy),
    Rung::new(&[XyzWing], wings::xyz),
    Rung::new(&[UniqueRectangle, UniqueLoop], unique_loops::find),
    Rung::new(&[NakedQuad], |search| subsets::naked(search, 4, NakedQuad)),
    Rung::new(&[Jellyfish], |search| fish::find(search, 4, Jellyfish)),
    Rung::new(&[HiddenQuad], |search| {
        subsets::hidden(search, 4, HiddenQuad)
    }),
    Rung::new(&[BivalueUniversalGrave], grave::find),
    Rung::new(&[AlignedPairExclusion], exclusion::pairs),
    Rung::new(
        &[
            XCycle,
            XyCycle,
            Skyscraper,
            TwoStringKite,
            TurbotFish,
            XChain,
            MixedCycle,
            XyChain,
            ForcingChain,
            WWing,
        ],
        simple::find,
    ),
    Rung::new(&[AlignedTripleExclusion], exclusion::triples),
    Rung::new(&[Nishio], dynamic::nishio),
    Rung::new(&[CellForcingChains, HouseForcingChains], forcing::splits),
    Rung::new(&[DynamicChains], |search| dynamic::find(search, 0)),
    Rung::new(&[DynamicChainsPlus], |search| dynamic::find(search, 1)),
    Rung::new(&[NestedChains], |search| dynamic::find(search, 2)),
    Rung::new(&[NestedChains], |search| dynamic::find(search, 3)).from(dynamic::rating(3)),
    Rung::new(&[NestedChains], |search| dynamic::find(search, 4)).from(dynamic::rating(4)),
    Rung::new(&[NestedChains], dynamic::deepest).from(dynamic::rating(5)),
];
