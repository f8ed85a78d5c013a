//! Why no puzzle was made, and what to loosen.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::{Symmetry, Variant};
use crate::sudoku::grid::{House, Layout, LayoutError};
use crate::sudoku::logic::{Difficulty, Rating, Technique};

/// Why a [`Generator`](super::Generator) has no puzzle to give. Each message says what to loosen.
///
/// All but [`OutOfBudget`](Self::OutOfBudget) mean that the options can't be met, whatever the seed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum GenerateError {
    /// The size and the variants make no layout.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// The rules of the layout contradict each other.
    #[error("no grid keeps all the rules of this {layout} layout; drop or change one")]
    Unfillable { layout: Layout },
    /// Jigsaw regions are drawn anew for each puzzle, which the other option forbids.
    #[error("a random jigsaw can't be combined with {other}; drop one of the two")]
    JigsawWith { other: Remark },
    /// The grid that was to be the solution is not one.
    #[error("the given solution is not a full, valid {layout} grid")]
    NotASolution { layout: Layout },
    /// A layout and a size were both given, and they differ.
    #[error("the layout is {layout}x{layout}, but the size is {size}; drop the size")]
    LayoutSize { layout: u8, size: u8 },
    /// The pattern was drawn for another size.
    #[error("the pattern is {pattern}x{pattern}, but the grid is {grid}x{grid}")]
    PatternSize { pattern: u8, grid: u8 },
    /// The pattern lacks the symmetry that was asked for.
    #[error("the pattern does not have the symmetry {symmetry}; drop the symmetry")]
    PatternSymmetry { symmetry: Symmetry },
    /// The pattern's size is outside the range of givens.
    #[error(
        "the pattern has {givens} givens, which is outside the range asked for; drop the range"
    )]
    PatternGivens { givens: usize },
    /// Two lines could always trade their digits.
    #[error(
        "the pattern leaves {first} and {second} blank, so they could swap; add a given to one"
    )]
    PatternLines { first: House, second: House },
    /// The pattern and the solution leave one grid, and it won't do.
    #[error("the pattern and the solution make one grid, which {fault}; drop one of the two")]
    PatternOnSolution { fault: Remark },
    /// So few givens always leave several solutions.
    #[error("a {size}x{size} puzzle with these rules needs at least {least} given{}; allow more", if *least == 1 { "" } else { "s" })]
    TooFewGivens { size: u8, least: usize },
    /// So many givens leave no room for the difficulty, or don't fit the grid.
    #[error("a puzzle of this size and difficulty has at most {most} givens; allow fewer")]
    TooManyGivens { most: usize },
    /// The range of givens ends before it starts.
    #[error("the range of givens is empty; widen it")]
    EmptyGivens,
    /// The symmetry makes no count in the range.
    #[error(
        "the symmetry {symmetry} allows no number of givens in {least}-{most}; widen the range"
    )]
    NoSuchGivens {
        symmetry: Symmetry,
        least: usize,
        most: usize,
    },
    /// No step has a rating that the difficulty, the range and the techniques all allow.
    #[error("no rating fits: no step on the scale meets these options; widen or drop one")]
    NoSuchRating,
    /// None of the allowed techniques can fill the last cell.
    #[error("these techniques alone can't finish a puzzle; add Hidden Single or Naked Single")]
    NoSingle,
    /// The grid is too small to be that hard.
    #[error("no {layout} puzzle is rated above {highest}; ask for an easier one or a larger grid")]
    TooHard { layout: Layout, highest: Rating },
    /// The technique is ruled out by the rules of the grid or by another option.
    #[error("no puzzle can need {technique} with {other}; drop one of the two")]
    TechniqueWith { technique: Technique, other: Remark },
    /// Minimality can't be proven on so large a grid.
    #[error("a {size}x{size} puzzle can't be proven minimal; don't ask for that past 16x16")]
    TooLargeForMinimal { size: u8 },
    /// The search ended without a puzzle. Another seed or a larger budget may find one.
    #[error("no puzzle was found within the step budget; {advice}, or allow more steps")]
    OutOfBudget { advice: Remark },
    /// The range of effort ends before it starts.
    #[error("the range of effort is empty; widen it")]
    EmptyEffort,
    /// The variant is ruled out by another, or by the grid.
    #[error("{variant} can't be combined with {other}; drop one of the two")]
    VariantWith { variant: Variant, other: Remark },
    /// Each kind of clue is to matter, and so many can't.
    #[error("a {size}x{size} puzzle has room for {most} kinds of clue; drop a variant")]
    TooManyVariants { size: u8, most: usize },
    /// These rules together leave no full grid, or too few to find one.
    #[error(
        "no {size}x{size} grid can be found for {}; drop a variant or change the size",
        listed(variants)
    )]
    TooTight {
        variants: &'static [Variant],
        size: u8,
    },
    /// The constraints of the layout need no givens, and any would make it easier still.
    #[error("these clues alone make a puzzle rated {rating}; ask for an easier one or drop a clue")]
    CluesTooStrong { rating: Rating },
    /// Harder puzzles of these variants are rare on so small a grid, if there are any.
    #[error(
        "with these variants a {size}x{size} puzzle is {hardest} at most; ask for that or a larger grid"
    )]
    TooSmall { size: u8, hardest: Difficulty },
}

fn listed(variants: &[Variant]) -> String {
    Vec::from_iter(variants.iter().map(|it| it.name())).join(" with ")
}

/// A part of a [`GenerateError`]'s message. It is for people to read, and its wording may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Remark(pub(super) &'static str);

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}
