//! What a simple chain is called, how it rates, what it strikes out, and how it is told.

use alloc::format;
use alloc::vec::Vec;

use super::graph::{Graph, Links, Strong};
use super::trail::{Fact, because};
use crate::sudoku::grid::House;
use crate::sudoku::logic::bits::wide_ones;
use crate::sudoku::logic::position::{Node, Position, Unit};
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
        graph: &Graph,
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
            victims.sort_unstable();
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
        if graph.rivals(first).any(|rival| rival == last) {
            // As on the scale, a cycle strikes out nothing in its own cells.
            let weak_links = path.iter().zip(path.iter().cycle().skip(1));
            let victims = weak_links
                .flat_map(|(one, next)| common_rivals(position, graph, one.to(), next.from()));
            let victims =
                victims.filter(|victim| members.clone().all(|node| node.cell() != victim.cell()));
            let cycle = finish(
                cycle_name(links),
                Rank::of_cycle(links, path.len()),
                victims.collect(),
                true,
            );
            if cycle.is_some() {
                return cycle;
            }
        }
        let victims = common_rivals(position, graph, first, last)
            .filter(|&victim| members.clone().all(|node| node != victim));
        finish(
            name(position, graph, path, links),
            Rank::of_chain(links, path.len()),
            victims.collect(),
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

    pub fn tell(&self, story: &mut Story<'_>, graph: &Graph) {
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
            story.say("That closes the loop, and each of its weak links has one true end");
        } else {
            story.say(format!("Hence {}", list(ends, "or")));
        }
    }
}

fn common_rivals<'a>(
    position: Position<'a>,
    graph: &'a Graph,
    one: usize,
    other: usize,
) -> impl Iterator<Item = Node> + 'a {
    let other = graph.nodes[other];
    graph
        .rivals(one)
        .map(|rival| graph.nodes[rival])
        .filter(move |rival| {
            if rival.digit() == other.digit() {
                position.geometry.sees(rival.cell(), other.cell())
            } else {
                rival.cell() == other.cell()
            }
        })
}

fn name(position: Position<'_>, graph: &Graph, path: &[Strong], links: Links) -> Technique {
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
