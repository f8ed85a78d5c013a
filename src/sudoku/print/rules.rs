//! The rules of a layout, each with a small figure that shows it at work.

use alloc::vec::Vec;

use super::Figure;
use crate::budget::Budget;
use crate::sudoku::grid::{Cage, Cell, Constraint, Digit, ExtraRule, Grid, House, Layout, Symbols};
use crate::sudoku::solver::Solver;
use crate::sudoku::words::{RuleText, Words};

/// The size of the kinds' own examples.
const EXAMPLE_SIZE: u8 = 6;
/// For the digits of an example. Without them it still shows the clue.
const EXAMPLE_BUDGET: Budget = Budget::steps(100_000);

/// One rule of a layout.
#[derive(Clone, Debug)]
pub(crate) struct Rule<'a> {
    pub wording: RuleText,
    /// `None` for that of rows, columns, and boxes or regions.
    extra: Option<ExtraRule<'a>>,
    /// The first that the wording is about.
    constraint: Option<&'a Constraint>,
}

impl<'a> Rule<'a> {
    pub fn all_of(layout: &'a Layout, words: &Words) -> Vec<Self> {
        let mut rules = Vec::from([Self {
            wording: words.basic_rule(layout),
            extra: None,
            constraint: None,
        }]);
        for extra in layout.extra_rules() {
            let texts = words.in_full(extra, layout).into_iter();
            rules.extend(texts.map(|(wording, constraint)| Self {
                wording,
                extra: Some(extra),
                constraint,
            }));
        }
        rules
    }

    /// Whether it is that of the usual white or black dot, of which not all need be given.
    pub fn is_of_some_dots(&self, layout: &Layout) -> bool {
        let gives_all =
            |it: &_| matches!(it, Constraint::NonConsecutive | Constraint::NegativeRatio);
        matches!(
            self.constraint,
            Some(Constraint::Difference { difference: 1, .. } | Constraint::Ratio { ratio: 2, .. })
        ) && !layout.constraints().iter().any(gives_all)
    }

    /// The figure for both of those.
    pub fn both_dots(symbols: Symbols) -> Option<Figure> {
        let dots = [
            "difference=1:r2c2r2c3".parse().ok()?,
            "ratio=2:r5c4r5c5".parse().ok()?,
        ];
        let layout = Layout::sized(EXAMPLE_SIZE)
            .ok()?
            .with_constraints(dots)
            .ok()?;
        Some(Figure::new(&started(&layout)?).symbols(symbols))
    }

    /// A grid that is filled in only where the rule applies, after the model of `solution`.
    pub fn figure(&self, solution: &Grid, symbols: Symbols) -> Option<Figure> {
        let layout = solution.layout();
        let plain = without_extra_rules(layout)?;
        let (shown, houses) = match self.extra {
            None => {
                let last = layout.size() - 1;
                let in_box = plain.box_of(Cell::new(last, 0))?;
                (plain, [House::Row(0), House::Column(last), in_box].into())
            }
            Some(ExtraRule::Diagonals) => added(&plain, plain.with_diagonals()),
            Some(ExtraRule::Windows) => added(&plain, plain.with_windows().ok()?),
            Some(ExtraRule::Cages(_)) => return small_killer(),
            Some(ExtraRule::Constraints(..)) => {
                return Some(clue_figure(self.constraint?, layout, plain)?.symbols(symbols));
            }
        };
        let mut figure = Figure::new(&excerpt(solution, shown, &houses)?).symbols(symbols);
        if self.extra.is_none() {
            figure.shaded = houses
                .iter()
                .flat_map(|&it| layout.cells_of(it))
                .copied()
                .collect();
        }
        Some(figure)
    }
}

/// The example of its kind if the words of `own` are true of that, and else a clue of the size of
/// `plain`, alone on it.
fn clue_figure(own: &Constraint, layout: &Layout, plain: Layout) -> Option<Figure> {
    let (small, mut example) = (Layout::sized(EXAMPLE_SIZE).ok()?, own.kind().example());
    let words = Words::default();
    if words.clue_meaning(&example, &small) == words.clue_meaning(own, layout) {
        return at_work(example, &small);
    }
    match (&mut example, own) {
        (Constraint::Whispers { gap, .. }, Constraint::Whispers { gap: own, .. }) => *gap = *own,
        (Constraint::Sandwich { .. }, _) if plain.size() > EXAMPLE_SIZE => {}
        _ => example = own.clone(),
    }
    at_work(example, &plain).or_else(|| at_work(own.clone(), &plain))
}

/// Digits for the first cells of the example of a kind. They show what it allows, and suggest no
/// rule that it lacks.
fn telling_digits(example: &Constraint, size: u8) -> Vec<u8> {
    match *example {
        Constraint::Difference { .. } => [4, 5].into(),
        Constraint::Ratio { .. } => [3, 6].into(),
        Constraint::Xv { .. } => [4, 6].into(),
        Constraint::GreaterThan { .. } => [5, 2].into(),
        Constraint::Thermometer { .. } => [1, 3, 4, 6].into(),
        Constraint::Whispers { gap, .. } => [2, size, 1, gap.saturating_add(1)].into(),
        Constraint::Renban { .. } => [4, 2, 5, 3].into(),
        Constraint::Between { .. } => [2, 5, 3, 6].into(),
        Constraint::RegionSum { .. } => [1, 5, 4, 2].into(),
        Constraint::Arrow { .. } => [6, 1, 3, 2].into(),
        Constraint::Sandwich { .. } => [4, 1, 2, 5, size].into(),
        Constraint::XSum { .. } => [3, 4, 2].into(),
        Constraint::Skyscraper { .. } => [2, 4, 1, 6, 3, 5].into(),
        _ => Vec::new(),
    }
}

/// The empty grid of `layout` with the telling digits of its constraints, if those are in range.
fn started(layout: &Layout) -> Option<Grid> {
    let mut grid = Grid::empty(layout.clone());
    for constraint in layout.constraints() {
        let digits = telling_digits(constraint, layout.size());
        for (cell, digit) in constraint.cells(layout).into_iter().zip(digits) {
            grid.set(cell, Digit::new(digit)).ok()?;
        }
    }
    Some(grid)
}

/// `constraint` alone in `plain`, with digits that meet it.
fn at_work(constraint: Constraint, plain: &Layout) -> Option<Figure> {
    let layout = plain.with_constraints([constraint.clone()]).ok()?;
    let (mut shown, mut shaded) = (constraint.cells(&layout), Vec::new());
    if shown.is_empty() {
        // A rule of the whole grid shows what it adds to the cells that one cell sees, if anything.
        let middle = Cell::new(2, 2);
        let is_added = |&cell: &Cell| match constraint {
            Constraint::Disjoint | Constraint::OneDiagonal { .. } => {
                let mut houses = layout
                    .houses_of(cell)
                    .filter(|it| !plain.houses().contains(it));
                houses.any(|house| layout.cells_of(house).contains(&middle))
            }
            _ => layout.sees(middle, cell) && !plain.sees(middle, cell),
        };
        shaded.extend(layout.cells().filter(is_added));
        shown = match shaded.is_empty() {
            true => layout.cells().collect(),
            false => shaded.iter().copied().chain([middle]).collect(),
        };
    }
    // What else a rule looks at, as an indexer does, is told by its primitives.
    let looked_at = layout.primitives().iter().flat_map(|it| &it.cells);
    if shaded.is_empty() {
        shown.extend(looked_at.map(|&cell| layout.geometry().cell(cell)));
    }
    let mut grid = Grid::empty(layout.clone());
    let solved = |start: Grid| Solver::new().budget(EXAMPLE_BUDGET).solve(&start).ok();
    if let Some(solution) = started(&layout)
        .and_then(solved)
        .or_else(|| solved(grid.clone()))
    {
        for cell in shown {
            grid.set(cell, solution.get(cell)).ok()?;
        }
    }
    let mut figure = Figure::new(&grid);
    if constraint.draw(&layout).is_empty() {
        figure.shaded = shaded;
    }
    Some(figure)
}

fn without_extra_rules(layout: &Layout) -> Option<Layout> {
    let region = |cell| match layout.box_of(cell) {
        Some(House::Region(number)) => number,
        _ => 0,
    };
    match layout.box_shape() {
        Some(shape) => Layout::boxed(shape.height, shape.width).ok(),
        None => Layout::jigsaw(&Vec::from_iter(layout.cells().map(region))).ok(),
    }
}

/// `layout`, and those of its houses that `plain` lacks.
fn added(plain: &Layout, layout: Layout) -> (Layout, Vec<House>) {
    let mut houses = layout.houses().to_vec();
    houses.retain(|house| !plain.houses().contains(house));
    (layout, houses)
}

/// The digits of `solution` in `houses`, renamed so that the first house counts up. That shows the
/// rule at a glance, and gives no answer away.
fn excerpt(solution: &Grid, layout: Layout, houses: &[House]) -> Option<Grid> {
    let first = layout.cells_of(*houses.first()?);
    let mut grid = Grid::empty(layout.clone());
    for &cell in houses.iter().flat_map(|&house| layout.cells_of(house)) {
        let mut names = first.iter().zip(layout.digits());
        let (_, name) = names.find(|&(&model, _)| solution.get(model) == solution.get(cell))?;
        grid.set(cell, name).ok()?;
    }
    Some(grid)
}

/// A solved 4x4, since sums need large cells.
fn small_killer() -> Option<Figure> {
    const DIGITS: [u8; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    const CAGES: &[u8; 16] = b"aabbcddbcceeffeg";
    let layout = Layout::sized(4).ok()?;
    let cage = |name| {
        let cells = || {
            layout
                .cells()
                .filter(|&cell| CAGES[layout.index(cell)] == name)
        };
        let sum = cells()
            .map(|cell| u16::from(DIGITS[layout.index(cell)]))
            .sum();
        Cage::new(sum, cells())
    };
    let caged = layout.with_cages((b'a'..=b'g').map(cage)).ok()?;
    Some(Figure::new(&Grid::from_values(caged, &DIGITS).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::generator::{Generator, Variant};

    #[test]
    fn the_figure_of_a_clue_has_its_telling_digits() {
        for (clue, digits) in [
            ("difference=1:r1c1r1c2", "45"),
            ("ratio=2:r1c1r1c2", "36"),
            ("thermo=r1c1r1c2", "1346"),
            ("whispers=5:r1c1r1c2", "2916"),
            ("sandwich=0:r1c1:down", "41259"),
            ("arrow=r1c1:r1c2r1c3", "6132"),
            ("renban=r1c1r1c2", "4253"),
            ("between=r1c1r1c2r1c3", "2536"),
            ("region-sum=r1c3r1c4", "1542"),
            ("x-sum=1:r1c1:down", "342"),
            ("skyscraper=1:r1c1:down", "241635"),
        ] {
            let own: Constraint = clue.parse().unwrap();
            let layout = Layout::CLASSIC.with_constraints([own.clone()]).unwrap();
            let grid = clue_figure(&own, &layout, Layout::CLASSIC).unwrap().grid;
            let shown = Vec::from_iter(grid.filled().map(|(_, it)| b'0' + it.get()));
            assert!(shown.starts_with(digits.as_bytes()), "{grid}");
        }
    }

    #[test]
    fn every_rule_has_a_figure_that_keeps_it() {
        let both = Generator::new()
            .variant(Variant::X)
            .variant(Variant::Windoku);
        let jigsaw = Generator::new().size(5).variant(Variant::Jigsaw);
        for generator in [
            both,
            jigsaw.variant(Variant::Killer),
            Generator::new().size(6),
        ] {
            let solution = generator.full_grid(&mut crate::seeded(1)).unwrap();
            for rule in Rule::all_of(solution.layout(), &Words::default()) {
                let grid = rule.figure(&solution, Symbols::Letters).unwrap().grid;
                assert!(
                    grid.filled_count() >= 9 && grid.conflicts().is_empty(),
                    "{grid}"
                );
            }
        }
    }
}
