//! Rules that a layout does not state but that follow from it. A search would be slow to find them.

use alloc::vec;
use alloc::vec::Vec;

use super::sum::{Equation, Term};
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
        cells.sort_by_key(|&cell| [usize::from(cell) / size, usize::from(cell) % size].map(band));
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
    let mut found = Vec::new();
    let (lines, others) = houses.split_at(2 * size * size);
    let runs = (lines.chunks_exact(size * size))
        .flat_map(|lines| (0..size).map(move |first| &lines[first * size..]));
    for run in runs.chain(others.chunks_exact(size)) {
        area.clear();
        for house in run.chunks_exact(size) {
            area.add(house);
            area.leftovers(&mut found);
        }
    }
    found.extend(cages);
    found.sort_unstable_by(|one, other| (one.terms.len(), one).cmp(&(other.terms.len(), other)));
    found.dedup();
    found
}

/// Houses that don't overlap, and how the cages lie across their edge.
struct Area<'a> {
    size: usize,
    cages: &'a [Equation],
    cage_of: Vec<Option<u16>>,
    houses: usize,
    is_inside: Vec<bool>,
    /// How many cells of each cage are inside.
    inside: Vec<usize>,
    uncaged: Vec<Term>,
}

/// Given how many cells of a cage are inside and outside, whether to name the outer ones.
type Side = fn(usize, usize) -> bool;

impl<'a> Area<'a> {
    fn new(layout: &Layout, cages: &'a [Equation]) -> Self {
        let mut cage_of = vec![None; layout.cell_count()];
        for (number, cage) in (0..).zip(cages) {
            for term in &cage.terms {
                cage_of[term.cell()] = Some(number);
            }
        }
        Self {
            size: layout.size().into(),
            cages,
            cage_of,
            houses: 0,
            is_inside: vec![false; layout.cell_count()],
            inside: vec![0; cages.len()],
            uncaged: Vec::new(),
        }
    }

    fn clear(&mut self) {
        self.houses = 0;
        self.is_inside.fill(false);
        self.inside.fill(0);
        self.uncaged.clear();
    }

    fn add(&mut self, house: &[u16]) {
        self.houses += 1;
        for cell in house.iter().map(|&cell| usize::from(cell)) {
            self.is_inside[cell] = true;
            match self.cage_of[cell] {
                Some(cage) => self.inside[usize::from(cage)] += 1,
                None => self.uncaged.push(Term::plus(cell)),
            }
        }
    }

    /// Adds the short equations over innies, over outies, and over the fewer of each cage.
    fn leftovers(&self, found: &mut Vec<Equation>) {
        let most_innies = match self.houses {
            1 => self.size - 1,
            _ => MOST_TERMS,
        };
        let sides: [(Side, usize); 3] = [
            (|_, outside| outside == 0, most_innies),
            (|inside, _| inside > 0, MOST_TERMS),
            (|inside, outside| outside < inside, MOST_TERMS),
        ];
        for (names_outies, most) in sides {
            let mut terms = self.uncaged.len();
            for (cage, &inside) in self.cages.iter().zip(&self.inside) {
                let outside = cage.terms.len() - inside;
                terms += [inside, outside][usize::from(names_outies(inside, outside))];
            }
            if terms <= most {
                found.extend(self.equation(names_outies));
            }
        }
    }

    fn equation(&self, names_outies: Side) -> Option<Equation> {
        let mut terms = self.uncaged.clone();
        let mut total = (self.houses * self.size * (self.size + 1) / 2) as i32;
        for (cage, &inside) in self.cages.iter().zip(&self.inside) {
            let cells = cage.terms.iter().copied();
            if names_outies(inside, cage.terms.len() - inside) {
                total -= cage.total;
                let outies = cells.filter(|term| !self.is_inside[term.cell()]);
                terms.extend(outies.map(Term::negated));
            } else if inside > 0 {
                terms.extend(cells.filter(|term| self.is_inside[term.cell()]));
            }
        }
        if terms.is_empty() {
            // Cages that fill the area but miss its total are as impossible as a cell that holds 0.
            let terms = vec![Term::plus(0)];
            return (total != 0).then_some(Equation { terms, total: 0 });
        }
        terms.sort_unstable();
        // One sign for the first term lets equal equations be seen as equal.
        if terms[0].is_negative() {
            terms.iter_mut().for_each(|term| *term = term.negated());
            total = -total;
        }
        Some(Equation { terms, total })
    }
}
