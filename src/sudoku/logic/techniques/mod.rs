//! The table of techniques, and those that look for a pattern, one family a file.

pub(super) mod als_chain;
pub(super) mod als_xz;
pub(super) mod avoidable_rectangle;
mod blockers;
pub(super) mod cages;
pub(super) mod clue_limits;
pub(super) mod clue_locks;
pub(super) mod clue_singles;
mod clusters;
pub(super) mod complex_fish;
mod deadly;
pub(super) mod death_blossom;
pub(super) mod empty_rectangle;
pub(super) mod exclusion;
pub(super) mod finned_fish;
pub(super) mod fish;
mod fish_search;
pub(super) mod grave;
pub(super) mod hidden_rectangle;
pub(super) mod inference_chains;
pub(super) mod locked;
pub(super) mod medusa;
pub(super) mod multi_coloring;
mod rectangle;
pub(super) mod remote_pair;
pub(super) mod rule_of_45;
pub(super) mod simple_coloring;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
mod sum;
mod sum_reasons;
pub(super) mod two_links;
pub(super) mod unique_loops;
pub(super) mod unique_rectangle;
pub(super) mod w_wing;
pub(super) mod wings;
pub(super) mod wxyz_wing;

/// Hands the table to a macro: `technique.rs` makes the enum of it, and `ladder.rs` the order of the
/// searches. A new row goes last, since saved techniques are numbered. A row has:
///
/// - the variant, and the name as players write it;
/// - the ratings of its steps on a grid of everyday size, in tenths;
/// - its traits, of `Single`, `NeedsCages`, `NeedsConstraints` and `AssumesUniqueness`;
/// - each search that finds it, with the lowest rating that this gives, and any techniques that it
///   `also` finds. Those list none of their own.
macro_rules! table_of_techniques {
    ($reader:ident) => {
        $reader! {
            /// The last blank of a house.
            FullHouse "Full House" (10..=10) [Single] [10 => singles::full_houses],
            /// A digit with one place in a box (1.2) or a line (1.5).
            HiddenSingle "Hidden Single" (12..=15) [Single]
                [12 => singles::hidden_in_boxes, 15 => singles::hidden_in_lines],
            /// The last blank of a killer cage.
            CageRemainder "Cage Remainder" (15..=15) [Single NeedsCages] [15 => cages::remainders],
            /// Pointing that at once leaves a hidden single in another box.
            DirectPointing "Direct Pointing" (17..=17) [] [17 => locked::direct_pointing],
            /// Claiming that at once leaves a hidden single in a parallel line.
            DirectClaiming "Direct Claiming" (19..=19) [] [19 => locked::direct_claiming],
            /// A hidden pair that at once leaves a hidden single in its house.
            DirectHiddenPair "Direct Hidden Pair" (20..=20) [] [20 => subsets::direct_hidden::<2>],
            /// A cell with one candidate.
            NakedSingle "Naked Single" (23..=23) [Single] [23 => singles::naked],
            /// Candidates that are in no way of making the sum of a killer cage.
            CageCombination "Cage Combination" (24..=27) [NeedsCages]
                [24 => cages::combinations, 27 => cages::combinations_by_marks],
            /// A hidden triple that at once leaves a hidden single in its house.
            DirectHiddenTriple "Direct Hidden Triple" (25..=25) []
                [25 => subsets::direct_hidden::<3>],
            /// Whole houses have a known total, which fixes the sum of the cells that their cages
            /// leave out or take in.
            #[cfg_attr(feature = "serde", serde(rename = "rule-of-45"))]
            RuleOf45 "Rule of 45" (25..=35) [NeedsCages]
                [25 => rule_of_45::one_cell, 35 => rule_of_45::several_cells],
            /// Within a box, a digit is confined to one line.
            Pointing "Pointing" (26..=26) [] [26 => locked::pointing],
            /// Within a line, a digit is confined to one box.
            Claiming "Claiming" (28..=28) [] [28 => locked::claiming],
            /// A killer cage must hold a digit, or holds all its places in a house.
            CageLock "Cage Lock" (28..=28) [NeedsCages] [28 => cages::locks],
            /// Two cells of a house with two candidates between them.
            NakedPair "Naked Pair" (30..=30) [] [30 => subsets::naked::<2>],
            /// In two lines, a digit is confined to two crossing lines.
            XWing "X-Wing" (32..=32) [] [32 => fish::find::<2>],
            /// Two digits with two places between them in a house.
            HiddenPair "Hidden Pair" (34..=34) [] [34 => subsets::hidden::<2>],
            /// Three cells of a house with three candidates between them.
            NakedTriple "Naked Triple" (36..=36) [] [36 => subsets::naked::<3>],
            /// In three lines, a digit is confined to three crossing lines.
            Swordfish "Swordfish" (38..=38) [] [38 => fish::find::<3>],
            /// Three digits with three places between them in a house.
            HiddenTriple "Hidden Triple" (40..=40) [] [40 => subsets::hidden::<3>],
            /// A cell XY that sees a cell XZ and a cell YZ.
            XyWing "XY-Wing" (42..=42) [] [42 => wings::xy],
            /// A cell XYZ that sees a cell XZ and a cell YZ.
            XyzWing "XYZ-Wing" (44..=44) [] [44 => wings::xyz],
            /// Four cells in which two digits could swap, were they all that is left there.
            UniqueRectangle "Unique Rectangle" (45..=48) [AssumesUniqueness]
                [45 => unique_loops::find; also UniqueLoop],
            /// The same with six cells or more.
            UniqueLoop "Unique Loop" (46..=53) [AssumesUniqueness] [],
            /// Four cells of a house with four candidates between them.
            NakedQuad "Naked Quad" (50..=50) [] [50 => subsets::naked::<4>],
            /// In four lines, a digit is confined to four crossing lines.
            Jellyfish "Jellyfish" (52..=52) [] [52 => fish::find::<4>],
            /// Four digits with four places between them in a house.
            HiddenQuad "Hidden Quad" (54..=54) [] [54 => subsets::hidden::<4>],
            /// But for a few candidates, every cell and every digit of a house would have two options.
            BivalueUniversalGrave "Bivalue Universal Grave" (56..=61) [AssumesUniqueness]
                [56 => grave::find],
            /// A candidate that fits no way of filling two cells.
            AlignedPairExclusion "Aligned Pair Exclusion" (62..=62) [] [62 => exclusion::pairs],
            /// A closed chain on one digit.
            XCycle "X-Cycle" (65..=77) []
                [65 => simple::find; also XyCycle Skyscraper TwoStringKite TurbotFish XChain
                    MixedCycle XyChain ForcingChain WWing],
            /// A closed chain through cells with two candidates.
            XyCycle "XY-Cycle" (65..=77) [] [],
            /// Two parallel lines with two places each for a digit, joined by a crossing line.
            Skyscraper "Skyscraper" (66..=66) [] [],
            /// A row and a column with two places each for a digit, joined in a box.
            TwoStringKite "Two-String Kite" (66..=66) [] [],
            /// Any other two houses with two places each for a digit, joined at one end.
            TurbotFish "Turbot Fish" (66..=66) [] [],
            /// A longer chain on one digit.
            XChain "X-Chain" (66..=78) [] [],
            /// A closed chain through cells and houses.
            MixedCycle "Mixed Cycle" (70..=82) [] [],
            /// A chain through cells with two candidates.
            XyChain "XY-Chain" (70..=82) [] [],
            /// A chain through cells and houses, also known as an alternating inference chain.
            ForcingChain "Forcing Chain" (70..=82) [] [],
            /// Two cells XY, joined by a house with two places for X.
            WWing "W-Wing" (71..=71) [] [],
            /// A candidate that fits no way of filling three cells.
            AlignedTripleExclusion "Aligned Triple Exclusion" (75..=75) []
                [75 => exclusion::triples],
            /// An assumption that fails on its own digit alone.
            Nishio "Nishio" (75..=87) [] [75 => dynamic::nishio],
            /// Every candidate of a cell leads by a chain to the same result.
            CellForcingChains "Cell Forcing Chains" (80..=92) []
                [80 => forcing::splits; also HouseForcingChains],
            /// Every place of a digit in a house leads by a chain to the same result.
            HouseForcingChains "House Forcing Chains" (80..=92) [] [],
            /// Chains whose consequences add up.
            DynamicChains "Dynamic Chains" (85..=97) [] [85 => dynamic::at_level::<0>],
            /// Dynamic chains with locked candidates, pairs and X-Wings inside.
            DynamicChainsPlus "Dynamic Chains Plus" (90..=102) [] [90 => dynamic::at_level::<1>],
            /// Dynamic chains with other chains inside.
            NestedChains "Nested Chains" (95..=125) []
                [95 => dynamic::at_level::<2>, 100 => dynamic::at_level::<3>,
                    105 => dynamic::at_level::<4>, 110 => dynamic::deepest],
            /// A clue leaves a cell one digit that is still free, or needs a digit that has one place on it.
            ClueSingle "Clue Single" (15..=15) [Single NeedsConstraints] [15 => clue_singles::find],
            /// Digits that a clue rules out by itself, or with the digits that are placed on it.
            ClueDigits "Clue Digits" (15..=15) [NeedsConstraints] [15 => clue_limits::plain_digits],
            /// The least and the greatest values along a rising line or in a sum: from its placed
            /// digits (1.5), or from its candidates (2.5).
            ClueBounds "Clue Bounds" (15..=25) [NeedsConstraints]
                [15 => clue_limits::plain_bounds, 25 => clue_limits::bounds],
            /// A candidate with no partner across a dot, or in its neighbour on a line.
            CluePair "Clue Pair" (24..=24) [NeedsConstraints] [24 => clue_limits::pairs],
            /// Candidates that are in no way of making a clue's sum or run.
            ClueCombination "Clue Combination" (24..=33) [NeedsConstraints]
                [24 => clue_limits::plain_cases, 27 => clue_limits::few_ways,
                    33 => clue_limits::many_ways],
            /// A candidate that would leave no way to meet a clue: on it (2.7 and 3.3), or
            /// elsewhere (3.7).
            BrokenClue "Broken Clue" (27..=37) [NeedsConstraints]
                [27 => clue_limits::short_rules, 33 => clue_limits::long_rules,
                    37 => clue_locks::breakers],
            /// A clue must hold a digit, which rules it out of the cells that see all its places.
            ClueLock "Clue Lock" (28..=28) [NeedsConstraints] [28 => clue_locks::locks],
            /// Each place of a digit in a house rules out the same candidate, some through a clue.
            CluePointing "Clue Pointing" (31..=31) [NeedsConstraints] [31 => clue_locks::pointing],
            /// The rule of 45 over the sums of clues, where it leaves a few blanks (3.5) or many (4.3).
            ClueTotal "Clue Total" (35..=43) [NeedsConstraints]
                [35 => clue_limits::short_totals, 43 => clue_limits::long_totals],
            /// A chain with a link across a dot, along a line or through another rule on two cells.
            ClueChain "Clue Chain" (60..=82) [NeedsConstraints]
                [60 => forcing::short_through_clues, 70 => forcing::through_clues],
            /// A box whose places for a digit lie on two crossing lines, and a house with two
            /// places for it.
            EmptyRectangle "Empty Rectangle" (39..=39) [] [39 => empty_rectangle::find],
            /// An X-Wing but for a few places, its fins.
            FinnedXWing "Finned X-Wing" (40..=40) []
                [40 => |scan| finned_fish::find(scan, 2); also SashimiXWing],
            /// A finned X-Wing that lacks a corner.
            SashimiXWing "Sashimi X-Wing" (40..=40) [] [],
            /// Four or more cells with the same two candidates, each of which sees the next.
            RemotePair "Remote Pair" (41..=41) [] [41 => remote_pair::find],
            /// A unique rectangle with two lines that have one of its digits only in the corners.
            HiddenRectangle "Hidden Rectangle" (46..=46) [AssumesUniqueness]
                [46 => hidden_rectangle::find],
            /// A unique rectangle that is partly filled, but not by givens. See
            /// [`InPlay`](crate::sudoku::InPlay).
            AvoidableRectangle "Avoidable Rectangle" (46..=46) [AssumesUniqueness]
                [46 => avoidable_rectangle::find],
            /// Two colours along the houses with two places for a digit.
            SimpleColoring "Simple Coloring" (48..=48) [] [48 => simple_coloring::find],
            /// A Swordfish but for its fins.
            FinnedSwordfish "Finned Swordfish" (49..=49) []
                [49 => |scan| finned_fish::find(scan, 3); also SashimiSwordfish],
            /// A finned Swordfish with a line that has one place beside its fins.
            SashimiSwordfish "Sashimi Swordfish" (49..=49) [] [],
            /// A Jellyfish but for its fins.
            FinnedJellyfish "Finned Jellyfish" (53..=53) []
                [53 => |scan| finned_fish::find(scan, 4); also SashimiJellyfish],
            /// A finned Jellyfish with a line that has one place beside its fins.
            SashimiJellyfish "Sashimi Jellyfish" (53..=53) [] [],
            /// Two pairs of colours on one digit that see each other.
            MultiColoring "Multi-Coloring" (54..=54) [] [54 => multi_coloring::find],
            /// Three cells of a house with four candidates, and a cell WZ that sees each W among
            /// them.
            WxyzWing "WXYZ-Wing" (55..=55) [] [55 => wxyz_wing::find],
            /// Cells of a line and a box that cross, with as many digits as cells and none able to
            /// come twice.
            SueDeCoq "Sue de Coq" (56..=56) [] [56 => sue_de_coq::find],
            /// Colouring that changes digits in cells with two candidates.
            #[cfg_attr(feature = "serde", serde(rename = "3d-medusa"))]
            Medusa "3D Medusa" (57..=57) [] [57 => medusa::find],
            /// Two almost locked sets with a digit that only one of them can hold.
            AlsXz "ALS-XZ" (58..=58) [] [58 => als_xz::find],
            /// A closed chain through cells and houses, also known as a continuous nice loop.
            ContinuousLoop "Continuous Loop" (63..=63) []
                [63 => inference_chains::plain; also DiscontinuousLoop AlternatingInferenceChain],
            /// A chain through cells and houses whose two ends bear on one cell.
            DiscontinuousLoop "Discontinuous Loop" (63..=63) [] [],
            /// A chain through cells and houses whose two ends bear on several cells.
            AlternatingInferenceChain "Alternating Inference Chain" (63..=63) [] [],
            /// A continuous loop in which several places of a digit count as one.
            GroupedContinuousLoop "Grouped Continuous Loop" (66..=66) []
                [66 => inference_chains::grouped; also GroupedDiscontinuousLoop GroupedChain],
            /// A discontinuous loop with such a group.
            GroupedDiscontinuousLoop "Grouped Discontinuous Loop" (66..=66) [] [],
            /// An alternating inference chain with such a group.
            GroupedChain "Grouped Chain" (66..=66) [] [],
            /// Three almost locked sets, each linked to the next.
            AlsXyWing "ALS-XY-Wing" (68..=68) [] [68 => als_chain::find; also AlsChain],
            /// Four or more almost locked sets, each linked to the next.
            AlsChain "ALS Chain" (69..=69) [] [],
            /// A continuous loop with a link through an almost locked set.
            AlsContinuousLoop "ALS Continuous Loop" (70..=70) []
                [70 => inference_chains::through_sets;
                    also AlsDiscontinuousLoop AlsInferenceChain],
            /// A discontinuous loop with such a link.
            AlsDiscontinuousLoop "ALS Discontinuous Loop" (70..=70) [] [],
            /// An alternating inference chain with such a link.
            AlsInferenceChain "ALS Inference Chain" (70..=70) [] [],
            /// A cell with an almost locked set for each of its candidates.
            DeathBlossom "Death Blossom" (72..=72) [] [72 => death_blossom::find],
            /// A fish with boxes among its houses, with or without fins.
            FrankenFish "Franken Fish" (73..=73) [] [73 => complex_fish::franken],
            /// A fish of any houses, with or without fins.
            MutantFish "Mutant Fish" (74..=74) [] [74 => complex_fish::mutant],
        }
    };
}

pub(super) use table_of_techniques;
