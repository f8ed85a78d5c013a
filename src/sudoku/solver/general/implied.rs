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
    let mut houses = Vec::with_capacity(layout.cell_count() * 5);
    for (house, cells) in layout.houses_with_cells() {
        if !matches!(house, House::Window(_)) {
            houses.extend(cells.iter().map(|&cell| layout.index(cell) as u16));
        }
    }
    if layout.has_windows() {
        let side = size.isqrt();
        let band = |line: usize| (!line.is_multiple_of(side + 1)).then_some(line / (side + 1));
        let mut cells: Vec<_> = (0..layout.cell_count() as u16).collect();
        cells.order_by_key(|&cell| [usize::from(cell) / size, usize::from(cell) % size].map(band));
        houses.extend(cells);
    }
    houses
}

/// The sum of each cage, and what the "rule of 45" makes of them.
///
/// The total of a house, or of a run of rows or columns, is known. Taking away the cages in it
/// leaves the sum of a few cells inside it (innies) less a few outside it (outies).
pub(super) fn equations(layout: &Layout, houses: &[u16]) -> Vec<Equation> {
    let size = usize::from(layout.size());
    let cages: Vec<_> = (layout.cages().iter())
        .map(|cage| Equation {
            terms: (cage.cells().iter())
                .map(|&cell| Term::plus(layout.index(cell)))
                .collect(),
            total: cage.sum().into(),
        })
        .collect();
    let mut area = Area::new(layout, &cages);
    let mut found = Vec::with_capacity(2 * layout.cell_count());
    let (lines, others) = houses.split_at(2 * size * size);
    let runs = (lines.chunks_exact(size * size))
        .flat_map(|lines| (0..size).map(move |first| &lines[first * size..]));
    for run in runs.chain(others.chunks_exact(size)) {
        area.clear();
        let mut most_innies = size - 1;
        for house in run.chunks_exact(size) {
            area.add(house);
            found.extend(area.leftovers(Side::Innies, most_innies));
            found.extend(area.leftovers(Side::Outies, MOST_TERMS));
            found.extend(area.leftovers(Side::Fewer, MOST_TERMS));
            most_innies = MOST_TERMS;
        }
    }
    found.extend(cages);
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

    /// The equation over the cells on that side, unless it has more than `most` terms.
    #[inline]
    fn leftovers(&self, side: Side, most: usize) -> Option<Equation> {
        let named = self.crossings().map(|crossing| crossing.named(side));
        let count = self.uncaged.len() + named.sum::<usize>();
        (count <= most).then(|| self.equation(side, count))?
    }

    fn equation(&self, side: Side, count: usize) -> Option<Equation> {
        let (mut terms, mut total) = (Vec::with_capacity(count), self.rest);
        terms.extend(&self.uncaged);
        for crossing in self.crossings() {
            let cells = crossing.cage.terms.iter().copied();
            if crossing.names_outies(side) {
                total -= crossing.cage.total;
                let outies = cells.filter(|term| !self.is_inside[term.cell()]);
                terms.extend(outies.map(Term::negated));
            } else {
                terms.extend(cells.filter(|term| self.is_inside[term.cell()]));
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
