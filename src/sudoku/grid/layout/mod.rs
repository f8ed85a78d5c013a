//! The shape and the rules of a grid, as run-time data.

mod build;
mod tables;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use super::{Cage, Cell, DigitSet, House};
use tables::{CLASSIC, Tables};

/// The shape and the rules of a grid: its size, its houses and its cages.
///
/// The default is classic 9x9. A layout is cheap to clone, and the classic one allocates nothing.
///
/// ```
/// use pencilmark::sudoku::{Cell, House, Layout};
///
/// let x = Layout::sized(6)?.with_diagonals();
/// assert_eq!(x.houses().len(), 6 + 6 + 6 + 2);
/// assert_eq!(x.cells_of(House::Box(1))[0], Cell::new(0, 3));
/// assert!(x.sees(Cell::new(0, 0), Cell::new(5, 5)));
/// # Ok::<(), pencilmark::sudoku::LayoutError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Layout {
    /// `None` for the classic layout, and only for it.
    custom: Option<Arc<Tables>>,
}

/// The height and width of a layout's rectangular boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoxShape {
    /// Rows in a box.
    pub height: u8,
    /// Columns in a box.
    pub width: u8,
}

impl Layout {
    /// 9x9 with 3x3 boxes and no other rule.
    pub const CLASSIC: Self = Self { custom: None };

    #[inline]
    fn tables(&self) -> &Tables {
        self.custom.as_deref().unwrap_or(&CLASSIC)
    }

    /// Whether it is 9x9 with 3x3 boxes and no other rule.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.custom.is_none()
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub fn size(&self) -> u8 {
        self.tables().size
    }

    /// The number of cells.
    #[inline]
    pub fn cell_count(&self) -> usize {
        usize::from(self.size()).pow(2)
    }

    /// The digits that its cells hold.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::from_bits((1 << self.size()) - 1)
    }

    /// The shape of its boxes, or `None` for a jigsaw.
    pub fn box_shape(&self) -> Option<BoxShape> {
        self.tables().box_shape
    }

    /// Whether the two diagonals are houses.
    #[inline(never)]
    pub fn has_diagonals(&self) -> bool {
        let is_diagonal = |house: &House| matches!(house, House::Diagonal(_));
        self.houses().iter().any(is_diagonal)
    }

    /// Whether it has the windows of a windoku.
    #[inline(never)]
    pub fn has_windows(&self) -> bool {
        self.houses().contains(&House::Window(0))
    }

    /// Its cages, in the reading order of their first cells. Only a killer has any.
    pub fn cages(&self) -> &[Cage] {
        &self.tables().cages
    }

    /// All cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = u16::from(self.size());
        (0..size * size).map(move |index| Cell::new((index / size) as u8, (index % size) as u8))
    }

    /// Whether `cell` is inside the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row().max(cell.column()) < self.size()
    }

    /// All houses: rows, columns, boxes or regions, then any diagonals and windows.
    pub fn houses(&self) -> &[House] {
        &self.tables().houses
    }

    /// The cells of `house` in reading order, or none if the layout has no such house.
    #[inline(never)]
    pub fn cells_of(&self, house: House) -> &[Cell] {
        let place = self.houses().binary_search(&house);
        place.map_or(&[], |place| self.group(place))
    }

    /// The houses that `cell` is in.
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        let houses = self.houses_with_cells();
        houses.filter_map(move |(house, cells)| has(cells, cell).then_some(house))
    }

    /// The box that `cell` is in, or its region in a jigsaw.
    #[inline(never)]
    pub fn box_of(&self, cell: Cell) -> Option<House> {
        let number = self.tables().regions[self.index_of(cell)?];
        Some(self.houses()[2 * usize::from(self.size()) + usize::from(number)])
    }

    /// The cage that `cell` is in.
    #[inline(never)]
    pub fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        let place = self.tables().cage_places.get(self.index_of(cell)?)?;
        Some(&self.cages()[usize::from((*place)?)])
    }

    /// Whether two different cells share a house or a cage, and so can't hold the same digit.
    #[inline(never)]
    pub fn sees(&self, one: Cell, other: Cell) -> bool {
        one != other
            && self
                .groups()
                .any(|cells| has(cells, one) && has(cells, other))
    }

    /// The cells that `cell` [sees](Self::sees), in reading order.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let mut is_peer = alloc::vec![false; self.cell_count()];
        for group in self.groups_of(cell) {
            for &peer in group {
                is_peer[self.index(peer)] = peer != cell;
            }
        }
        self.cells()
            .zip(is_peer)
            .filter_map(|(cell, is_peer)| is_peer.then_some(cell))
    }

    /// The place of `cell` in reading order.
    #[inline]
    pub(crate) fn index_of(&self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| self.index(cell))
    }

    /// The place in reading order of a cell that is known to be inside.
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell));
        usize::from(cell.row()) * usize::from(self.size()) + usize::from(cell.column())
    }

    /// The cell at a place in reading order.
    #[inline]
    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        self.cell_list()[index]
    }

    /// All cells, in reading order: the rows, which come first in the table.
    #[inline]
    pub(crate) fn cell_list(&self) -> &[Cell] {
        &self.tables().house_cells[..self.cell_count()]
    }

    pub(crate) fn houses_with_cells(&self) -> impl Iterator<Item = (House, &[Cell])> + Clone {
        let cells = self.tables().house_cells.chunks_exact(self.size().into());
        self.houses().iter().copied().zip(cells)
    }

    /// The places in reading order of the cells of each house, one house after the other.
    #[inline(never)]
    pub(crate) fn house_indices(&self) -> Vec<u16> {
        let cells = self.tables().house_cells.iter();
        cells.map(|&cell| self.index(cell) as u16).collect()
    }

    /// How many houses and cages it has.
    pub(crate) fn group_count(&self) -> usize {
        self.houses().len() + self.cages().len()
    }

    /// The cells of each house, then of each cage: the groups in which no digit repeats.
    pub(crate) fn groups(&self) -> impl Iterator<Item = &[Cell]> + Clone {
        (0..self.group_count()).map(|place| self.group(place))
    }

    #[inline(never)]
    fn group(&self, place: usize) -> &[Cell] {
        let size = usize::from(self.size());
        match place.checked_sub(self.houses().len()) {
            Some(cage) => self.cages()[cage].cells(),
            None => &self.tables().house_cells[place * size..][..size],
        }
    }

    pub(crate) fn groups_of(&self, cell: Cell) -> impl Iterator<Item = &[Cell]> {
        self.groups().filter(move |cells| has(cells, cell))
    }
}

/// Whether `cell` is among `cells`, which are in reading order.
#[inline(never)]
fn has(cells: &[Cell], cell: Cell) -> bool {
    cells.binary_search(&cell).is_ok()
}

/// Names the layout as players do: `9x9`, `6x6 jigsaw`, `9x9 X killer`.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.size())?;
        let variants = [
            (self.box_shape().is_none(), " jigsaw"),
            (self.has_diagonals(), " X"),
            (self.has_windows(), " windoku"),
            (!self.cages().is_empty(), " killer"),
        ];
        let mut present = variants.into_iter().filter(|&(is_present, _)| is_present);
        present.try_for_each(|(_, name)| f.write_str(name))
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout({self})")
    }
}
