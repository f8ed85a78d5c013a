//! The nodes of a position, and the links between them.

use alloc::vec;
use alloc::vec::Vec;

use crate::sudoku::grid::{CellId, Digit, HouseId};
use crate::sudoku::logic::candidate::{Candidate, Unit};
use crate::sudoku::logic::flow::Halt;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::survey::{DigitMap, Group, Set, Spots};

/// The strong links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Links {
    /// Between the two places of a digit in a house. The digit never changes.
    OneDigit,
    /// Between the two candidates of a cell.
    Cells,
    /// Between two digits of an almost locked set.
    Sets,
    /// Those of cells and houses.
    Plain,
    /// Those too between two groups that share out a digit's places in a house.
    Grouped,
    /// All of these.
    Any,
}

impl Links {
    /// Whether two candidates of a cell count as a weak link.
    fn joins_in_cells(self) -> bool {
        matches!(self, Self::Plain | Self::Grouped | Self::Any)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub digit: Digit,
    pub group: Group,
    /// Its cell, if it has just one and weak links within cells count.
    pub cell: Option<CellId>,
}

/// Why one of two nodes is true.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    Unit(Unit),
    Set(&'a Set),
}

/// The nodes go by their numbers.
#[derive(Clone, Copy, Debug)]
pub struct Strong<'a> {
    pub from: usize,
    pub to: usize,
    pub source: Source<'a>,
}

pub struct Network<'a> {
    pub position: Position<'a>,
    pub maps: &'a [DigitMap],
    pub nodes: Vec<Node>,
    /// Each link once, with the simplest kinds first.
    pub strong: Vec<Strong<'a>>,
    /// For each node, the places of its links in `strong`.
    strong_at: Vec<Vec<u32>>,
    /// The nodes that each node rules out, one list after the other, and where each list starts.
    weak: Vec<u32>,
    weak_starts: Vec<usize>,
    /// For each digit, its nodes.
    by_digit: Vec<Vec<(Spots, u32)>>,
    links: Links,
}

impl<'a> Network<'a> {
    pub fn new(scan: &Scan<'a>, links: Links) -> Result<Self, Halt> {
        let mut network = Self {
            position: scan.position,
            maps: scan.maps(),
            nodes: Vec::with_capacity(256),
            strong: Vec::with_capacity(256),
            strong_at: Vec::with_capacity(256),
            weak: Vec::with_capacity(1024),
            weak_starts: vec![0],
            by_digit: vec![Vec::new(); scan.maps().len()],
            links,
        };
        match links {
            Links::OneDigit => (scan.suspect_maps()?.iter()).for_each(|it| network.add_pairs(it)),
            Links::Cells => network.add_cells(),
            Links::Sets => scan.sets()?.iter().for_each(|set| network.add_set(set)),
            Links::Plain | Links::Grouped | Links::Any => {
                network.add_cells();
                scan.maps().iter().for_each(|map| network.add_pairs(map));
            }
        }
        if matches!(links, Links::Grouped | Links::Any) {
            scan.maps().iter().for_each(|map| network.add_groups(map));
        }
        if links == Links::Any {
            let larger = scan.sets()?.iter().filter(|set| set.size > 1);
            larger.for_each(|set| network.add_set(set));
        }
        for node in 0..network.nodes.len() {
            let compared = network.add_weak_links(network.nodes[node]);
            scan.meter.spend(1 + compared as u64 / 4)?;
        }
        Ok(network)
    }

    /// The strong links that end in `node`.
    pub fn strong_into(&self, node: usize) -> impl Iterator<Item = Strong<'a>> {
        self.strong_at[node].iter().map(move |&place| {
            let link = self.strong[place as usize];
            let from = if link.to == node { link.from } else { link.to };
            Strong {
                from,
                to: node,
                ..link
            }
        })
    }

    /// The nodes that can't be true together with `node`.
    #[inline]
    pub fn weak_from(&self, node: usize) -> impl Iterator<Item = usize> {
        let list = &self.weak[self.weak_starts[node]..self.weak_starts[node + 1]];
        list.iter().map(|&other| other as usize)
    }

    pub fn link_count(&self) -> usize {
        2 * self.strong.len() + self.weak.len()
    }

    /// The candidates of a node.
    pub fn members(&self, node: usize) -> impl Iterator<Item = Candidate> + Clone {
        let Node { digit, group, .. } = self.nodes[node];
        self.maps[digit.index()].candidates(group.spots)
    }

    /// Visits the candidates that `node` rules out.
    #[inline]
    pub fn each_rival(&self, node: usize, mut visit: impl FnMut(Candidate)) {
        let Node { digit, group, cell } = self.nodes[node];
        (self.maps[digit.index()].candidates(group.seen)).for_each(&mut visit);
        if let Some(cell) = cell {
            (self.position.candidates_besides(cell, digit)).for_each(visit);
        }
    }

    /// The candidates that both nodes rule out.
    pub fn common_rivals(&self, one: usize, other: usize) -> Vec<Candidate> {
        let Node { digit, group, cell } = self.nodes[other];
        let mut common = Vec::new();
        self.each_rival(one, |rival| {
            let is_common = match rival.digit() == digit {
                true => group.seen.meets(self.maps[digit.index()].at(rival.cell())),
                false => cell == Some(rival.cell()),
            };
            common.extend(is_common.then_some(rival));
        });
        common
    }

    fn add_cells(&mut self) {
        for cell in self.position.cells_with(2..=2) {
            let digits = self.position.digits(cell);
            let maps = [digits.lowest(), digits.highest()].map(|it| &self.maps[it.index()]);
            if maps.iter().all(|map| !map.is_empty()) {
                let nodes = maps.map(|map| self.node(map.digit, map.group(map.at(cell))));
                self.join(nodes, Source::Unit(Unit::Cell(cell)));
            }
        }
    }

    fn add_pairs(&mut self, map: &DigitMap) {
        for (house, pair) in map.conjugate_pairs() {
            self.add_places(map, house, pair.map(Spots::only));
        }
    }

    /// One group is where another house crosses, and the other is all the rest.
    fn add_groups(&mut self, map: &DigitMap) {
        for (house, places) in map.houses() {
            for (_, crossing) in map.houses() {
                let (part, rest) = (places & crossing, places - crossing);
                if part.has_several()
                    && !rest.is_empty()
                    && !map.seen_by_all(rest).is_within(places)
                {
                    self.add_places(map, house, [part, rest]);
                }
            }
        }
    }

    fn add_places(&mut self, map: &DigitMap, house: HouseId, parts: [Spots; 2]) {
        let nodes = parts.map(|spots| self.node(map.digit, map.group(spots)));
        let is_known = (self.strong_into(nodes[0])).any(|link| link.from == nodes[1]);
        if !is_known {
            self.join(nodes, Source::Unit(Unit::places(house, map.digit)));
        }
    }

    fn add_set(&mut self, set: &'a Set) {
        let (mut nodes, mut count) = ([0; Digit::MAX as usize], 0);
        for digit in set.digits {
            // A group that nothing sees can neither be entered nor strike anything out.
            if !set.group(digit).seen.is_empty() {
                let node = self.node(digit, *set.group(digit));
                for &earlier in &nodes[..count] {
                    self.join([earlier, node], Source::Set(set));
                }
                nodes[count] = node;
                count += 1;
            }
        }
    }

    /// The number of a node, which is added if it is new.
    fn node(&mut self, digit: Digit, group: Group) -> usize {
        let known = &mut self.by_digit[digit.index()];
        if let Some(&(_, node)) = known.iter().find(|(spots, _)| *spots == group.spots) {
            return node as usize;
        }
        known.push((group.spots, self.nodes.len() as u32));
        let has_cell = self.links.joins_in_cells() && !group.spots.has_several();
        let cell = (self.maps[digit.index()].cells(group.spots).next()).filter(|_| has_cell);
        self.nodes.push(Node { digit, group, cell });
        self.strong_at.push(Vec::new());
        self.nodes.len() - 1
    }

    fn join(&mut self, [from, to]: [usize; 2], source: Source<'a>) {
        for end in [from, to] {
            self.strong_at[end].push(self.strong.len() as u32);
        }
        self.strong.push(Strong { from, to, source });
    }

    /// Lists those of the next node, and says how many nodes it compared.
    fn add_weak_links(&mut self, Node { digit, group, cell }: Node) -> usize {
        let alike = &self.by_digit[digit.index()];
        let excluded = alike.iter().filter(|(it, _)| it.is_within(group.seen));
        self.weak.extend(excluded.map(|&(_, node)| node));
        if let Some(cell) = cell {
            for other in self.position.digits(cell) - digit {
                let spot = self.maps[other.index()].at(cell);
                let rival = (self.by_digit[other.index()].iter()).find(|(it, _)| *it == spot);
                self.weak.extend(rival.map(|&(_, node)| node));
            }
        }
        self.weak_starts.push(self.weak.len());
        alike.len()
    }
}
