//! The links of a position, and what each candidate reaches through them.
//!
//! A *hop* leads from a true candidate, over a rival that is then false, to the candidate that a
//! strong link then makes true. [`Reach`] follows all candidates at once: each has a bit set of
//! what it implies, and one pass over the hops takes all chains one hop further.

use alloc::vec;
use alloc::vec::Vec;

use crate::budget::{Budget, OutOfBudget};
use crate::sudoku::logic::bits::{is_pair, lowest};
use crate::sudoku::logic::position::{Node, Position, Unit};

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

/// Candidates by number, with their links.
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    /// The candidates that have a strong link take the numbers below this.
    pub linked: usize,
    /// In order of `from`.
    pub strong: Vec<Strong>,
    numbers: Vec<u16>,
    rivals: Vec<u16>,
    /// Where the rivals and the strong links of each candidate start.
    starts: Vec<(u32, u32)>,
}

impl Graph {
    pub fn new(position: Position<'_>, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        let geometry = position.geometry;
        let has_strong_link = |node: &Node| {
            let seats = geometry.seats(node.cell()).iter();
            seats.fold(is_pair(position.digits(node.cell())), |has, seat| {
                has | is_pair(position.places(seat.house(), node.digit()))
            })
        };
        let (mut nodes, mut loose) = (Vec::with_capacity(256), Vec::with_capacity(256));
        for node in position.nodes() {
            if has_strong_link(&node) {
                &mut nodes
            } else {
                &mut loose
            }
            .push(node);
        }
        let linked = nodes.len();
        nodes.append(&mut loose);
        let mut numbers = vec![0; Node::table_size(geometry)];
        for (number, node) in (0..).zip(&nodes) {
            numbers[node.index()] = number;
        }
        let mut graph = Self {
            linked,
            strong: Vec::with_capacity(4 * linked),
            numbers,
            rivals: Vec::with_capacity(16 * nodes.len()),
            starts: Vec::with_capacity(nodes.len() + 1),
            nodes,
        };
        graph.starts.push((0, 0));
        for number in 0..graph.nodes.len() {
            graph.add_links(position, number);
        }
        budget.spend(graph.rivals.len() as u64 / 2)?;
        Ok(graph)
    }

    fn add_links(&mut self, position: Position<'_>, number: usize) {
        let node = self.nodes[number];
        let (cell, digit) = (node.cell(), node.digit());
        let mut add_rival = |rival: Node| self.rivals.push(self.numbers[rival.index()]);
        position
            .nodes_in(cell, !(1 << digit))
            .for_each(&mut add_rival);
        position.each_peer(node, add_rival);
        if number < self.linked {
            self.add_strong(position, number, Unit::cell(cell), 1 << digit);
            // Lines go first, since the named chains speak of them.
            for seat in position.geometry.seats(cell).iter().rev() {
                self.add_strong(
                    position,
                    number,
                    Unit::places(seat.house(), digit),
                    seat.bit(),
                );
            }
        }
        self.starts
            .push((self.rivals.len() as u32, self.strong.len() as u32));
    }

    #[inline]
    fn add_strong(&mut self, position: Position<'_>, from: usize, unit: Unit, own_option: u32) {
        let options = position.options(unit);
        if is_pair(options) {
            let to =
                self.number(unit.node(position.geometry, lowest(options & !own_option))) as u16;
            if self.strong[self.starts[from].1 as usize..]
                .iter()
                .all(|link| link.to != to)
            {
                self.strong.push(Strong {
                    from: from as u16,
                    to,
                    unit,
                });
            }
        }
    }

    #[inline]
    pub fn number(&self, node: Node) -> usize {
        self.numbers[node.index()].into()
    }

    /// The candidates that can't be true together with this one. Some may come twice.
    #[inline]
    pub fn rivals(&self, number: usize) -> impl Iterator<Item = usize> + Clone {
        let range = self.starts[number].0 as usize..self.starts[number + 1].0 as usize;
        self.rivals[range].iter().map(|&rival| rival.into())
    }

    #[inline]
    fn strong_from(&self, number: usize) -> &[Strong] {
        &self.strong[self.starts[number].1 as usize..self.starts[number + 1].1 as usize]
    }

    /// The strong links that fire when this candidate is true.
    #[inline]
    pub fn hops_from(&self, number: usize, links: Links) -> impl Iterator<Item = Strong> {
        let onward = self
            .rivals(number)
            .flat_map(|rival| self.strong_from(rival).iter().copied());
        onward.filter(move |&link| link.to() != number && self.can_follow(number, link, links))
    }

    #[inline]
    fn can_follow(&self, number: usize, link: Strong, links: Links) -> bool {
        links == Links::Any
            || link.is_among(links) && self.nodes[number].digit() == self.nodes[link.from()].digit()
    }

    /// The hops among the first `rows` candidates, as pairs of numbers.
    pub fn hops(&self, links: Links, rows: usize) -> Vec<(u16, u16)> {
        let mut hops = Vec::with_capacity(8 * self.strong.len());
        for &link in self.strong.iter().filter(|link| link.is_among(links)) {
            for rival in self.rivals(link.from()) {
                if rival < rows && rival != link.to() && self.can_follow(rival, link, links) {
                    hops.push((rival as u16, link.to));
                }
            }
        }
        hops
    }
}

/// For each number of hops and each candidate, the targets that it implies within so many.
///
/// A set holds 128 targets, so a search goes through its targets in blocks.
pub(super) struct Reach {
    layers: Vec<u128>,
    rows: usize,
}

impl Reach {
    /// `at_once` has the targets that each candidate implies with no hop.
    pub fn new(at_once: impl ExactSizeIterator<Item = u128>) -> Self {
        let rows = at_once.len();
        let mut layers = Vec::with_capacity(8 * rows);
        layers.extend(at_once);
        Self { layers, rows }
    }

    #[inline]
    pub fn within(&self, hops: usize) -> &[u128] {
        &self.layers[hops * self.rows..][..self.rows]
    }

    /// Adds a layer, and says whether anything new came within reach.
    pub fn deepen(
        &mut self,
        hops: &[(u16, u16)],
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        budget.spend((hops.len() + self.rows) as u64 / 4)?;
        let end = self.layers.len();
        self.layers.extend_from_within(end - self.rows..);
        let (last, next) = self.layers[end - self.rows..].split_at_mut(self.rows);
        for &(from, to) in hops {
            next[usize::from(from)] |= last[usize::from(to)];
        }
        Ok(last != next)
    }

    /// The fewest hops from a candidate to a `target` that it reaches.
    #[inline]
    pub fn distance(&self, number: usize, target: u128) -> usize {
        let column = self.layers[number..].iter().step_by(self.rows);
        column.take_while(|&targets| targets & target == 0).count()
    }
}
