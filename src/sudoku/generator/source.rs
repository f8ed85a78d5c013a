//! Where the full grids of a run come from: one layout, or a new jigsaw or new cages each time.

use alloc::vec::Vec;
use core::iter::repeat_n;

use rand::Rng;

use super::Remark;
use super::clues::{self, Kind};
use super::meters::Meters;
use super::{GenerateError, Generator, Pattern, Variant, classic_fill, variant};
use crate::sudoku::grid::{Cage, Cell, Constraint, Digit, ExtraRule, Grid, Layout, LayoutError};

/// So many tries at filling a grid under the caller's constraints are made before the solver is asked.
const QUICK_FILLS: usize = 24;

/// The grid before any variant is added.
#[derive(Clone, Copy)]
enum Base<'a> {
    Size(u8),
    Layout(&'a Layout),
}

impl<'a> Base<'a> {
    fn of(options: &'a Generator) -> Result<Self, GenerateError> {
        Ok(match (&options.layout, options.size) {
            (Some(layout), Some(size)) if layout.size() != size => {
                return Err(GenerateError::LayoutSize {
                    layout: layout.size(),
                    size,
                });
            }
            (Some(layout), _) => Self::Layout(layout),
            (None, size) => match (&options.solution, size) {
                (Some(solution), _) if size.is_none_or(|size| size == solution.layout().size()) => {
                    Self::Layout(solution.layout())
                }
                (_, Some(size)) => Self::Size(size),
                (_, None) => Self::Size(options.pattern.as_ref().map_or(9, Pattern::size)),
            },
        })
    }
}

/// Where solutions come from, and what kind of puzzle is cut from them.
pub(super) struct GridSource {
    /// The layout of every solution; or, for a random jigsaw, one of the same kind.
    layout: Layout,
    solution: Option<Grid>,
    pub variants: Vec<Variant>,
    pub draws_regions: bool,
    /// Whether cages cover the grid. Beside a modern variant they are one kind of clue among others.
    pub draws_cages: bool,
    /// Whether the layout has no constraint of the caller's own.
    pub is_bare: bool,
}

impl GridSource {
    pub fn new(options: &Generator) -> Result<Self, GenerateError> {
        let has = |variant| options.variants.contains(&variant);
        let mut layout = match Base::of(options)? {
            base if has(Variant::Jigsaw) => jigsaw_like(base, options)?,
            Base::Size(size) => Layout::sized(size)?,
            Base::Layout(layout) => layout.clone(),
        };
        if has(Variant::X) && !layout.has_diagonals() {
            layout = layout.with_diagonals();
        }
        if has(Variant::Windoku) && !layout.has_windows() {
            layout = layout.with_windows()?;
        }
        if has(Variant::Killer) {
            layout = layout.with_cages([])?;
        }
        let (variants, is_bare) = (&options.variants, layout.constraints().is_empty());
        let is_modern = variants.iter().any(|it| it.is_modern());
        if is_modern {
            clues::check_variants(variants, &layout)?;
        }
        if options.layout.is_none() && options.solution.is_none() {
            clues::check_fillable(variants, layout.size())?;
        }
        let rules = Vec::from_iter(variants.iter().filter_map(|it| it.rule()));
        if !rules.is_empty() {
            layout = layout.with_constraints([&rules, layout.constraints()].concat())?;
        }
        let solution = options.solution.as_ref();
        Ok(Self {
            solution: solution.map(|grid| laid_on(&layout, grid)).transpose()?,
            layout,
            variants: variants.clone(),
            draws_regions: has(Variant::Jigsaw),
            draws_cages: has(Variant::Killer) && !is_modern,
            is_bare,
        })
    }

    /// Whether its puzzles have constraints, and no cages that cover the grid.
    pub fn is_modern(&self) -> bool {
        !self.draws_cages && (!self.is_bare || self.variants.iter().any(|it| it.is_modern()))
    }

    /// The kinds of clue that are placed anew for each puzzle.
    pub fn kinds(&self) -> impl Iterator<Item = &'static Kind> {
        let variants = self.variants.iter().filter(|_| !self.draws_cages);
        variants.filter_map(|&variant| Kind::of(variant))
    }

    /// A layout of the puzzles' size, with cages and constraints if they will have any.
    pub fn sample(&self) -> Layout {
        let (mut sample, cell) = (self.layout.clone(), Cell::new(0, 0));
        if self.variants.contains(&Variant::Killer) {
            sample = sample.with_cages([Cage::new(1, [cell])]).unwrap_or(sample);
        }
        if self.is_modern() && sample.constraints().is_empty() {
            sample = sample
                .with_constraints([Constraint::Odd { cell }])
                .unwrap_or(sample);
        }
        sample
    }

    pub fn has_own_cages(&self) -> bool {
        !self.layout.cages().is_empty()
    }

    pub fn has_fixed_solution(&self) -> bool {
        self.solution.is_some()
    }

    /// A random full grid, with no cages but those of a fixed layout.
    pub fn fill(&self, rng: &mut dyn Rng, meters: &Meters<'_>) -> Result<Grid, GenerateError> {
        let layout = &self.layout;
        meters.moves.allow_each(meters.per_fill);
        meters.guesses.allow_each(meters.per_fill);
        let filled = match &self.solution {
            Some(solution) => return Ok(solution.clone()),
            None if layout.is_classic() => return Ok(classic_fill::random_grid(rng)),
            None if self.draws_regions && !layout.constraints().is_empty() => {
                variant::jigsaw_under_rules(layout, rng, meters.steps).map(Some)
            }
            None if self.draws_regions => {
                let (size, diagonals) = (layout.size(), layout.has_diagonals());
                variant::random_jigsaw(size, diagonals, rng, &meters.moves).map(Some)
            }
            None if layout.constraints().is_empty() => variant::random_grid(layout, rng, meters),
            None if self.is_bare => clues::random_grid(layout, usize::MAX, rng, meters.steps),
            None => match clues::random_grid(layout, QUICK_FILLS, rng, meters.steps) {
                Ok(None) => variant::random_grid(layout, rng, meters),
                filled => filled,
            },
        };
        let advice = Remark("the grid is hard to fill, so drop a variant");
        let filled = filled.map_err(|_| GenerateError::OutOfBudget { advice })?;
        filled.ok_or_else(|| GenerateError::Unfillable {
            layout: layout.clone(),
        })
    }
}

/// A jigsaw of the size of `base`, with its diagonals if it has any.
fn jigsaw_like(base: Base<'_>, options: &Generator) -> Result<Layout, GenerateError> {
    let refuse = |other| {
        Err(GenerateError::JigsawWith {
            other: Remark(other),
        })
    };
    let (size, has_diagonals) = match base {
        _ if options.solution.is_some() => return refuse("a given solution"),
        _ if options.variants.contains(&Variant::Windoku) => return refuse("windows"),
        Base::Layout(layout) => {
            for rule in layout.extra_rules() {
                match rule {
                    ExtraRule::Diagonals => {}
                    ExtraRule::Windows => return refuse("windows"),
                    ExtraRule::Cages(_) => return refuse("given cages"),
                    ExtraRule::Constraints(..) => return refuse("given constraints"),
                }
            }
            (layout.size(), layout.has_diagonals())
        }
        Base::Size(size) => (size, false),
    };
    if !(4..=Digit::MAX).contains(&size) {
        return Err(LayoutError::Size { size: size.into() }.into());
    }
    let rows: Vec<_> = (0..size)
        .flat_map(|row| repeat_n(row, size.into()))
        .collect();
    let jigsaw = Layout::jigsaw(&rows)?;
    Ok(if has_diagonals {
        jigsaw.with_diagonals()
    } else {
        jigsaw
    })
}

/// The digits of `solution` on `layout`, all of whose rules they must keep.
fn laid_on(layout: &Layout, solution: &Grid) -> Result<Grid, GenerateError> {
    let grid = Grid::from_values(layout.clone(), solution.values()).ok();
    grid.filter(Grid::is_solved)
        .ok_or_else(|| GenerateError::NotASolution {
            layout: layout.clone(),
        })
}
