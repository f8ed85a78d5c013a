//! One grid, with what can be shown on it.

mod cages;
mod clues;
mod hint;
mod notes;
mod outline;
mod painter;
mod shading;

use alloc::format;
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

#[cfg(feature = "fonts")]
use crate::page::Font;
use crate::page::shape::{Group, Point, Shape, point};
use crate::page::{Drawing, Length, Minimums, Picture};
use crate::sudoku::game::Game;
use crate::sudoku::grid::{Board, BoardRef, Candidates, Cell, Grid, Layout, PlayerBoard, Symbols};
use crate::sudoku::logic::{Focus, Step};
use clues::Clues;
use painter::Painter;

/// The side of a grid that is drawn alone: half an inch for each cell of a 9x9.
const SIDE: f32 = 324.0;
/// Larger grids grow, so that their cells are no smaller than this.
const SMALLEST_CELL: f32 = 27.0;

/// One grid drawn alone, for an app or a tutorial. A [`Sheet`](super::Sheet) takes figures too.
///
/// ```
/// use pencilmark::sudoku::Tutor;
/// use pencilmark::sudoku::print::Figure;
/// use pencilmark::{Grid, Solver};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let step = Tutor::new().hint(&puzzle)?;
/// let hint = Figure::new(&puzzle.candidates()).hint(&step).draw().to_svg()?;
///
/// let solution = Solver::new().solve_unique(&puzzle)?;
/// let answer = Figure::new(&solution).givens(&puzzle).draw().to_svg()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Figure {
    pub(super) grid: Grid,
    marks: Option<Candidates>,
    givens: Option<Grid>,
    /// For its notes, which show where there are no `marks`.
    played: Option<PlayerBoard>,
    hint: Option<Step>,
    flagged: Vec<Cell>,
    focus: Option<Focus>,
    /// Cells to shade, beside the diagonals and the windows.
    pub(super) shaded: Vec<Cell>,
    pub(crate) symbols: Symbols,
    coordinates: bool,
    digits: bool,
    /// Whether it shows cages, and the clues that are small numbers or letters.
    small_print: bool,
    #[cfg(feature = "fonts")]
    font: Option<Font>,
}

impl Figure {
    /// A figure of a [`Grid`], or of [`Candidates`] with their pencil marks.
    pub fn new(board: &impl Board) -> Self {
        match board.symbols() {
            Symbols::Letters => Self::of(board.board()),
            symbols => Self::of(board.board()).symbols(symbols),
        }
    }

    fn of(board: BoardRef<'_>) -> Self {
        Self {
            grid: board.grid.clone(),
            marks: board.marks.cloned(),
            givens: None,
            played: None,
            hint: None,
            flagged: Vec::new(),
            focus: None,
            shaded: Vec::new(),
            symbols: match (
                board.grid.layout().cages(),
                board.grid.layout().constraints(),
            ) {
                ([], []) => Symbols::Letters,
                _ => Symbols::Numbers,
            },
            coordinates: false,
            digits: true,
            small_print: true,
            #[cfg(feature = "fonts")]
            font: None,
        }
    }

    /// Draws only the cells that `puzzle` has filled as givens, bold and black. The other digits
    /// are light and grey.
    pub fn givens(mut self, puzzle: &Grid) -> Self {
        self.givens = Some(puzzle.clone());
        self
    }

    /// Highlights a step of the [`Tutor`](crate::sudoku::Tutor): its houses and cells in yellow,
    /// its pattern in blue, what it places in green and what it strikes out in red, with an arrow
    /// for each link of a chain.
    ///
    /// A grid without pencil marks gets them if the step can't be shown otherwise. A game
    /// then shows its [`candidates`](Game::candidates) in place of its notes.
    pub fn hint(mut self, step: &Step) -> Self {
        if self.marks.is_none() && hint::needs_marks(step) {
            let noted = self.played.as_ref().map(PlayerBoard::candidates);
            self.marks = Some(noted.unwrap_or_else(|| self.grid.candidates()));
        }
        self.hint = Some(step.clone());
        self
    }

    /// Tints these cells red, such as those of a game's conflicts or mistakes.
    pub fn flagged(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.flagged = cells.into_iter().collect();
        self
    }

    /// Tints where a player should look, and gives nothing else away: the first stage of a hint.
    pub fn focus(mut self, focus: Focus) -> Self {
        self.focus = Some(focus);
        self
    }

    /// How the digits are written. By default those past 9 are letters, but numbers where there are
    /// cages or constraints; a puzzle that was read keeps its own alphabet.
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.symbols = symbols;
        self
    }

    /// Whether rows and columns are numbered, so that a reader can find `r4c7`.
    pub fn coordinates(mut self, shown: bool) -> Self {
        self.coordinates = shown;
        self
    }

    /// Whether the digits of filled cells are drawn. Without them the figure is a backdrop for an
    /// app that writes its own, in the [`cell_bounds`](Self::cell_bounds).
    ///
    /// ```
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::print::Figure;
    ///
    /// let puzzle: Grid = "1..4.4....4.4..1+x".parse()?;
    /// let backdrop = Figure::new(&puzzle).digits(false).draw();
    /// assert_eq!(backdrop, Figure::new(&Grid::empty(puzzle.layout().clone())).draw());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn digits(mut self, shown: bool) -> Self {
        self.digits = shown;
        self
    }

    /// Sets all text in `font`, and embeds it in an SVG too. On a sheet, the sheet's font is used.
    #[cfg(feature = "fonts")]
    pub fn font(mut self, font: Font) -> Self {
        self.font = Some(font);
        self
    }

    /// Lays the figure out on a white square. Clues outside the grid make it larger, and
    /// [`cell_bounds`](Self::cell_bounds) tells where the cells then are.
    pub fn draw(&self) -> Drawing {
        let (side, margin) = self.side_and_margin();
        Drawing {
            width: side + 2.0 * margin,
            height: side + 2.0 * margin,
            trim: None,
            least_text: 0.0,
            title: format!("{} Sudoku", self.layout()),
            groups: vec![Group::new(
                "puzzle",
                point(margin, margin),
                self.shapes(side, Minimums::NONE),
            )],
            #[cfg(feature = "fonts")]
            font: self.font.clone(),
        }
    }

    /// The cell that lies at a point of the [drawing](Self::draw), if any does. The point is in
    /// fractions of the drawing's width and height, so it may be shown at any size.
    ///
    /// ```
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::Cell;
    /// use pencilmark::sudoku::print::{Figure, Point};
    ///
    /// // A click on a picture of 600 by 600 pixels.
    /// let click = Point { x: 300.0 / 600.0, y: 50.0 / 600.0 };
    /// assert_eq!(Figure::new(&Grid::default()).cell_at(click), Some(Cell::new(0, 4)));
    /// ```
    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        let (origin, side) = self.first_cell();
        let lines = 0.0..f32::from(self.layout().size());
        let line = |offset: f32| Some(offset / side).filter(|line| lines.contains(line));
        let (row, column) = (line(at.y - origin.y)?, line(at.x - origin.x)?);
        Some(Cell::new(row as u8, column as u8))
    }

    /// The top left and the bottom right corner of `cell`, in the fractions that
    /// [`cell_at`](Self::cell_at) takes: where to lay a cursor over the drawing.
    pub fn cell_bounds(&self, cell: Cell) -> Option<[Point; 2]> {
        let (origin, side) = self.first_cell();
        let corner = origin + point(cell.column().into(), cell.row().into()) * side;
        (self.layout().contains(cell)).then(|| [corner, corner + point(side, side)])
    }

    /// Its top left corner and its side, in fractions of the drawing.
    fn first_cell(&self) -> (Point, f32) {
        let (side, margin) = self.side_and_margin();
        let clues = Clues::of(self);
        let (painter, scale) = (
            Painter::new(self, &clues, side, Minimums::NONE),
            1.0 / (side + 2.0 * margin),
        );
        let origin = painter.place(Point::default()) + point(margin, margin);
        (origin * scale, painter.cell * scale)
    }

    /// Those of the figure drawn alone, in points.
    fn side_and_margin(&self) -> (f32, f32) {
        let size = f32::from(self.layout().size());
        let side = SIDE.max(SMALLEST_CELL * size) * (self.span(&Clues::of(self)) / size);
        (side, side / 54.0)
    }

    /// The rows of a grid of plain digits that needs as much room to be read.
    pub(crate) fn bulk(&self) -> u8 {
        let rows = (self.span(&Clues::of(self)) + 0.5) as u8;
        match self.marks {
            Some(_) => rows * 5 / 3,
            None => rows,
        }
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.grid.layout()
    }

    /// The figure of `solution`, if it solves this one.
    pub(crate) fn solved_by(&self, solution: &Grid) -> Option<Self> {
        let solution = Grid::from_values(self.layout().clone(), solution.values()).ok()?;
        let mut filled = self.givens.as_ref().unwrap_or(&self.grid).filled();
        let agrees = filled.all(|(cell, digit)| solution.get(cell) == Some(digit));
        (agrees && solution.is_solved()).then(|| self.filled_in(&solution))
    }

    /// The figure of its `solution`. It leaves out cages and small print, which would only crowd a
    /// small grid.
    pub(crate) fn filled_in(&self, solution: &Grid) -> Self {
        let givens = self.givens.as_ref().unwrap_or(&self.grid);
        Self {
            small_print: false,
            ..Self::new(solution).givens(givens).symbols(self.symbols)
        }
    }

    /// Its shapes, which fill a square of that side.
    pub(crate) fn shapes(&self, side: f32, minimums: Minimums) -> Vec<Shape> {
        Painter::new(self, &Clues::of(self), side, minimums).paint()
    }

    /// The side below which its digits and sums would not keep the `minimums`, or a cell would be
    /// less than a millimetre wide.
    pub(crate) fn least_side(&self, minimums: Minimums) -> f32 {
        let clues = Clues::of(self);
        let cell = painter::least_cell(self, &clues, minimums).max(Length::mm(1.0).points);
        self.span(&clues) * cell
    }

    /// The side at which the small print of its constraints has that `size`, or 0 if they have none.
    pub(crate) fn side_for_clues(&self, size: f32) -> f32 {
        let clues = Clues::of(self);
        self.span(&clues) * clues.least_cell(size)
    }

    /// What parts two small digits. Where 12 is a digit, 1 and 2 need a space.
    fn between_digits(&self) -> &'static str {
        let highest = self.symbols.spell(self.layout().digits().highest());
        if highest.to_string().len() > 1 {
            " "
        } else {
            ""
        }
    }

    /// How many cells would fill its side: those of a row, and the room for clues outside.
    fn span(&self, clues: &Clues) -> f32 {
        let size = self.layout().size();
        f32::from(size) + clues.square_margin(size).0
    }
}

impl Picture for Figure {
    fn rows(&self) -> u8 {
        self.bulk()
    }

    fn least_side(&self, minimums: Minimums) -> f32 {
        self.least_side(minimums)
    }

    fn shapes(&self, side: f32, _: Point, minimums: Minimums) -> Vec<Shape> {
        self.shapes(side, minimums)
    }
}

/// The givens, the entries and both kinds of note.
///
/// ```
/// use pencilmark::Generator;
/// use pencilmark::sudoku::print::Figure;
/// use pencilmark::sudoku::{Game, Mistake};
///
/// let mut game = Game::new(Generator::new().generate_nth(7, 0)?);
/// game.fill_notes();
/// let figure = Figure::from(&game).flagged(game.mistakes().iter().map(Mistake::cell));
/// let svg = figure.draw().to_svg()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl From<&Game> for Figure {
    fn from(game: &Game) -> Self {
        Self {
            played: Some(game.board().clone()),
            ..Self::new(&game.grid()).givens(game.puzzle().grid())
        }
    }
}
