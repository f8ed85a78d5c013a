//! What all colouring starts from. Where a cell or a house has just two options, one is true. Candidates
//! that are joined so get two colours by turns, and one colour of such a *cluster* is wholly true.

use alloc::vec;
use alloc::vec::Vec;

use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::Digit;
use crate::sudoku::logic::alternating::draw_links;
use crate::sudoku::logic::candidate::{Candidate, Unit};
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::{self, ColorRule, Reason, StrongLink};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::story::Story;
use crate::sudoku::logic::{Claim, Technique};

#[derive(Default)]
pub struct Cluster {
    colors: [Vec<Candidate>; 2],
    /// The links by which the colours spread.
    links: Vec<([Candidate; 2], Unit)>,
}

impl Cluster {
    /// Those of one digit, or else those that also change digits within cells.
    pub fn all(position: Position<'_>, digit: Option<Digit>) -> Vec<Self> {
        let geometry = position.geometry;
        let digits = digit.map_or(geometry.digits(), Into::into);
        let mut is_colored = vec![false; Candidate::table_size(geometry)];
        let (mut clusters, mut waiting) = (Vec::new(), Vec::new());
        for start in (geometry.cells()).flat_map(|cell| position.candidates_in(cell, digits)) {
            let mut cluster = Self::default();
            if !core::mem::replace(&mut is_colored[start.index()], true) {
                waiting.push((start, 0));
            }
            while let Some((from, color)) = waiting.pop() {
                let houses = geometry.house_seats(from.cell()).iter();
                let units = houses.map(|seat| Unit::places(seat.house(), from.digit()));
                let units = units.chain(digit.is_none().then_some(Unit::Cell(from.cell())));
                for unit in units.filter(|&unit| position.options(unit).is_pair()) {
                    for to in position.candidates_of(unit) {
                        if !core::mem::replace(&mut is_colored[to.index()], true) {
                            cluster.colors[1 - color].push(to);
                            cluster.links.push(([from, to], unit));
                            waiting.push((to, 1 - color));
                        }
                    }
                }
            }
            if !cluster.links.is_empty() {
                cluster.colors[0].push(start);
                clusters.push(cluster);
            }
        }
        clusters
    }

    pub fn colors(&self) -> [Color<'_>; 2] {
        [0, 1].map(|side| Color {
            cluster: self,
            side,
        })
    }

    pub fn link_count(&self) -> usize {
        self.links.len()
    }

    /// The two rules of any colouring: a colour with two rivals in it is false, and so is a candidate
    /// that both colours rule out.
    pub fn conclude(&self, scan: &mut Scan<'_>, technique: Technique) -> Flow {
        let (position, [one, other]) = (scan.position, self.colors());
        scan.meter.spend(16 * self.links.len() as u64)?;
        for color in [one, other] {
            if let Some(rivals) = color.clash_with(color, position) {
                scan.remove(technique, color.members(), |story| {
                    let rule = ColorRule::Clash(rivals.map(|it| story.name(it)));
                    tell(story, &[color], rule)
                })?;
            }
        }
        let mut trapped = one.common_rivals(other, position);
        trapped.retain(|it| !self.colors.iter().any(|color| color.contains(it)));
        scan.remove(technique, &trapped, |story| {
            draw_sights(story, [one, other], &trapped);
            tell(story, &[one], ColorRule::Trap)
        })
    }
}

/// One half of a cluster.
#[derive(Clone, Copy)]
pub struct Color<'a> {
    cluster: &'a Cluster,
    side: usize,
}

impl<'a> Color<'a> {
    pub fn members(self) -> &'a [Candidate] {
        &self.cluster.colors[self.side]
    }

    pub fn opposite(self) -> Self {
        self.cluster.colors()[1 - self.side]
    }

    pub fn rules_out(self, candidate: Candidate, position: Position<'_>) -> bool {
        (self.members().iter()).any(|&it| it != candidate && position.are_rivals(it, candidate))
    }

    /// A candidate of each colour that can't both be true.
    pub fn clash_with(self, other: Self, position: Position<'_>) -> Option<[Candidate; 2]> {
        self.members().iter().find_map(|&own| {
            let is_rival = |&&it: &&Candidate| it != own && position.are_rivals(own, it);
            Some([own, *other.members().iter().find(is_rival)?])
        })
    }

    /// The candidates that both colours rule out. Some may come twice.
    pub fn common_rivals(self, other: Self, position: Position<'_>) -> Vec<Candidate> {
        let is_victim = |rival| other.rules_out(rival, position);
        let mut victims = Vec::new();
        for &member in self.members() {
            position.gather_peers(&mut victims, member, is_victim);
            let in_cell = position.candidates_besides(member.cell(), member.digit());
            victims.extend(in_cell.filter(|&rival| is_victim(rival)));
        }
        victims
    }

    fn tell(self, story: &mut Story<'_>) -> reason::Cluster {
        let colors = [self, self.opposite()].map(|color| {
            let mut marks: Vec<_> = color.members().iter().map(|&it| story.mark(it)).collect();
            marks.sort_unstable();
            marks
        });
        let link = |&([from, to], unit): &([Candidate; 2], Unit)| {
            draw_links(story, &[from, to]);
            StrongLink {
                from: story.name(from).into(),
                to: story.name(to).into(),
                unit: story.name_unit(unit),
            }
        };
        let links = self.cluster.links.iter().map(link).collect();
        reason::Cluster { colors, links }
    }
}

/// Each of `firsts` is told as the first colour of its cluster.
pub fn tell(story: &mut Story<'_>, firsts: &[Color<'_>], rule: ColorRule) -> Reason {
    let clusters = firsts.iter().map(|color| color.tell(story)).collect();
    Reason::Coloring { clusters, rule }
}

/// A weak link to each victim from one candidate of each colour that rules it out. Within a cell,
/// arrows would only hide the marks.
pub fn draw_sights(story: &mut Story<'_>, colors: [Color<'_>; 2], victims: &[Candidate]) {
    let position = story.position;
    let firsts = (0..victims.len()).filter(|&at| !victims[..at].contains(&victims[at]));
    for victim in firsts.map(|at| victims[at]) {
        let is_rival = |&&it: &&Candidate| it != victim && position.are_rivals(it, victim);
        for &rival in colors
            .iter()
            .filter_map(|it| it.members().iter().find(is_rival))
        {
            if rival.cell() != victim.cell() {
                draw_weak_link(story, [rival, victim]);
            }
        }
    }
}

pub fn draw_weak_link(story: &mut Story<'_>, [from, to]: [Candidate; 2]) {
    let claim = |candidate, holds| Claim {
        mark: story.name(candidate),
        holds,
    };
    story.link(claim(from, true), claim(to, false), 0);
}
