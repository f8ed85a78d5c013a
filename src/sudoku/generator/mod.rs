//! Puzzles made to order.
//!
//! A [`Generator`] only holds options. For each puzzle they become a `plan`, which refuses what
//! can't be met: the `source` says where full grids come from, and the `goal` judges difficulty. A
//! plain classic puzzle is then a full grid dug in a random order. All else is left to the `search`,
//! which gets the modern variants' `clues` from the module of that name.

mod bounds;
mod classic_fill;
mod clues;
mod default_difficulty;
mod effort_range;
mod error;
mod full_grid;
mod goal;
mod meters;
mod pattern;
mod plan;
mod puzzle;
mod search;
mod singles;
mod smallest;
mod source;
mod symmetry;
mod variant;
mod variant_name;

pub use error::{GenerateError, Remark};
pub use pattern::{ParsePatternError, Pattern};
pub use puzzle::Puzzle;
pub use symmetry::Symmetry;
pub use variant_name::Variant;

use alloc::vec::Vec;
use core::ops::{Bound, ControlFlow, RangeBounds, RangeInclusive};

use rand::Rng;

use crate::budget::Budget;
use crate::meter::{Progress, Report, reporting_to, unwatched};
use crate::rng::seeded_stream;
use crate::sudoku::grid::{Grid, Layout};
use crate::sudoku::logic::{Difficulty, Rating, Scale, Technique, TechniqueSet, Tutor};
use bounds::inclusive;
use effort_range::EffortRange;
use meters::{Meters, USUAL_BUDGET};
use plan::Plan;

/// Makes puzzles to order. Each has exactly one solution and meets every option.
///
/// With no option it makes minimal classic puzzles of any rating. The options combine, in any
/// order. The same options and seed give the same puzzle on every machine and in every version.
/// Other options give an unrelated one, so one seed can serve a day's easy and hard puzzle.
///
/// ```
/// use pencilmark::Generator;
/// use pencilmark::sudoku::{Difficulty, Symmetry};
///
/// let generator = Generator::new().difficulty(Difficulty::Hard).symmetry(Symmetry::HalfTurn);
/// let puzzle = generator.generate(&mut pencilmark::seeded(7))?;
/// assert_eq!(puzzle.difficulty(), Difficulty::Hard);
/// println!("{puzzle:#}");
/// # Ok::<(), pencilmark::sudoku::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Generator {
    size: Option<u8>,
    layout: Option<Layout>,
    /// In order, and none twice.
    variants: Vec<Variant>,
    difficulty: Option<Difficulty>,
    ratings: Option<RangeInclusive<Rating>>,
    efforts: Option<EffortRange>,
    technique: Option<Technique>,
    toolbox: Option<TechniqueSet>,
    symmetry: Symmetry,
    givens: Option<RangeInclusive<usize>>,
    minimal: Option<bool>,
    solution: Option<Grid>,
    pattern: Option<Pattern>,
    budget: Option<Budget>,
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}

impl Generator {
    /// Some techniques, such as the Hidden Quad, are needed by very few puzzles.
    const TECHNIQUE_BUDGET: Budget = Budget::steps(100_000_000);

    /// A generator of minimal classic puzzles of any rating.
    pub const fn new() -> Self {
        Self {
            size: None,
            layout: None,
            variants: Vec::new(),
            difficulty: None,
            ratings: None,
            efforts: None,
            technique: None,
            toolbox: None,
            symmetry: Symmetry::None,
            givens: None,
            minimal: None,
            solution: None,
            pattern: None,
            budget: None,
        }
    }

    /// Rows in the grid, from 4 to 25, with the boxes of [`Layout::sized`]. A prime size must be a
    /// [jigsaw](Variant::Jigsaw). The default is that of the layout, the solution or the pattern,
    /// or else 9.
    #[must_use]
    pub fn size(mut self, size: u8) -> Self {
        self.size = Some(size);
        self
    }

    /// One layout for every puzzle, such as a jigsaw of your own. Any [`size`](Self::size) must
    /// agree with it. Its constraints all stay, and get as few givens as the difficulty needs.
    ///
    /// ```
    /// use pencilmark::Generator;
    /// use pencilmark::sudoku::{Difficulty, Layout};
    ///
    /// let layout = Layout::sized(6)?.with_constraints(["thermo=r1c1r2c2r3c3r4c4".parse()?])?;
    /// let generator = Generator::new().layout(layout.clone()).difficulty(Difficulty::Medium);
    /// assert_eq!(generator.generate_nth(7, 0)?.grid().layout(), &layout);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn layout(mut self, layout: Layout) -> Self {
        self.layout = Some(layout);
        self
    }

    /// Adds a rule. Call it again to add another.
    ///
    /// A killer has no givens, unless it is Easy or is asked for some. The variants after
    /// [`Killer`](Variant::Killer) have few or none, and each is needed to solve the puzzle. From
    /// Medium on, so is every single clue: without it the tutor can't finish within the difficulty.
    ///
    /// ```
    /// use pencilmark::Generator;
    /// use pencilmark::sudoku::{Difficulty, Variant};
    ///
    /// let generator = Generator::new().variant(Variant::Thermo).difficulty(Difficulty::Medium);
    /// assert_eq!(generator.generate_nth(7, 0)?.grid().layout().to_string(), "9x9 thermo");
    ///
    /// let generator = Generator::new().size(6).variant(Variant::X).variant(Variant::Killer);
    /// assert_eq!(generator.generate_nth(7, 0)?.grid().layout().to_string(), "6x6 X killer");
    /// # Ok::<(), pencilmark::sudoku::GenerateError>(())
    /// ```
    #[must_use]
    pub fn variant(mut self, variant: Variant) -> Self {
        if let Err(place) = self.variants.binary_search(&variant) {
            self.variants.insert(place, variant);
        }
        self
    }

    /// A rating in this band.
    ///
    /// An Easy puzzle keeps at least 36 givens, or four ninths of another grid, and one with
    /// constraints 24, or fewer if it has several variants. That holds unless
    /// [`givens`](Self::givens), [`minimal`](Self::minimal), a pattern or an
    /// [`effort`](Self::effort) say otherwise. A Medium one without cages or constraints can be solved by singles,
    /// pointing and claiming alone, unless a [`rating`](Self::rating) or a
    /// [`technique`](Self::technique) is asked for too.
    #[must_use]
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = Some(difficulty);
        self
    }

    /// A rating in this range, and also in the band of any [`difficulty`](Self::difficulty).
    /// `..=ceiling` keeps the puzzle solvable by logic up to that rating.
    #[must_use]
    pub fn rating(mut self, ratings: impl RangeBounds<Rating>) -> Self {
        let tenths = |bound: Bound<&Rating>| bound.map(|rating| usize::from(rating.tenths()));
        let (least, most) =
            inclusive(tenths(ratings.start_bound()), tenths(ratings.end_bound())).into_inner();
        let rating = |tenths| u8::try_from(tenths).map_or(Rating::MAX, Rating::from_tenths);
        self.ratings = Some(rating(least)..=rating(most));
        self
    }

    /// A puzzle for practising `technique`: the [`Tutor`], which always takes
    /// the easiest step, comes to use it. Unless a difficulty or a rating is given, it is also the
    /// hardest step. One that only [`TechniqueSet::MODERN`] has chooses that set's [ladder](Self::tutor).
    #[must_use]
    pub fn technique(mut self, technique: Technique) -> Self {
        self.technique = Some(technique);
        self
    }

    /// A puzzle that these techniques alone can solve, such as the ones that a pupil knows. With
    /// [`TechniqueSet::MODERN`], the other options are read on that set's [ladder](Self::tutor).
    #[must_use]
    pub fn solvable_with(mut self, techniques: impl Into<TechniqueSet>) -> Self {
        self.toolbox = Some(techniques.into());
        self
    }

    /// The tutor on whose ladder the difficulty, the rating and the technique are read, and which thus
    /// finds the [exercise](Tutor::exercise) in a puzzle. It is the modern one if the options name a
    /// technique that only [`TechniqueSet::MODERN`] has. An effort, and [`Puzzle::rating`], are always
    /// the standard tutor's.
    ///
    /// ```
    /// use pencilmark::Generator;
    /// use pencilmark::sudoku::Technique::EmptyRectangle;
    ///
    /// let generator = Generator::new().technique(EmptyRectangle);
    /// let exercise = generator.tutor().exercise(&generator.generate_nth(7, 0)?, EmptyRectangle)?;
    /// println!("{}", exercise.unwrap().step());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tutor(&self) -> Tutor {
        Tutor::on(self.scale())
    }

    fn scale(&self) -> Scale {
        let named = self
            .toolbox
            .unwrap_or_default()
            .iter()
            .chain(self.technique);
        Scale::of(named.collect())
    }

    /// How the places of the givens, and of the clues of a modern variant, mirror each other. Regions
    /// are not mirrored, and nor are cages that cover the grid.
    #[must_use]
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.symmetry = symmetry;
        self
    }

    /// A number of givens in this range. Digging stops at its lower end.
    #[must_use]
    pub fn givens(mut self, givens: impl RangeBounds<usize>) -> Self {
        self.givens = Some(inclusive(
            givens.start_bound().cloned(),
            givens.end_bound().cloned(),
        ));
        self
    }

    /// Whether the puzzle must be minimal: no given can go, or with a symmetry no group of mirrored
    /// givens, without letting in a second solution. `false` allows both kinds.
    ///
    /// By default a puzzle is minimal, unless it is Easy, has a pattern, an effort or a least
    /// number of givens, is larger than 9x9, or is a variant with a ceiling on its rating. The last
    /// two are dug until singles could spare no given, and further only as the difficulty needs.
    /// Asking for a minimal puzzle works up to 16x16, where it takes seconds.
    ///
    /// A puzzle with constraints is minimal only if that is asked for. Then no clue that the
    /// generator has placed can go either.
    #[must_use]
    pub fn minimal(mut self, minimal: bool) -> Self {
        self.minimal = Some(minimal);
        self
    }

    /// The full grid that every puzzle is to have as its solution.
    #[must_use]
    pub fn solution(mut self, solution: Grid) -> Self {
        self.solution = Some(solution);
        self
    }

    /// The cells that are to be the givens, no more and no fewer.
    #[must_use]
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.pattern = Some(pattern);
        self
    }

    /// The work allowed for one puzzle. A step is about as much work as checking whether one given
    /// can go from a classic grid, and the default is twenty million: about ten seconds on 9x9.
    /// With a [`technique`](Self::technique) it is five times that.
    ///
    /// The budget decides whether a puzzle is found, never which.
    #[must_use]
    pub fn budget(mut self, budget: Budget) -> Self {
        self.budget = Some(budget);
        self
    }

    /// Makes the checks that come before each search, so that a form can refuse options at once.
    ///
    /// ```
    /// let error = pencilmark::Generator::new().givens(..=16).check().unwrap_err();
    /// assert!(error.to_string().contains("at least 17 givens"));
    /// ```
    ///
    /// # Errors
    /// The options are known to be impossible.
    pub fn check(&self) -> Result<(), GenerateError> {
        Plan::new(self).map(drop)
    }

    /// A random puzzle.
    ///
    /// ```
    /// let puzzle = pencilmark::Generator::new().generate(&mut pencilmark::seeded(7))?;
    /// println!("{puzzle:#}\n{:#}", puzzle.solution());
    /// # Ok::<(), pencilmark::sudoku::GenerateError>(())
    /// ```
    ///
    /// # Errors
    /// The options can't be met, or the budget ran out first.
    pub fn generate<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Puzzle, GenerateError> {
        self.generate_with_progress(rng, unwatched)
    }

    /// [`generate`](Self::generate), with a callback that is told its [`Progress`] and may call it
    /// off. For [`generate_nth`](Self::generate_nth), pass that [stream](crate::seeded_stream).
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// let generator = pencilmark::Generator::new().givens(..=21);
    /// let puzzle = generator.generate_with_progress(&mut pencilmark::seeded_stream(7, 3), |progress| {
    ///     println!("{} steps", progress.steps);
    ///     ControlFlow::Continue(())
    /// });
    /// assert_eq!(puzzle, generator.generate_nth(7, 3));
    /// ```
    ///
    /// # Errors
    /// As for [`generate`](Self::generate).
    pub fn generate_with_progress<R: Rng + ?Sized>(
        &self,
        mut rng: &mut R,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Puzzle, GenerateError> {
        self.generate_from(&mut rng, &reporting_to(watch))
    }

    /// Puzzle number `index` of `seed`, counted from 0: what [`generate`](Self::generate) gives for
    /// that [stream](crate::seeded_stream). No puzzle depends on another, so a run can be split at will.
    ///
    /// ```
    /// let generator = pencilmark::Generator::new();
    /// assert_eq!(generator.generate_nth(7, 0), generator.generate(&mut pencilmark::seeded(7)));
    /// assert_ne!(generator.generate_nth(7, 0), generator.generate_nth(7, 1));
    /// ```
    ///
    /// # Errors
    /// The options can't be met, or the budget ran out first.
    pub fn generate_nth(&self, seed: u64, index: u64) -> Result<Puzzle, GenerateError> {
        self.generate(&mut seeded_stream(seed, index))
    }

    /// [`generate_nth`](Self::generate_nth) for each index, on rayon's threads and in order.
    ///
    /// ```
    /// let generator = pencilmark::Generator::new();
    /// let puzzles = generator.par_generate(7, 0..100);
    /// assert_eq!(puzzles[42], generator.generate_nth(7, 42));
    /// ```
    #[cfg(feature = "rayon")]
    pub fn par_generate(
        &self,
        seed: u64,
        indices: core::ops::Range<u64>,
    ) -> Vec<Result<Puzzle, GenerateError>> {
        use rayon::prelude::*;

        let indices = indices.into_par_iter();
        indices
            .map(|index| self.generate_nth(seed, index))
            .collect()
    }

    fn steps(&self) -> Budget {
        self.budget.unwrap_or(match self.technique {
            Some(_) => Self::TECHNIQUE_BUDGET,
            None => USUAL_BUDGET,
        })
    }

    fn generate_from(
        &self,
        rng: &mut dyn Rng,
        report: Report<'_>,
    ) -> Result<Puzzle, GenerateError> {
        let plan = Plan::new(self)?;
        Meters::run(self.steps(), report, |meters| {
            search::find(&plan, rng, meters)
        })
    }
}
