//! Rules that a layout does not state but that follow from it. A search would be slow to find them.

use alloc::vec;
use alloc::vec::Vec;

use super::sum::{Equation, Term};
use crate::order::Order;
use crate::sudoku::grid::{House, Layout};

/// An equation over more cells than this seldom rules a digit out, unless they share a house.
const MOST_TERMS: usize = 5;

/// The cells of all houses, one house after the other, with those that windows imply.
///
/// The rows of a line of windows hold each digit once more than those windows do, so the cells
/// between the windows form a house too. The same goes for columns, and for what is then left.
pub(crate) fn houses(layout: &Layout) -> Vec<u16> {
    let size = usize::from(layout.size());
    let mut houses = layout.house_indices();
    if let Some(first_window) = layout
        .houses()
        .iter()
        .position(|&house| house == House::Window(0))
    {
        let side = size.isqrt();
        let band = |line: usize| (!line.is_multiple_of(side + 1)).then_some(line / (side + 1));
        // The rows come first, and list all cells.
        let mut cells = houses[..size * size].to_vec();
        cells.order_by_key(|&cell| {
            (
                band(usize::from(cell) / size),
                band(usize::from(cell) % size),
            )
        });
        houses.truncate(first_window * size);
        houses.append(&mut cells);
    }
    houses
}

/// The sum of each cage, and what the "rule of 45" makes of them.
///
/// The total of a house, or of a run of rows or columns, is known. Taking away the cages in it
/// leaves the sum of a few cells inside it (innies) less a few outside it (outies).
pub(super) fn equations(layout: &Layout, houses: &[u16]) -> Vec<Equation> {
    let size = usize::from(layout.size());
    let mut cages: Vec<_> = (layout.cages().iter())
        .map(|cage| Equation {
            terms: (cage.cells().iter())
                .map(|&cell| Term::plus(layout.index(cell)))
                .collect(),
            total: cage.sum().into(),
        })
        .collect();
    let mut area = Area::new(layout, &cages);
    let mut found = Vec::with_capacity(2 * layout.cell_count());
    for first in 0..houses.len() / size {
        // A row or a column starts a run of them. Any other house stands alone.
        let end = if first < 2 * size {
            (first / size + 1) * size
        } else {
            first + 1
        };
        area.clear();
        let mut most_innies = size - 1;
        for house in houses[first * size..end * size].chunks_exact(size) {
            area.add(house);
            area.add_leftovers(Side::Innies, most_innies, &mut found);
            area.add_leftovers(Side::Outies, MOST_TERMS, &mut found);
            area.add_leftovers(Side::Fewer, MOST_TERMS, &mut found);
            most_innies = MOST_TERMS;
        }
    }
    found.append(&mut cages);
    found.order_by(|one, other| (one.terms.len(), one).cmp(&(other.terms.len(), other)));
    found.dedup();
    found
}

/// Which cells an equation names of a cage that crosses the edge of an area.
#[derive(Clone, Copy)]
enum Side {
    Innies,
    Outies,
    Fewer,
}

/// A cage that has cells both inside and outside an area.
#[derive(Clone, Copy)]
struct Crossing<'a> {
    cage: &'a Equation,
    inside: usize,
}

impl Crossing<'_> {
    fn outside(self) -> usize {
        self.cage.terms.len() - self.inside
    }

    fn names_outies(self, side: Side) -> bool {
        match side {
            Side::Innies => false,
            Side::Outies => true,
            Side::Fewer => self.outside() < self.inside,
        }
    }

    fn named(self, side: Side) -> usize {
        [self.inside, self.outside()][usize::from(self.names_outies(side))]
    }
}

/// Houses that don't overlap, and how the cages lie across their edge.
struct Area<'a> {
    cages: &'a [Equation],
    cage_of: Vec<Option<u16>>,
    is_inside: Vec<bool>,
    /// How many cells of each cage are inside.
    inside: Vec<u8>,
    /// The cages that have cells both inside and outside.
    crossing: Vec<usize>,
    uncaged: Vec<Term>,
    /// The total of the houses, less that of the cages that are wholly inside.
    rest: i32,
}

impl<'a> Area<'a> {
    fn new(layout: &Layout, cages: &'a [Equation]) -> Self {
        let mut cage_of = vec![None; layout.cell_count()];
        for (number, cage) in (0..).zip(cages) {
            for term in &cage.terms {
                cage_of[term.cell()] = Some(number);
            }
        }
        Self {
            cages,
            cage_of,
            is_inside: vec![false; layout.cell_count()],
            inside: vec![0; cages.len()],
            crossing: Vec::with_capacity(cages.len()),
            uncaged: Vec::new(),
            rest: 0,
        }
    }

    fn clear(&mut self) {
        self.is_inside.fill(false);
        self.inside.fill(0);
        self.crossing.clear();
        self.uncaged.clear();
        self.rest = 0;
    }

    fn add(&mut self, house: &[u16]) {
        self.rest += (house.len() * (house.len() + 1) / 2) as i32;
        for cell in house.iter().map(|&cell| usize::from(cell)) {
            self.is_inside[cell] = true;
            let Some(cage) = self.cage_of[cell].map(usize::from) else {
                self.uncaged.push(Term::plus(cell));
                continue;
            };
            if self.inside[cage] == 0 {
                self.crossing.push(cage);
            }
            self.inside[cage] += 1;
        }
        self.crossing.retain(|&cage| {
            let is_within = usize::from(self.inside[cage]) == self.cages[cage].terms.len();
            self.rest -= i32::from(is_within) * self.cages[cage].total;
            !is_within
        });
    }

    fn crossings(&self) -> impl Iterator<Item = Crossing<'a>> {
        self.crossing.iter().map(|&cage| Crossing {
            cage: &self.cages[cage],
            inside: self.inside[cage].into(),
        })
    }

    /// Adds the equation over the cells on that side, unless it has more than `most` terms.
    #[inline(never)]
    fn add_leftovers(&self, side: Side, most: usize, found: &mut Vec<Equation>) {
        let named = self.crossings().map(|crossing| crossing.named(side));
        let count = self.uncaged.len() + named.sum::<usize>();
        if count <= most
            && let Some(equation) = self.equation(side, count)
        {
            found.push(equation);
        }
    }

    fn equation(&self, side: Side, count: usize) -> Option<Equation> {
        let (mut terms, mut total) = (Vec::with_capacity(count), self.rest);
        terms.extend(&self.uncaged);
        for crossing in self.crossings() {
            let names_outies = crossing.names_outies(side);
            total -= i32::from(names_outies) * crossing.cage.total;
            for &term in &crossing.cage.terms {
                match (self.is_inside[term.cell()], names_outies) {
                    (true, false) => terms.push(term),
                    (false, true) => terms.push(term.negated()),
                    _ => {}
                }
            }
        }
        if terms.is_empty() {
            // Cages that fill the area but miss its total are as impossible as a cell that holds 0.
            let terms = vec![Term::plus(0)];
            return (total != 0).then_some(Equation { terms, total: 0 });
        }
        terms.order();
        // One sign for the first term lets equal equations be seen as equal.
        if terms[0].is_negative() {
            terms.iter_mut().for_each(|term| *term = term.negated());
            total = -total;
        }
        Some(Equation { terms, total })
    }
}
