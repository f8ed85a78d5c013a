//! The options with their defaults filled in, and all that can be refused before a search.

use core::ops::RangeInclusive;

use super::goal::{Goal, HIDDEN_SINGLES};
use super::smallest::Bounds;
use super::source::GridSource;
use super::{GenerateError, Generator, Pattern, Remark, Symmetry, Variant, clues};
use crate::budget::Budget;
use crate::sudoku::grid::{BoxShape, Cell, ExtraRule, Grid, House, Layout};
use crate::sudoku::logic::{Difficulty, Rating};
use crate::sudoku::solver::Solver;

/// Past this size, puzzles are dug by logic unless they are asked to be minimal.
const LARGEST_MINIMAL_BY_DEFAULT: u8 = 9;
const LARGEST_MINIMAL: u8 = 16;
/// For a second solution of the caller's own clues. It only spares a search that would fail.
const GLANCE: Budget = Budget::steps(20_000);

/// What a search is to find.
pub(super) struct Plan<'a> {
    pub source: GridSource,
    /// A layout of the puzzles' size and kind.
    pub layout: Layout,
    pub goal: Goal,
    pub symmetry: Symmetry,
    pub pattern: Option<&'a Pattern>,
    pub least_givens: usize,
    pub most_givens: usize,
    pub is_minimal: bool,
}

impl<'a> Plan<'a> {
    pub fn new(options: &'a Generator) -> Result<Self, GenerateError> {
        let source = GridSource::new(options)?;
        let layout = source.sample();
        let goal = Goal::new(options, &layout)?;
        let asks_for_givens = options.givens.is_some() || options.pattern.is_some();
        goal.check_bounds(
            Bounds::of(&source, &layout, asks_for_givens).on(goal.scale),
            &layout,
        )?;
        let (size, hardest) = (
            layout.size(),
            clues::hardest(&source.variants, layout.size()),
        );
        if source.is_modern() && source.is_bare && goal.least.difficulty() > hardest {
            return Err(GenerateError::TooSmall { size, hardest });
        }
        if let Some(technique) = options.technique
            && source.is_modern()
            && source.is_bare
            && !clues::can_call_for(&source.variants, technique)
        {
            let other = Remark("these variants, whose clues never call for it");
            return Err(GenerateError::TechniqueWith { technique, other });
        }
        let (least_givens, most_givens) = givens(options, &source, &layout, &goal)?.into_inner();
        // Further rules leave a minimal puzzle so few givens that it nearly always needs chains.
        let is_minimal_by_default = least_givens == 0
            && goal.efforts.is_none()
            && !source.is_modern()
            && layout.size() <= LARGEST_MINIMAL_BY_DEFAULT
            && (plain_boxes(&layout).is_some() || goal.most == Rating::MAX);
        let plan = Self {
            source,
            goal,
            symmetry: options.symmetry,
            pattern: options.pattern.as_ref(),
            least_givens,
            most_givens: most_givens.min(layout.cell_count()),
            is_minimal: options.minimal.unwrap_or(is_minimal_by_default),
            layout,
        };
        if plan.is_minimal && plan.layout.size() > LARGEST_MINIMAL && !plan.source.draws_cages {
            return Err(GenerateError::TooLargeForMinimal {
                size: plan.layout.size(),
            });
        }
        plan.check_givens()?;
        if let Some(pattern) = plan.pattern {
            plan.check_pattern(pattern)?;
        }
        Ok(plan)
    }

    /// A number for what is asked, which keeps the puzzles of one seed from sharing a solution.
    /// Seeded results depend on it: a new option may enter it only where it is not at its default.
    pub fn signature(&self) -> u64 {
        let options = [
            self.layout.geometry().group_count(),
            self.symmetry as usize,
            self.least_givens,
            self.most_givens,
            self.is_minimal.into(),
        ];
        let pattern = self.pattern.iter().flat_map(|pattern| pattern.cells());
        let modern = self.source.variants.iter().filter(|it| it.is_modern());
        let parts = (options.into_iter().chain(self.goal.signature()))
            .chain(pattern.map(|&cell| self.layout.index(cell)))
            .chain(modern.map(|&variant| variant as usize));
        parts.fold(0, |signature, part| {
            (signature ^ part as u64)
                .wrapping_mul(0x9E37_79B9_7F4A_7C15)
                .rotate_left(32)
        })
    }

    /// Whether any minimal classic puzzle will do.
    pub fn is_plain(&self) -> bool {
        self.layout.is_classic()
            && self.goal.is_any()
            && self.symmetry == Symmetry::None
            && !self.limits_givens()
    }

    /// Whether a search for a second solution may take too long to be asked of every given.
    pub fn is_large(&self) -> bool {
        self.layout.size() > LARGEST_MINIMAL_BY_DEFAULT
    }

    /// Whether a grid that is dug at random comes out too hard, so that logic must guide the way.
    pub fn needs_guide(&self) -> bool {
        self.is_large() || plain_boxes(&self.layout).is_none() && self.goal.most < Rating::MAX
    }

    pub fn limits_givens(&self) -> bool {
        self.least_givens > 0 || self.most_givens < self.layout.cell_count()
    }

    /// No puzzle has fewer.
    pub fn fewest_givens(&self) -> usize {
        match self.source.is_modern() && self.source.is_bare && !self.source.has_own_cages() {
            true => clues::fewest_givens(&self.source.variants, self.layout.size()),
            false => fewest_givens(&self.layout),
        }
    }

    fn check_givens(&self) -> Result<(), GenerateError> {
        if !self.limits_givens() {
            return Ok(());
        }
        let (least, most, symmetry) = (self.least_givens, self.most_givens, self.symmetry);
        let needs_one = most == 0 && self.has_open_layout();
        let (fewest, fullest) = (self.fewest_givens().max(needs_one.into()), self.fullest());
        if least > fullest {
            return Err(GenerateError::TooManyGivens { most: fullest });
        }
        if least <= most && most < fewest {
            let size = self.layout.size();
            return Err(GenerateError::TooFewGivens {
                size,
                least: fewest,
            });
        }
        if least > most {
            return Err(GenerateError::EmptyGivens);
        }
        // No group is larger than the eight symmetries of a square.
        let is_narrow = least + 8 > most;
        if is_narrow && !symmetry.groups(&self.layout).can_total(least..=most) {
            return Err(GenerateError::NoSuchGivens {
                symmetry,
                least,
                most,
            });
        }
        Ok(())
    }

    /// Whether all its clues are the caller's own, and plainly have several solutions.
    fn has_open_layout(&self) -> bool {
        let source = &self.source;
        source.is_modern()
            && !source.is_bare
            && source.kinds().next().is_none()
            && Solver::new()
                .budget(GLANCE)
                .count(&Grid::empty(self.layout.clone()), 2)
                == Ok(2)
    }

    /// A bound on the givens that leave room for the goal. Singles get stuck only on four blanks
    /// or more, and branching chains need far more than a dozen.
    fn fullest(&self) -> usize {
        let blanks = match self.goal.least.difficulty() {
            Difficulty::Easy => 0,
            Difficulty::Extreme => 12,
            _ => 4,
        };
        self.layout.cell_count() - blanks
    }

    fn check_pattern(&self, pattern: &Pattern) -> Result<(), GenerateError> {
        let symmetry = self.symmetry;
        if !symmetry.holds_among(pattern.cells(), pattern.size()) {
            return Err(GenerateError::PatternSymmetry { symmetry });
        }
        if let Some(BoxShape { height, width }) = plain_boxes(&self.layout) {
            check_lines(pattern, House::Row, height, Cell::row)?;
            check_lines(pattern, House::Column, width, Cell::column)?;
        }
        Ok(())
    }
}

/// The range of givens that the options ask for or imply.
fn givens(
    options: &Generator,
    source: &GridSource,
    layout: &Layout,
    goal: &Goal,
) -> Result<RangeInclusive<usize>, GenerateError> {
    let Some(pattern) = &options.pattern else {
        // For a beginner a sparse grid is not easy, even if singles solve it: 36 of 81.
        // An effort says how sparse it is to be, but a killer gains no givens on the way there.
        let follows_effort = goal.efforts.is_some() && layout.cages().is_empty();
        let is_for_beginners =
            goal.most <= HIDDEN_SINGLES && options.minimal != Some(true) && !follows_effort;
        let floor = match (is_for_beginners, source.is_modern()) {
            (false, _) => 0,
            (true, false) => layout.cell_count() * 4 / 9,
            // Any more would leave a variant little to do: 24 of 81 for one, and 16 for two.
            (true, true) => {
                let variants = source.variants.iter().filter(|&&it| it != Variant::Jigsaw);
                layout.cell_count() * 3 / 5 / (variants.count().max(1) + 1)
            }
        };
        return Ok(options.givens.clone().unwrap_or(floor..=usize::MAX));
    };
    let givens = pattern.cells().len();
    if pattern.size() != layout.size() {
        return Err(GenerateError::PatternSize {
            pattern: pattern.size(),
            grid: layout.size(),
        });
    }
    if options
        .givens
        .as_ref()
        .is_some_and(|range| !range.contains(&givens))
    {
        return Err(GenerateError::PatternGivens { givens });
    }
    Ok(givens..=givens)
}

/// The shape of the boxes, if they are the only rule beside rows and columns.
fn plain_boxes(layout: &Layout) -> Option<BoxShape> {
    layout.box_shape().filter(|_| !layout.has_extra_rules())
}

/// No puzzle has fewer. The figure for 9x9 is by McGuire, Tugemann and Civario.
fn fewest_givens(layout: &Layout) -> usize {
    match (plain_boxes(layout), layout.size()) {
        (Some(_), 9) => 17,
        (Some(_), 4) => 4,
        _ if layout.extra_rules().any(ExtraRule::tells_digits_apart) => 0,
        // Two digits that are not given could trade all their places.
        (_, size) => usize::from(size) - 1,
    }
}

/// Two blank lines that cross the same boxes could trade all their digits.
fn check_lines(
    pattern: &Pattern,
    house: fn(u8) -> House,
    per_box: u8,
    line_of: fn(Cell) -> u8,
) -> Result<(), GenerateError> {
    let used = (pattern.cells().iter()).fold(0_u32, |lines, &cell| lines | 1 << line_of(cell));
    let mut last_blank = None;
    for second in (0..pattern.size()).filter(|line| used >> line & 1 == 0) {
        if let Some(first) = last_blank.replace(second)
            && first / per_box == second / per_box
        {
            return Err(GenerateError::PatternLines {
                first: house(first),
                second: house(second),
            });
        }
    }
    Ok(())
}
