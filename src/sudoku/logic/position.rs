//! Pencil marks, kept both ways round: the digits of each cell, and the seats of each digit in
//! each house. Either is a [`Unit`]: a set of options of which exactly one is true.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::bits::{count, has, has_several, lowest, ones, sift};
use super::geometry::{Geometry, HouseSet};
use super::node::{Node, Unit};
use crate::order::tidy;

/// Houses and digits in which something has changed, and which are thus worth another look.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scope {
    pub houses: HouseSet,
    pub digits: u32,
}

impl Scope {
    pub const ALL: Self = Self {
        houses: !0,
        digits: !0,
    };

    /// Whether the candidates of `cell` may have changed.
    #[inline]
    pub fn touches(self, geometry: &Geometry, cell: usize) -> bool {
        geometry.houses_of(cell) & !self.houses == 0
    }

    #[inline]
    pub fn widen(&mut self, other: Self) {
        self.houses |= other.houses;
        self.digits |= other.digits;
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    /// The digits that the house lacks.
    missing: u32,
    /// The digits that have at most one seat left.
    cornered: u32,
}

/// The state of a puzzle that is being solved. Its geometry is kept apart, so that it can be shared.
#[derive(Clone, Debug)]
pub(super) struct Marks {
    /// The candidates of each cell; none for a filled one.
    digits: Vec<u32>,
    /// For each house and digit, the seats where it may go.
    places: Vec<u32>,
    tallies: Vec<Tally>,
    /// The number in each cell, 0 for a blank.
    values: Vec<u8>,
    blanks: usize,
    changes: Scope,
}

impl Marks {
    /// The marks of a grid that breaks no rule: in each blank, those of `allowed` that it doesn't see.
    pub fn new(geometry: &Geometry, values: &[u8], allowed: impl Fn(usize) -> u32) -> Self {
        let bit = |cell: usize| (1u32 << values[cell]) >> 1;
        let mut tallies = vec![Tally::default(); geometry.house_count()];
        for (house, tally) in tallies.iter_mut().enumerate() {
            let members = geometry.members(house).iter();
            tally.missing = members.fold(geometry.full_set(), |set, &cell| set & !bit(cell.into()));
        }
        let mut digits = vec![0; values.len()];
        let mut places = vec![0; tallies.len() * geometry.size];
        let mut blanks = 0;
        for cell in (0..values.len()).filter(|&cell| values[cell] == 0) {
            let seats = geometry.seats(cell);
            let unseen = (seats.iter()).fold(allowed(cell), |set, seat| {
                set & tallies[seat.house()].missing
            });
            digits[cell] =
                (geometry.cage_mates(cell).iter()).fold(unseen, |set, &mate| set & !bit(mate));
            for digit in ones(digits[cell]) {
                geometry.each_seat(cell, |seat| {
                    places[seat.house() * geometry.size + digit] |= seat.bit();
                });
            }
            blanks += 1;
        }
        for (tally, places) in tallies.iter_mut().zip(places.chunks_exact(geometry.size)) {
            tally.cornered = (places.iter().rev())
                .fold(0, |set, &seats| set << 1 | u32::from(!has_several(seats)));
        }
        Self {
            digits,
            places,
            tallies,
            values: values.into(),
            blanks,
            changes: Scope::default(),
        }
    }

    #[inline]
    pub fn at<'a>(&'a self, geometry: &'a Geometry) -> Position<'a> {
        Position {
            geometry,
            marks: self,
        }
    }

    pub fn blanks(&self) -> usize {
        self.blanks
    }

    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// Takes back all eliminations since it was a copy of `origin`, and forgets its changes.
    pub fn rewind_to(&mut self, origin: &Self) {
        self.digits.copy_from_slice(&origin.digits);
        self.places.copy_from_slice(&origin.places);
        self.tallies.copy_from_slice(&origin.tallies);
        self.changes = Scope::default();
    }

    pub fn changes(&self) -> Scope {
        self.changes
    }

    /// What has changed since the last call.
    pub fn take_changes(&mut self) -> Scope {
        core::mem::take(&mut self.changes)
    }

    /// Strikes out a candidate.
    #[inline]
    pub fn remove(&mut self, geometry: &Geometry, node: Node) {
        let (cell, digit) = (node.cell(), node.digit());
        self.digits[cell] &= !(1 << digit);
        geometry.each_seat(cell, |seat| {
            let places = &mut self.places[seat.house() * geometry.size + digit];
            *places &= !seat.bit();
            self.tallies[seat.house()].cornered |= u32::from(!has_several(*places)) << digit;
        });
        self.changes.widen(Scope {
            houses: geometry.houses_of(cell),
            digits: 1 << digit,
        });
    }

    /// Writes a digit into a blank, and strikes out all that it rules out.
    pub fn place(&mut self, geometry: &Geometry, node: Node) {
        let (cell, digit) = (node.cell(), node.digit());
        for other in ones(self.digits[cell]) {
            self.remove(geometry, Node::new(cell, other));
        }
        for seat in geometry.seats(cell) {
            let house = seat.house();
            self.tallies[house].missing &= !(1 << digit);
            for peer in geometry.cells_at(house, self.places[house * geometry.size + digit]) {
                self.remove(geometry, Node::new(peer, digit));
            }
        }
        for &mate in geometry.cage_mates(cell) {
            self.remove(geometry, Node::new(mate, digit));
        }
        self.values[cell] = digit as u8 + 1;
        self.blanks -= 1;
    }
}

/// Marks with their geometry: what a technique looks at.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position<'a> {
    pub geometry: &'a Geometry,
    pub marks: &'a Marks,
}

impl<'a> Position<'a> {
    /// The candidates of a cell.
    #[inline]
    pub fn digits(self, cell: usize) -> u32 {
        self.marks.digits[cell]
    }

    /// The candidates in each seat of a house.
    #[inline]
    pub fn digits_by_seat(self, house: usize) -> [u32; 25] {
        let mut sets = [0; 25];
        for (set, &cell) in sets.iter_mut().zip(self.geometry.members(house)) {
            *set = self.digits(cell.into());
        }
        sets
    }

    /// The seats of a house where a digit may go.
    #[inline]
    pub fn places(self, house: usize, digit: usize) -> u32 {
        self.marks.places[house * self.geometry.size + digit]
    }

    #[inline]
    pub fn places_by_digit(self, house: usize) -> &'a [u32] {
        &self.marks.places[house * self.geometry.size..][..self.geometry.size]
    }

    /// The cells of a house where a digit may go.
    #[inline]
    pub fn cells_for(self, house: usize, digit: usize) -> impl Iterator<Item = usize> + Clone + 'a {
        self.geometry.cells_at(house, self.places(house, digit))
    }

    /// The digits that a house lacks.
    #[inline]
    pub fn missing(self, house: usize) -> u32 {
        self.marks.tallies[house].missing
    }

    /// The digits that have one place left in a house.
    #[inline]
    pub fn hidden_singles(self, house: usize) -> u32 {
        let tally = self.marks.tallies[house];
        tally.missing & tally.cornered
    }

    /// The first place of a digit that has one in the house.
    #[inline]
    pub fn first_place(self, house: usize, digit: usize) -> Node {
        Node::new(
            self.geometry
                .member(house, lowest(self.places(house, digit))),
            digit,
        )
    }

    /// The cells whose candidates pass a test, in order.
    #[inline]
    pub fn cells_where<T: Fn(u32) -> bool>(
        self,
        test: T,
    ) -> impl Iterator<Item = usize> + use<'a, T> {
        // Testing a run of cells at once avoids a branch for each.
        let mut runs = self.marks.digits.chunks(32).enumerate();
        let (mut first, mut passed) = (0, 0);
        core::iter::from_fn(move || {
            while passed == 0 {
                let (run, sets) = runs.next()?;
                first = run * 32;
                passed = (sets.iter().rev()).fold(0, |all, &set| all << 1 | u32::from(test(set)));
            }
            let cell = first + lowest(passed);
            passed &= passed - 1;
            Some(cell)
        })
    }

    /// The cells that have so many candidates, in order.
    #[inline(never)]
    pub fn cells_with(self, counts: RangeInclusive<usize>) -> Vec<usize> {
        let (least, most) = counts.into_inner();
        let mut cells = (0..self.marks.digits.len()).collect();
        sift(&mut cells, |&cell| {
            count(self.digits(cell)).wrapping_sub(least) <= most - least
        });
        cells
    }

    /// The cells that have at least so many candidates, in order.
    pub fn cells_with_at_least(self, least: usize) -> Vec<usize> {
        self.cells_with(least..=self.geometry.size)
    }

    /// The cells, then the digits of each house, that have at least so many options.
    #[inline(never)]
    pub fn units_with_at_least(self, least: usize) -> Vec<Unit> {
        let mut units = Vec::new();
        for cell in self.cells_with_at_least(least) {
            units.push(Unit::cell(cell));
        }
        for house in self.geometry.boxes_first(!0) {
            for digit in ones(self.missing(house)) {
                if count(self.places(house, digit)) >= least {
                    units.push(Unit::places(house, digit));
                }
            }
        }
        units
    }

    /// Adds the candidates of `cell` among `digits` to a list.
    #[inline(never)]
    pub fn gather(self, nodes: &mut Vec<Node>, cell: usize, digits: u32) {
        for node in self.nodes_in(cell, digits) {
            nodes.push(node);
        }
    }

    /// The candidates among `digits` in some `seats` of a house.
    #[inline(never)]
    pub fn nodes_at(self, house: usize, seats: u32, digits: u32) -> Vec<Node> {
        let mut nodes = Vec::new();
        for cell in self.geometry.cells_at(house, seats) {
            self.gather(&mut nodes, cell, digits);
        }
        nodes
    }

    /// The candidates of `cell` among `digits`.
    #[inline]
    pub fn nodes_in(self, cell: usize, digits: u32) -> impl Iterator<Item = Node> + Clone + use<> {
        ones(self.digits(cell) & digits).map(move |digit| Node::new(cell, digit))
    }

    #[inline]
    pub fn options(self, unit: Unit) -> u32 {
        match unit {
            Unit::Cell(cell) => self.digits(cell.into()),
            Unit::Places { house, digit } => self.places(house.into(), digit.into()),
        }
    }

    #[inline]
    pub fn nodes_of(self, unit: Unit) -> impl Iterator<Item = Node> + Clone + 'a {
        ones(self.options(unit)).map(move |option| unit.node(self.geometry, option))
    }

    /// Whether two different candidates can't both be true.
    #[inline]
    pub fn are_rivals(self, one: Node, other: Node) -> bool {
        if one.digit() == other.digit() {
            self.geometry.sees(one.cell(), other.cell())
        } else {
            one.cell() == other.cell()
        }
    }

    /// Visits the candidates for the same digit that `node` sees. Some may come twice.
    #[inline]
    pub fn each_peer(self, node: Node, mut visit: impl FnMut(Node)) {
        let (cell, digit) = (node.cell(), node.digit());
        for seat in self.geometry.seats(cell) {
            let others = self.places(seat.house(), digit) & !seat.bit();
            for peer in self.geometry.cells_at(seat.house(), others) {
                visit(Node::new(peer, digit));
            }
        }
        for &mate in self.geometry.cage_mates(cell) {
            if mate != cell && has(self.digits(mate), digit) {
                visit(Node::new(mate, digit));
            }
        }
    }

    /// Those of the candidates that [`each_peer`](Self::each_peer) visits that are `wanted`, added
    /// to a list.
    #[inline(never)]
    pub fn gather_peers(self, nodes: &mut Vec<Node>, node: Node, wanted: &dyn Fn(Node) -> bool) {
        self.each_peer(node, |peer| {
            if wanted(peer) {
                nodes.push(peer);
            }
        });
    }

    /// The candidates for `digit` that see all of `cells`, in order.
    pub fn seen_by_all(self, cells: &[usize], digit: usize) -> Vec<Node> {
        let mut seen = Vec::new();
        self.gather_peers(&mut seen, Node::new(cells[0], digit), &|peer| {
            (cells[1..].iter()).all(|&cell| self.geometry.sees(cell, peer.cell()))
        });
        tidy(&mut seen);
        seen
    }
}
