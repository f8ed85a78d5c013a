//! What a layout looks up, so that nothing is worked out twice.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::BoxShape;
use crate::sudoku::grid::{Cage, Cell, House};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Tables {
    pub size: u8,
    pub box_shape: Option<BoxShape>,
    /// The number of each cell's box or region.
    pub regions: Cow<'static, [u8]>,
    /// Sorted.
    pub houses: Cow<'static, [House]>,
    /// `size` cells for each house.
    pub house_cells: Cow<'static, [Cell]>,
    pub cages: Vec<Cage>,
    /// The place in `cages` of each cell's cage. Empty where there are no cages.
    pub cage_places: Vec<Option<u16>>,
}

pub(super) static CLASSIC: Tables = Tables {
    size: 9,
    box_shape: Some(BoxShape {
        height: 3,
        width: 3,
    }),
    regions: Cow::Borrowed(&CLASSIC_PARTS.0),
    houses: Cow::Borrowed(&CLASSIC_PARTS.1),
    house_cells: Cow::Borrowed(&CLASSIC_PARTS.2),
    cages: Vec::new(),
    cage_places: Vec::new(),
};

static CLASSIC_PARTS: ([u8; 81], [House; 27], [Cell; 27 * 9]) = {
    let mut regions = [0; 81];
    let mut houses = [House::Row(0); 27];
    let mut house_cells = [Cell::new(0, 0); 27 * 9];
    let mut index = 0;
    while index < 81 {
        let (house, member) = (index as u8 / 9, index as u8 % 9);
        let in_box = Cell::new(house / 3 * 3 + member / 3, house % 3 * 3 + member % 3);
        regions[index] = in_box.row();
        houses[house as usize] = House::Row(house);
        houses[house as usize + 9] = House::Column(house);
        houses[house as usize + 18] = House::Box(house);
        house_cells[index] = Cell::new(house, member);
        house_cells[index + 81] = Cell::new(member, house);
        house_cells[index + 162] = in_box;
        index += 1;
    }
    (regions, houses, house_cells)
};

impl Tables {
    /// Rows, columns and the given boxes or regions, which are numbered in reading order.
    pub fn new(size: u8, box_shape: Option<BoxShape>, regions: Vec<u8>) -> Self {
        let mut tables = Self {
            size,
            box_shape,
            regions: Cow::Borrowed(&[]),
            houses: Cow::Borrowed(&[]),
            house_cells: Cow::Borrowed(&[]),
            cages: Vec::new(),
            cage_places: Vec::new(),
        };
        let region_house = box_shape.map_or(House::Region as fn(_) -> _, |_| House::Box);
        let region_of = |row, column| regions[usize::from(row) * usize::from(size) + column];
        for number in 0..size {
            tables.add(House::Row(number), &|row, _| row == number);
            tables.add(House::Column(number), &|_, column| column == number);
            tables.add(region_house(number), &|row, column| {
                region_of(row, usize::from(column)) == number
            });
        }
        tables.regions = regions.into();
        tables
    }

    /// Adds `house`, unless it is there, with the cells for whose row and column `holds` is true.
    pub fn add(&mut self, house: House, holds: &dyn Fn(u8, u8) -> bool) {
        let Err(place) = self.houses.binary_search(&house) else {
            return;
        };
        self.houses.to_mut().insert(place, house);
        let (size, cells) = (usize::from(self.size), self.house_cells.to_mut());
        for row in 0..self.size {
            for column in (0..self.size).filter(|&column| holds(row, column)) {
                cells.push(Cell::new(row, column));
            }
        }
        cells[place * size..].rotate_right(size);
    }
}
