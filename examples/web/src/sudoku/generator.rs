//! Making puzzles, with the options and defaults of `sudoku_maker`.

use std::ops::Bound::{self, Included, Unbounded};

use pencilmark::sudoku::{
    Difficulty, Effort, Layout, Pattern, Rating, Symmetry, Technique, Variant,
};
use pencilmark::{Budget, Generator, Grid};
use pencilmark_web::{Result, json, set};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::technique_names::TechniqueNames;
use crate::watch::{Watch, callback};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Options {
    index: u64,
    difficulty: Option<Difficulty>,
    rating: Option<Range<Rating>>,
    effort: Option<Range<Effort>>,
    technique: Option<Technique>,
    solvable_with: Option<TechniqueNames>,
    symmetry: Option<Symmetry>,
    givens: Option<Range<usize>>,
    minimal: Option<bool>,
    pattern: Option<Pattern>,
    solution: Option<Grid>,
    layout: Option<CluesAlone>,
    size: Option<u8>,
    variants: Vec<Variant>,
    budget: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Range<T> {
    min: Option<T>,
    max: Option<T>,
}

impl<T> Range<T> {
    fn bounds(self) -> (Bound<T>, Bound<T>) {
        let bound = |end: Option<T>| end.map_or(Unbounded, Included);
        (bound(self.min), bound(self.max))
    }
}

/// The layout of a grid that has no digits, which would be lost.
#[derive(Deserialize)]
#[serde(try_from = "Grid")]
struct CluesAlone(Layout);

impl TryFrom<Grid> for CluesAlone {
    type Error = &'static str;

    fn try_from(grid: Grid) -> std::result::Result<Self, Self::Error> {
        match grid.filled_count() {
            0 => Ok(Self(grid.layout().clone())),
            _ => Err("the layout has digits; give the clues alone"),
        }
    }
}

impl Options {
    fn generator(self) -> Generator {
        let it = set(Generator::new(), Generator::difficulty, self.difficulty);
        let it = set(it, Generator::rating, self.rating.map(Range::bounds));
        let it = set(it, Generator::effort, self.effort.map(Range::bounds));
        let it = set(it, Generator::technique, self.technique);
        let it = set(it, Generator::solvable_with, self.solvable_with);
        let it = set(it, Generator::symmetry, self.symmetry);
        let it = set(it, Generator::givens, self.givens.map(Range::bounds));
        let it = set(it, Generator::minimal, self.minimal);
        let it = set(it, Generator::pattern, self.pattern);
        let it = set(it, Generator::solution, self.solution);
        let it = set(it, Generator::layout, self.layout.map(|it| it.0));
        let it = set(it, Generator::size, self.size);
        let it = set(it, Generator::variant, self.variants);
        set(it, Generator::budget, self.budget.map(Budget::steps))
    }
}

#[derive(Serialize)]
struct Generated<'a> {
    puzzle: &'a Grid,
    solution: &'a Grid,
    rating: f64,
    difficulty: Difficulty,
}

#[wasm_bindgen]
pub fn generate(
    seed: &str,
    options: &str,
    any_difficulty: bool,
    watch: Option<Watch>,
) -> Result<String> {
    let options: Options = json::read(options)?;
    let mut rng = pencilmark::seeded_stream(pencilmark_web::seed(seed)?, options.index);
    let mut generator = options.generator();
    generator.check()?;
    if !any_difficulty {
        let default = generator.default_difficulty().unwrap_or_default();
        generator = set(generator, Generator::difficulty, default);
    }
    let puzzle = generator.generate_with_progress(&mut rng, callback(&watch))?;
    let rating = puzzle.rating();
    json::write(&Generated {
        puzzle: puzzle.grid(),
        solution: puzzle.solution(),
        rating: rating.into(),
        difficulty: rating.difficulty(),
    })
}
