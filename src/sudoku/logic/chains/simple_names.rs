//! What a simple chain is called, how it rates, what it strikes out, and how it is told.

use alloc::format;
use alloc::vec::Vec;

use super::graph::{Graph, Links, Strong};
use super::trail::{Fact, because};
use crate::order::Order;
use crate::sudoku::grid::House;
use crate::sudoku::logic::bits::wide_ones;
use crate::sudoku::logic::node::{Node, Unit};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::story::{Story, list};
use crate::sudoku::logic::{Rating, Technique, TechniqueSet};

/// Orders chains from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub rating: Rating,
    claims: u32,
}

impl Rank {
    /// For a cycle with so many strong links.
    pub fn of_cycle(links: Links, length: usize) -> Self {
        Self::new(cycle_name(links), 2 * length)
    }

    /// For an open chain with so many strong links. Its victim counts twice: true, then false.
    pub fn of_chain(links: Links, length: usize) -> Self {
        let technique = if links == Links::OneDigit {
            Technique::XChain
        } else {
            Technique::ForcingChain
        };
        Self::new(technique, 2 * length + 2)
    }

    fn new(technique: Technique, claims: usize) -> Self {
        let claims = claims as u32;
        Self {
            rating: technique.rating().for_length(claims),
            claims,
        }
    }
}

fn cycle_name(links: Links) -> Technique {
    match links {
        Links::OneDigit => Technique::XCycle,
        Links::Cells => Technique::XyCycle,
        Links::Any => Technique::MixedCycle,
    }
}

pub(super) struct Chain {
    pub technique: Technique,
    pub rank: Rank,
    pub victims: Vec<Node>,
    path: Vec<Strong>,
    is_cycle: bool,
}

impl Chain {
    /// The chain along `path`, if it needs all of `links`, is allowed, and strikes something out.
    pub fn new(
        position: Position<'_>,
        graph: &Graph<'_>,
        path: &[Strong],
        links: Links,
        allowed: TechniqueSet,
    ) -> Option<Self> {
        let (first, last) = (path[0].from(), path[path.len() - 1].to());
        let has_one_digit = path.iter().all(|link| {
            link.is_among(Links::OneDigit)
                && graph.nodes[link.to()].digit() == graph.nodes[first].digit()
        });
        if links == Links::Any
            && (has_one_digit || path.iter().all(|link| link.is_among(Links::Cells)))
        {
            return None;
        }
        let finish = |technique, rank, mut victims: Vec<Node>, is_cycle| {
            victims.order();
            victims.dedup();
            (!victims.is_empty() && allowed.contains(technique)).then(|| Self {
                technique,
                rank,
                victims,
                path: path.into(),
                is_cycle,
            })
        };
        let members = path
            .iter()
            .flat_map(|link| [link.from(), link.to()])
            .map(|number| graph.nodes[number]);
        let (first, last) = (graph.nodes[first], graph.nodes[last]);
        if position.are_rivals(first, last) {
            let mut victims = Vec::new();
            let ends = path.iter().map(|link| graph.nodes[link.to()]);
            for link in path {
                position.each_peer(graph.nodes[link.from()], |peer| {
                    // As on the scale, a cycle strikes out nothing in its own cells.
                    if ends.clone().any(|end| position.are_rivals(peer, end))
                        && members.clone().all(|node| node.cell() != peer.cell())
                    {
                        victims.push(peer);
                    }
                });
            }
            let cycle = finish(
                cycle_name(links),
                Rank::of_cycle(links, path.len()),
                victims,
                true,
            );
            if cycle.is_some() {
                return cycle;
            }
        }
        let mut victims = Vec::new();
        let mut offer = |rival| {
            if position.are_rivals(rival, last) && members.clone().all(|node| node != rival) {
                victims.push(rival);
            }
        };
        position.nodes_in(first.cell(), !0).for_each(&mut offer);
        position.each_peer(first, offer);
        finish(
            name(position, graph, path, links),
            Rank::of_chain(links, path.len()),
            victims,
            false,
        )
    }

    /// Among chains of one rank, those with a name of their own go first.
    pub fn precedence(&self) -> (Rank, bool, &[Node]) {
        (
            self.rank,
            self.technique == Technique::ForcingChain,
            &self.victims,
        )
    }

    pub fn tell(&self, story: &mut Story<'_>, graph: &Graph<'_>) {
        let claim = |story: &mut Story<'_>, number: usize, holds| {
            Fact::new(graph.nodes[number], holds).tell(story)
        };
        let (first, last) = (self.path[0].from(), self.path[self.path.len() - 1].to());
        let start = claim(story, first, false);
        let (mut known, mut parts) = (None, Vec::new());
        for link in &self.path {
            let (denied, forced) = (
                claim(story, link.from(), false),
                claim(story, link.to(), true),
            );
            let why = because(story, link.unit);
            parts.push(match known.replace(forced) {
                Some(cause) => {
                    story.link(cause, denied, 0);
                    format!("{denied} and {forced} ({why})")
                }
                None => format!("{forced} ({why})"),
            });
            story.link(denied, forced, 0);
        }
        story.say(format!("if {start}, then {}. ", parts.join(", then ")));
        let ends = [first, last].map(|end| claim(story, end, true));
        if self.is_cycle {
            story.link(ends[1], start, 0);
            story.say("That closes the loop. Either all of this is so, or all of it is reversed");
        } else {
            story.say(format!("Hence {}", list(ends, "or")));
        }
    }
}

fn name(position: Position<'_>, graph: &Graph<'_>, path: &[Strong], links: Links) -> Technique {
    let node = |number: usize| graph.nodes[number];
    match (links, path) {
        (Links::OneDigit, &[one, other]) => {
            let joint = [one.to(), other.from()].map(|number| node(number).cell());
            name_two_links(position, [one.unit, other.unit], joint)
        }
        (Links::OneDigit, _) => Technique::XChain,
        (Links::Cells, _) => Technique::XyChain,
        (Links::Any, &[one, bridge, other])
            if [one, other].iter().all(|wing| wing.is_among(Links::Cells))
                && node(one.from()).digit() == node(other.to()).digit()
                && [bridge.from(), bridge.to(), other.from()]
                    .iter()
                    .all(|&number| node(number).digit() == node(one.to()).digit()) =>
        {
            Technique::WWing
        }
        (Links::Any, _) => Technique::ForcingChain,
    }
}

fn name_two_links(position: Position<'_>, units: [Unit; 2], joint: [usize; 2]) -> Technique {
    let geometry = position.geometry;
    let houses = units.map(|unit| match unit {
        Unit::Places { house, .. } => Some(geometry.house(house.into())),
        Unit::Cell(_) => None,
    });
    let mut joints = wide_ones(geometry.shared_houses(joint.into_iter()));
    match houses {
        [Some(House::Row(_)), Some(House::Row(_))]
        | [Some(House::Column(_)), Some(House::Column(_))]
            if joints
                .any(|house| matches!(geometry.house(house), House::Row(_) | House::Column(_))) =>
        {
            Technique::Skyscraper
        }
        [Some(House::Row(_)), Some(House::Column(_))]
        | [Some(House::Column(_)), Some(House::Row(_))]
            if joints.any(|house| geometry.is_box(house)) =>
        {
            Technique::TwoStringKite
        }
        _ => Technique::TurbotFish,
    }
}
