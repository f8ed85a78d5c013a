//! The links of a position.
//!
//! A *hop* leads from a true candidate, over a rival that is then false, to the candidate that a
//! strong link then makes true. Candidates are numbered, and sets of them come in *blocks* of 128.

use alloc::vec;
use alloc::vec::Vec;

use super::cliques::Cliques;
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::bits::{SmallSet, ones, wide_ones};
use crate::sudoku::grid::Geometry;
use crate::sudoku::logic::candidate::{Candidate, Unit};
use crate::sudoku::logic::clues::Clues;
use crate::sudoku::logic::position::Position;

pub(super) const BLOCK: usize = u128::BITS as usize;

/// The links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Links {
    OneDigit,
    /// Strong links within cells, weak ones between them.
    Cells,
    Any,
}

/// If `from` is false then `to` is true, for `unit` has no third option.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strong {
    from: u16,
    to: u16,
    pub unit: Unit,
}

impl Strong {
    #[inline]
    pub fn from(self) -> usize {
        self.from.into()
    }

    #[inline]
    pub fn to(self) -> usize {
        self.to.into()
    }

    #[inline]
    pub fn is_among(self, links: Links) -> bool {
        match links {
            Links::OneDigit => !matches!(self.unit, Unit::Cell(_)),
            Links::Cells => matches!(self.unit, Unit::Cell(_)),
            Links::Any => true,
        }
    }
}

/// The candidates that a chain may start or end at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ends {
    Linked,
    All,
}

/// Candidates by number, with their links.
pub(super) struct Graph<'a> {
    geometry: &'a Geometry,
    pub candidates: Vec<Candidate>,
    /// The candidates that have a strong link take the numbers below this.
    pub linked: usize,
    /// The ends take the numbers below this.
    pub ends: usize,
    /// In order of `from`.
    pub strong: Vec<Strong>,
    /// Where the strong links of each linked candidate start.
    starts: Vec<u32>,
    numbers: Vec<u16>,
    cliques: Cliques,
    /// For each block of ends and each candidate, its rivals in that block.
    rivals: Vec<u128>,
}

impl<'a> Graph<'a> {
    pub fn new(position: Position<'a>, ends: Ends, meter: &Meter<'_>) -> Result<Self, OutOfBudget> {
        let geometry = position.geometry;
        let (candidates, pair_units) = sort_candidates(position);
        let linked = pair_units.len();
        let mut graph = Self {
            geometry,
            linked,
            ends: if ends == Ends::All {
                candidates.len()
            } else {
                linked
            },
            strong: Vec::with_capacity(2 * linked),
            starts: Vec::with_capacity(linked + 1),
            numbers: vec![0; Candidate::table_size(geometry)],
            cliques: Cliques::new(geometry, &candidates),
            rivals: Vec::new(),
            candidates,
        };
        meter.spend((2 * graph.candidates.len() * (1 + graph.blocks())) as u64)?;
        for (number, candidate) in (0..).zip(&graph.candidates) {
            graph.numbers[candidate.index()] = number;
        }
        graph.starts.push(0);
        for (from, units) in pair_units.into_iter().enumerate() {
            graph.add_strong_links(position, from, units);
        }
        graph
            .rivals
            .reserve(graph.blocks() * graph.candidates.len());
        (0..graph.blocks()).for_each(|block| graph.add_rivals(block));
        Ok(graph)
    }

    #[inline]
    fn add_strong_links(&mut self, position: Position<'_>, from: usize, units: u32) {
        let (cell, digit) = (self.candidates[from].cell(), self.candidates[from].digit());
        let (seats, start) = (self.geometry.house_seats(cell), self.strong.len());
        for bit in ones(units) {
            // The box was visited first, then the row, the column and any others.
            let visit = seats.len().wrapping_sub(bit);
            let (unit, own) = match seats.get([2, 0, 1].get(visit).copied().unwrap_or(visit)) {
                Some(seat) => (Unit::places(seat.house(), digit), seat.as_set().bits()),
                None => (Unit::Cell(cell), 1 << digit.index()),
            };
            let other = (position.options(unit) & !own).trailing_zeros() as usize;
            let other = unit.candidate(self.geometry, other);
            let (from, to) = (from as u16, self.numbers[other.index()]);
            if self.strong[start..].iter().all(|link| link.to != to) {
                self.strong.push(Strong { from, to, unit });
            }
        }
        self.starts.push(self.strong.len() as u32);
    }

    fn add_rivals(&mut self, block: usize) {
        let mut members = vec![0u128; self.cliques.count()];
        let (start, numbers) = (self.rivals.len(), self.block(block));
        for (number, bit) in numbers.clone().zip(&BITS) {
            self.cliques.each(number, |clique| members[clique] |= bit);
        }
        self.rivals.extend((0..self.candidates.len()).map(|number| {
            let mut rivals = 0;
            self.cliques
                .each(number, |clique| rivals |= members[clique]);
            rivals
        }));
        for (rivals, itself) in self.rivals[start..][numbers].iter_mut().zip(&BITS) {
            *rivals &= !itself;
        }
    }

    /// The graph of all candidates, in which those that a clue keeps apart are rivals too.
    pub fn with_ties(
        position: Position<'a>,
        clues: &Clues,
        meter: &Meter<'_>,
    ) -> Result<Self, OutOfBudget> {
        let mut graph = Self::new(position, Ends::All, meter)?;
        if clues.is_empty() {
            return Ok(graph);
        }
        let (count, mut ties) = (graph.candidates.len(), 0);
        for (number, &candidate) in graph.candidates.iter().enumerate() {
            clues.each_tied(position, candidate, |rival| {
                let rival = usize::from(graph.numbers[rival.index()]);
                graph.rivals[rival / BLOCK * count + number] |= BITS[rival % BLOCK];
                ties += 1;
            });
        }
        meter.spend(ties)?;
        Ok(graph)
    }

    #[inline]
    pub fn number(&self, candidate: Candidate) -> usize {
        self.numbers[candidate.index()].into()
    }

    #[inline]
    pub fn blocks(&self) -> usize {
        self.ends.div_ceil(BLOCK)
    }

    /// The numbers in a block of ends.
    #[inline]
    pub fn block(&self, block: usize) -> core::ops::Range<usize> {
        block * BLOCK..self.ends.min((block + 1) * BLOCK)
    }

    /// For each candidate, the ends in `block` that can't be true together with it.
    #[inline]
    pub fn rivals(&self, block: usize) -> &[u128] {
        &self.rivals[block * self.candidates.len()..][..self.candidates.len()]
    }

    /// For each end, the ends in `block` with which it has a rival in common.
    pub fn partners(&self, block: usize) -> Vec<u128> {
        // What is a rival to one member of a clique, and what to two or more.
        let mut met = vec![[0u128; 2]; self.cliques.count()];
        let candidates = self.rivals(block).iter().enumerate();
        for (number, &rivals) in candidates.clone() {
            self.cliques.each(number, |clique| {
                let [once, twice] = met[clique];
                met[clique] = [once | rivals, twice | once & rivals];
            });
        }
        let through_others = |(number, &own): (usize, &u128)| {
            let (mut once, mut twice) = (0, 0);
            self.cliques.each(number, |clique| {
                once |= met[clique][0];
                twice |= met[clique][1];
            });
            twice | once & !own
        };
        candidates.take(self.ends).map(through_others).collect()
    }

    /// Of the strong links that fire when this candidate is true, the first that is `wanted`.
    pub fn find_hop(
        &self,
        number: usize,
        links: Links,
        mut wanted: impl FnMut(Strong) -> bool,
    ) -> Option<Strong> {
        let digit = self.candidates[number].digit();
        for block in 0..self.linked.div_ceil(BLOCK) {
            for bit in wide_ones(self.rivals(block)[number]) {
                let rival = block * BLOCK + bit;
                if rival >= self.linked
                    || links != Links::Any && self.candidates[rival].digit() != digit
                {
                    continue;
                }
                for &link in
                    &self.strong[self.starts[rival] as usize..self.starts[rival + 1] as usize]
                {
                    if link.to() != number && link.is_among(links) && wanted(link) {
                        return Some(link);
                    }
                }
            }
        }
        None
    }

    /// The hops along `strong`, which are all the links of one kind, as pairs of numbers.
    pub fn hops(&self, strong: &[Strong], links: Links) -> Vec<(u16, u16)> {
        let mut hops = Vec::with_capacity(8 * strong.len());
        for block in 0..self.blocks() {
            // For each digit, where a hop over that digit can start.
            let mut starts = [if links == Links::Any { !0 } else { 0 }; 32];
            if links != Links::Any {
                for link in strong {
                    starts[self.candidates[link.to()].digit().index()] |= bit(block, link.to());
                }
            }
            let rivals = self.rivals(block);
            for link in strong {
                let starts =
                    starts[self.candidates[link.from()].digit().index()] & !bit(block, link.to());
                for start in wide_ones(rivals[link.from()] & starts) {
                    hops.push(((block * BLOCK + start) as u16, link.to));
                }
            }
        }
        hops
    }
}

/// A candidate as a set within `block`, which is empty if it is in another.
#[inline]
pub(super) fn bit(block: usize, number: usize) -> u128 {
    BITS.get(number.wrapping_sub(block * BLOCK))
        .map_or(0, |&bit| bit)
}

/// Each member of a block as a set. Looking one up is quicker than so wide a shift.
static BITS: [u128; BLOCK] = {
    let (mut bits, mut index) = ([0; BLOCK], 0);
    while index < BLOCK {
        bits[index] = 1 << index;
        index += 1;
    }
    bits
};

/// All candidates, the linked ones first, and for each of those its units with two options: a bit
/// for its cell, then one for each house in the reverse of the order in which it is visited.
fn sort_candidates(position: Position<'_>) -> (Vec<Candidate>, Vec<u32>) {
    let geometry = position.geometry;
    let room = position.marks.blanks() * geometry.size() + 1;
    let (mut candidates, mut pair_units) =
        (vec![Candidate::from_index(0); 2 * room], vec![0; room]);
    let (mut linked, mut loose) = (0, room);
    for cell in position.cells_with_at_least(1) {
        let digits = position.digits(cell);
        for digit in digits {
            let mut units = 0;
            geometry.each_house_seat(cell, |seat| {
                units = units << 1 | u32::from(position.places(seat.house(), digit).is_pair());
            });
            units = units << 1 | u32::from(digits.is_pair());
            // Writing to both lists and growing one costs less than a branch.
            let candidate = Candidate::new(cell, digit);
            (candidates[linked], candidates[loose], pair_units[linked]) =
                (candidate, candidate, units);
            linked += usize::from(units != 0);
            loose += usize::from(units == 0);
        }
    }
    candidates.copy_within(room..loose, linked);
    candidates.truncate(linked + loose - room);
    pair_units.truncate(linked);
    (candidates, pair_units)
}
