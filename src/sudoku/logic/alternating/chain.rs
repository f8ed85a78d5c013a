//! A chain that was found: its shape, what it strikes out, and its reason.

use alloc::vec::Vec;

use super::network::{Network, Source, Strong};
use crate::sudoku::grid::Digit;
use crate::sudoku::logic::Claim;
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::reason::{Cut, Node, Reason, StrongLink, Unit};
use crate::sudoku::logic::story::Story;
use crate::sudoku::logic::survey::{DigitMap, Set};

/// Strong links, each of whose ends rules out the start of the next.
#[derive(Clone)]
pub struct Chain<'a> {
    pub(super) network: &'a Network<'a>,
    pub(super) links: Vec<Strong<'a>>,
}

impl<'a> Chain<'a> {
    pub fn maps(&self) -> &'a [DigitMap] {
        self.network.maps
    }

    fn ends(&self) -> [usize; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    fn nodes(&self) -> impl Iterator<Item = usize> {
        self.links.iter().flat_map(|link| [link.from, link.to])
    }

    /// The almost locked sets that it passes through.
    pub fn sets(&self) -> impl Iterator<Item = &'a Set> {
        self.links.iter().filter_map(|link| match link.source {
            Source::Set(set) => Some(set),
            Source::Unit(_) => None,
        })
    }

    /// The digit at the end of each strong link but the last.
    pub fn joints(&self) -> Vec<Digit> {
        let inner = self.links[..self.links.len() - 1].iter();
        inner.map(|it| self.network.nodes[it.to].digit).collect()
    }

    pub fn has_group(&self) -> bool {
        (self.nodes()).any(|node| self.network.nodes[node].group.spots.has_several())
    }

    /// How much a player must look at.
    pub(super) fn weight(&self) -> usize {
        let members = self.nodes().flat_map(|node| self.network.members(node));
        members.count() + self.sets().map(|set| set.size).sum::<usize>()
    }

    /// Whether its ends rule each other out, which makes it a continuous loop.
    pub fn is_closed(&self) -> bool {
        let [start, end] = self.ends();
        self.network.weak_from(end).any(|node| node == start)
    }

    /// The candidate that is both of its ends, and so is true.
    pub fn only_end(&self) -> Option<Candidate> {
        let [start, end] = self.ends();
        let is_one = start == end && !self.network.nodes[end].group.spots.has_several();
        self.network.members(end).next().filter(|_| is_one)
    }

    /// What both ends rule out.
    pub fn victims(&self) -> Vec<Candidate> {
        let [start, end] = self.ends();
        let mut victims = self.network.common_rivals(start, end);
        victims.sort_unstable();
        victims
    }

    /// The ends of each weak link of a loop.
    fn weak_links(&self) -> impl Iterator<Item = [usize; 2]> {
        let next = self.links.iter().cycle().skip(1);
        (self.links.iter().zip(next)).map(|(link, next)| [link.to, next.from])
    }

    /// What a weak link of a loop rules out. One between cells leaves the loop's other cells alone,
    /// as on the standard scale.
    fn cut(&self, [one, other]: [usize; 2]) -> Vec<Candidate> {
        let network = self.network;
        let mut victims = network.common_rivals(one, other);
        if network.nodes[one].digit == network.nodes[other].digit {
            let own = || self.nodes().flat_map(|node| network.members(node));
            victims.retain(|victim| own().all(|it| it.cell() != victim.cell()));
        }
        victims
    }

    /// In a loop, one end of each weak link is true, and each set holds the digits that link nothing.
    pub fn loop_victims(&self) -> Vec<Candidate> {
        let network = self.network;
        let mut victims: Vec<_> = self.weak_links().flat_map(|it| self.cut(it)).collect();
        for link in &self.links {
            if let Source::Set(set) = link.source {
                let [from, to] = [link.from, link.to].map(|it| network.nodes[it].digit);
                for digit in set.digits - from - to {
                    victims.extend(network.maps[digit.index()].candidates(set.group(digit).seen));
                }
            }
        }
        victims.sort_unstable();
        victims.dedup();
        victims
    }

    pub fn tell(&self, story: &mut Story<'_>) -> Reason {
        let links = self.tell_links(story, false);
        match Vec::from_iter(self.sets().map(|set| set.tell(story))) {
            sets if sets.is_empty() => Reason::Chain { links },
            sets => Reason::SetChain { links, sets },
        }
    }

    pub fn tell_loop(&self, story: &mut Story<'_>) -> Reason {
        let (links, mut cuts) = (self.tell_links(story, true), Vec::new());
        for [one, other] in self.weak_links() {
            let victims = self.cut([one, other]);
            if !victims.is_empty() {
                cuts.push(Cut {
                    nodes: [one, other].map(|node| self.tell_node(story, node)),
                    removes: victims.into_iter().map(|it| story.name(it)).collect(),
                });
            }
        }
        match Vec::from_iter(self.sets().map(|set| set.tell(story))) {
            sets if sets.is_empty() => Reason::Loop { links, cuts },
            sets => Reason::SetLoop { links, sets, cuts },
        }
    }

    fn tell_links(&self, story: &mut Story<'_>, is_loop: bool) -> Vec<StrongLink> {
        let mut sets = 0..;
        let link = |link: &Strong<'_>| StrongLink {
            from: self.tell_node(story, link.from),
            to: self.tell_node(story, link.to),
            unit: match link.source {
                Source::Unit(unit) => story.unit(unit),
                Source::Set(_) => Unit::Set(sets.next().unwrap_or_default()),
            },
        };
        let links = self.links.iter().map(link).collect();
        // An arrow meets a group at its first candidate.
        let nodes = self.nodes().chain(is_loop.then_some(self.links[0].from));
        let stops = nodes.filter_map(|node| self.network.members(node).next());
        draw_links(story, &Vec::from_iter(stops));
        links
    }

    fn tell_node(&self, story: &mut Story<'_>, node: usize) -> Node {
        let marks = self.network.members(node).map(|it| story.mark(it));
        Node {
            marks: marks.collect(),
        }
    }
}

/// Draws arrows through `stops`, which are false and true by turns.
pub fn draw_links(story: &mut Story<'_>, stops: &[Candidate]) {
    let claim = |(place, &stop): (usize, _)| Claim {
        mark: story.mark(stop),
        holds: place % 2 == 1,
    };
    let claims: Vec<_> = stops.iter().enumerate().map(claim).collect();
    for arrow in claims.windows(2) {
        story.link(arrow[0], arrow[1], 0);
    }
}
