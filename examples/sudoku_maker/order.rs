//! The flags that say what kind of puzzle is wanted.

use std::error::Error;
use std::ops::Bound::{self, Included, Unbounded};
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pencilmark::sudoku::{
    Difficulty, Effort, GenerateError, Pattern, Rating, Symmetry, Technique, TechniqueSet, Variant,
};
use pencilmark::{Budget, Generator, Grid, Solver};

use crate::console::inputs::Inputs;
use crate::console::manners::{WrongCall, say};
use crate::console::progress::Progress;
use crate::console::whole_file;
use crate::variant_name::VariantName;

/// More than any one grid takes.
const LARGEST_FILE_MIB: u64 = 1;
/// For the clues of a layout that contradict each other. If it runs out, the generator finds out.
const CONFLICT_BUDGET: Budget = Budget::steps(200_000);

type Span<T> = (Bound<T>, Bound<T>);
type ParseResult<T> = Result<T, Box<dyn Error + Send + Sync>>;

#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Puzzle")]
pub struct Order {
    /// How hard to make it [default: medium, unless other options rule that out]
    #[arg(short, long, value_parser = Band::parser(), ignore_case = true)]
    difficulty: Option<Band>,
    /// A rating on the Sudoku Explainer scale: 4.2, 3.2-4.0, 8.5- or -2.3
    #[arg(long, value_name = "RANGE", value_parser = span::<Rating>, allow_hyphen_values = true)]
    rating: Option<Span<Rating>>,
    /// How long it takes a typical player, in seconds or minutes: 240-300, 4:00-5:00, 600- or -180
    #[arg(long, value_name = "RANGE", value_parser = span::<Effort>, allow_hyphen_values = true)]
    effort: Option<Span<Effort>>,
    /// A technique that the puzzle must need, such as x-wing; for a whole set, see --solvable-with
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,
    /// Give the pencil marks on which that technique is the next step, with the step as the answer
    #[arg(long, requires = "technique")]
    exercise: bool,
    /// The only techniques that it may need, such as hidden-single,naked-single; or modern, which
    /// also puts --difficulty, --rating and --technique on that ladder. modern,-als-xz leaves one out
    #[arg(long, value_name = "NAMES", alias = "techniques")]
    solvable_with: Vec<TechniqueSet>,
    /// How the places of the givens, and of a modern variant's clues, mirror each other
    #[arg(long, value_parser = one_of(Symmetry::ALL, Symmetry::name), ignore_case = true)]
    #[arg(default_value = "none")]
    symmetry: Symmetry,
    /// The number of givens: 30, 24-28, 40- or -22
    #[arg(long, value_name = "RANGE", value_parser = span::<usize>, allow_hyphen_values = true)]
    givens: Option<Span<usize>>,
    /// Leave no given or placed clue that could go [default: up to 9x9, unless easy, a modern variant, or given a number, pattern or effort]
    #[arg(long, overrides_with = "no_minimal")]
    minimal: bool,
    /// Allow givens that could go
    #[arg(long)]
    no_minimal: bool,
    /// A picture of where the givens stand: rows of x for a given and . for a blank
    #[arg(long, value_name = "FILE", value_parser = from_file::<Pattern>)]
    pattern: Option<Loaded<Pattern>>,
    /// A full grid that is to be the solution
    #[arg(long, value_name = "FILE", value_parser = from_file::<Grid>)]
    from_grid: Option<Loaded<Grid>>,
    /// A grid with clues of your own, such as a link of f-puzzles, to find givens for
    #[arg(long, value_name = "FILE", value_parser = from_file::<Grid>)]
    layout: Option<Loaded<Grid>>,
    /// Leave out any digits that the file of --layout has
    #[arg(long, requires = "layout")]
    drop_digits: bool,
    /// Rows in the grid, from 4 to 25 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<u8>,
    /// A further rule; several combine, as in x,killer or thermo,anti-knight
    #[arg(long, value_parser = VariantName, ignore_case = true)]
    #[arg(value_delimiter = ',')]
    variant: Vec<Variant>,
    /// The steps allowed in the search for each puzzle [default: 20000000; with --technique, 100000000]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

/// A difficulty, or `any`.
#[derive(Clone, Copy)]
struct Band(Option<Difficulty>);

impl Band {
    fn parser() -> impl TypedValueParser<Value = Self> {
        let names = ["easy", "medium", "hard", "expert", "extreme", "any"];
        PossibleValuesParser::new(names).map(|name| Self(name.parse().ok()))
    }
}

impl Order {
    /// A generator with these options, unless they are known to be impossible.
    pub fn generator(&self) -> Result<Generator, WrongCall> {
        self.check_layout()?;
        let generator = self.as_asked();
        (generator.check()).map_err(|error| WrongCall(error.to_string()))?;
        // Beside a later variant, cages are placed as other clues are.
        if self.symmetry != Symmetry::None && self.variant.iter().max() == Some(&Variant::Killer) {
            say("The symmetry is of the givens, if a killer has any, and not of its cages.");
        }
        if matches!(self.difficulty, Some(Band(None))) {
            return Ok(generator);
        }
        let default = Progress::during("Choosing a difficulty", || generator.default_difficulty());
        let default = default.unwrap_or_else(|error| {
            if !matches!(error, GenerateError::Unfillable { .. }) {
                say("With these options medium is rare at best, so any difficulty will do.");
            }
            None
        });
        Ok(set(generator, Generator::difficulty, default))
    }

    /// The technique to be practised, if exercises are wanted in place of whole puzzles.
    pub fn exercise(&self) -> Option<Technique> {
        self.technique.filter(|_| self.exercise)
    }

    pub fn inputs(&self) -> Inputs {
        let paths = [
            self.pattern.as_ref().map(|it| &it.path),
            self.from_grid.as_ref().map(|it| &it.path),
            self.layout.as_ref().map(|it| &it.path),
        ];
        Inputs(paths.into_iter().flatten().cloned().collect())
    }

    /// Refuses digits that would be lost, and clues that contradict each other.
    fn check_layout(&self) -> Result<(), WrongCall> {
        let Some(Loaded { value: grid, .. }) = &self.layout else {
            return Ok(());
        };
        if let Some((cell, digit)) = grid.filled().next().filter(|_| !self.drop_digits) {
            return Err(WrongCall(format!(
                "the layout has the digit {digit} in {cell}; add --drop-digits to use its clues alone"
            )));
        }
        let (solver, clues) = (
            Solver::new().budget(CONFLICT_BUDGET),
            Grid::empty(grid.layout().clone()),
        );
        let Ok(Some(clues)) = solver.conflicting_clues(&clues) else {
            return Ok(());
        };
        let clues = Vec::from_iter(clues.iter().map(|clue| format!(" +{clue}"))).concat();
        let (layout, colon) = (
            grid.layout(),
            if clues.is_empty() { "" } else { " of these:" },
        );
        Err(WrongCall(format!(
            "no grid keeps all the rules of this {layout} layout; drop or change one{colon}{clues}"
        )))
    }

    fn as_asked(&self) -> Generator {
        let difficulty = self.difficulty.and_then(|band| band.0);
        let toolbox = TechniqueSet::from_iter(self.solvable_with.iter().flat_map(|it| it.iter()));
        let toolbox = Some(toolbox).filter(|toolbox| !toolbox.is_empty());
        let minimal = (self.minimal || self.no_minimal).then_some(self.minimal);
        let it = Generator::new().symmetry(self.symmetry);
        let it = set(it, Generator::difficulty, difficulty);
        let it = set(it, Generator::rating, self.rating);
        let it = set(it, Generator::effort, self.effort);
        let it = set(it, Generator::technique, self.technique);
        let it = set(it, Generator::solvable_with, toolbox);
        let it = set(it, Generator::givens, self.givens);
        let it = set(it, Generator::minimal, minimal);
        let it = set(
            it,
            Generator::pattern,
            self.pattern.clone().map(|it| it.value),
        );
        let it = set(
            it,
            Generator::solution,
            self.from_grid.clone().map(|it| it.value),
        );
        let it = set(
            it,
            Generator::layout,
            self.layout.as_ref().map(|it| it.value.layout().clone()),
        );
        let it = set(it, Generator::size, self.size);
        let it = set(it, Generator::variant, self.variant.iter().copied());
        set(it, Generator::budget, self.budget.map(Budget::steps))
    }
}

/// Calls the `option` with each of the `values`, which may be none.
fn set<T>(
    generator: Generator,
    option: impl Fn(Generator, T) -> Generator,
    values: impl IntoIterator<Item = T>,
) -> Generator {
    values.into_iter().fold(generator, option)
}

fn one_of<T>(all: &[T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Error + Send + Sync> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse())
}

/// Reads `A`, `A-B`, `A-` or `-B`.
fn span<T>(text: &str) -> ParseResult<Span<T>>
where
    T: FromStr<Err: Error + Send + Sync + 'static> + Ord,
{
    let bound = |text: &str| match text.trim() {
        "" => Ok(Unbounded),
        text => text.parse().map(Included),
    };
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (bound(least)?, bound(most)?) {
        (Unbounded, Unbounded) => Err("give a number, or two with a hyphen between them".into()),
        (Included(least), Included(most)) if least > most => Err("put the lower end first".into()),
        span => Ok(span),
    }
}

/// A value, and the file that it was read from.
#[derive(Clone)]
struct Loaded<T> {
    path: PathBuf,
    value: T,
}

fn from_file<T: FromStr<Err: Error + Send + Sync + 'static>>(path: &str) -> ParseResult<Loaded<T>> {
    let bytes = whole_file::read(path.as_ref(), LARGEST_FILE_MIB)?;
    let value = String::from_utf8_lossy(&bytes).parse()?;
    Ok(Loaded {
        path: path.into(),
        value,
    })
}
