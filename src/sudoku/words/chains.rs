//! Chains with a shape of their own, other chains and loops, and proofs with branches.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem::take;

use super::Words;
use crate::sudoku::grid::{Cell, Digit, DigitSet, House};
use crate::sudoku::logic::reason::{
    AlmostLockedSet, Cases, Cause, Cut, Inference, Node, StrongLink, Unit,
};
use crate::sudoku::logic::{Claim, Step, Technique};

impl Words {
    /// `joint` says how the two links meet.
    pub(super) fn two_links(
        &self,
        digit: Digit,
        houses: [House; 2],
        joints: [Cell; 2],
        ends: [Cell; 2],
        joint: String,
    ) -> String {
        let [house, other_house] = houses.map(|house| self.house(house));
        let [cells, other_cells] =
            [0, 1].map(|at| self.and(BTreeSet::from([joints[at], ends[at]])));
        say!(
            self,
            "two-links",
            digit = self.digit(digit),
            house,
            cells,
            other_house,
            other_cells,
            joint
        )
    }

    pub(super) fn joint(
        &self,
        technique: Technique,
        digit: Digit,
        joints: [Cell; 2],
        ends: [Cell; 2],
        joined_in: Option<House>,
    ) -> String {
        let id = match technique {
            Technique::Skyscraper => "joint-skyscraper",
            Technique::TwoStringKite => "joint-kite",
            _ => "joint-turbot",
        };
        let (joints, digit, ends) = (self.and(joints), self.digit(digit), self.or(ends));
        match joined_in {
            Some(house) => say!(self, id, joints, house = self.house(house), digit, ends),
            None => say!(self, "joint-unhoused", joints, digit, ends),
        }
    }

    pub(super) fn w_wing(
        &self,
        [one, other]: [Cell; 2],
        digit: Digit,
        [near_one, near_other]: [Cell; 2],
        bridge_digit: Digit,
        house: House,
    ) -> String {
        let (x, y, house) = (
            self.digit(bridge_digit),
            self.digit(digit),
            self.house(house),
        );
        say!(
            self, "w-wing", one, other, x, y, house, near_one, near_other
        )
    }

    pub(super) fn chain(&self, links: &[StrongLink], sets: &[AlmostLockedSet]) -> String {
        let ends = [
            links.first().map(|it| &it.from),
            links.last().map(|it| &it.to),
        ];
        if ends[0] == ends[1] && ends[0].is_some_and(|it| it.marks.len() == 1) {
            return say!(self, "chain-clash", links = self.links(links, sets));
        }
        let ends = self.either(ends.into_iter().flatten().map(|it| self.node(it, true)));
        say!(self, "chain", links = self.links(links, sets), ends)
    }

    pub(super) fn closed_chain(
        &self,
        links: &[StrongLink],
        sets: &[AlmostLockedSet],
        cuts: &[Cut],
    ) -> String {
        let cuts = cuts.iter().map(|cut| {
            let ends = self.either(cut.nodes.iter().map(|node| self.node(node, true)));
            say!(
                self,
                "loop-cut",
                ends,
                marks = self.and(cut.removes.iter().map(|&it| self.mark(it)))
            )
        });
        let start = self.and(links.first().map(|it| self.node(&it.from, false)));
        say!(
            self,
            "loop",
            links = self.links(links, sets),
            start,
            cuts = self.clauses(cuts)
        )
    }

    fn links(&self, links: &[StrongLink], sets: &[AlmostLockedSet]) -> String {
        self.commas(links.iter().enumerate().map(|(place, link)| {
            let id = if place == 0 {
                "link-first"
            } else {
                "link-next"
            };
            let (denied, forced) = (self.node(&link.from, false), self.node(&link.to, true));
            let why = match link.unit {
                Unit::Set(place) if place < sets.len() => self.why_set(&sets[place]),
                unit => self.last_of(unit),
            };
            say!(self, id, denied, forced, why)
        }))
    }

    fn node(&self, node: &Node, holds: bool) -> String {
        match (&node.marks[..], holds) {
            (&[mark], _) => self.claim(Claim { mark, holds }),
            (marks, _) => {
                let digit = self.any_digit(marks.iter().map(|it| it.digit).collect());
                let cells = marks.iter().map(|it| it.cell);
                match holds {
                    true => say!(self, "group-true", cells = self.and(cells), digit),
                    false => say!(self, "group-false", cells = self.and(cells), digit),
                }
            }
        }
    }

    /// Why the last candidate of `unit` is true, in a few words.
    fn last_of(&self, unit: Unit) -> String {
        match unit {
            Unit::Cell(_) | Unit::Set(_) => say!(self, "why-last-candidate"),
            Unit::Places { house, .. } => say!(self, "why-last-place", house = self.house(house)),
        }
    }

    pub(super) fn proof(
        &self,
        cases: Cases,
        branches: &[Vec<Inference>],
        lemmas: &[Step],
    ) -> String {
        let opening = match cases {
            Cases::Contradiction(_) | Cases::EachOf(Unit::Set(_)) => {
                say!(self, "proof-contradiction")
            }
            Cases::BothWays(mark) => say!(self, "proof-both-ways", mark = self.mark(mark)),
            Cases::EachOf(Unit::Cell(cell)) => say!(self, "proof-cell", cell),
            Cases::EachOf(Unit::Places { house, digit }) => {
                say!(
                    self,
                    "proof-places",
                    house = self.house(house),
                    digit = self.digit(digit)
                )
            }
        };
        let mut proof = Proof {
            words: self,
            cases,
            untold: lemmas.iter().map(Some).collect(),
            lines: [opening].into(),
            assumption: None,
            consequences: Vec::new(),
        };
        branches.iter().for_each(|branch| proof.branch(branch));
        if let Cases::Contradiction(mark) = cases {
            proof
                .lines
                .push(say!(self, "proof-clash", mark = self.mark(mark)));
        }
        proof.lines.join("\n")
    }
}

/// A proof that is being told. Each lemma has lines of its own, which interrupt its branch.
struct Proof<'a> {
    words: &'a Words,
    cases: Cases,
    untold: Vec<Option<&'a Step>>,
    lines: Vec<String>,
    /// These two wait for the end of their line.
    assumption: Option<String>,
    consequences: Vec<String>,
}

impl Proof<'_> {
    /// Tells the digits that a branch places, its lemmas and its ends. What a placed digit rules out
    /// goes without saying, unless it is an end.
    fn branch(&mut self, branch: &[Inference]) {
        let words = self.words;
        let mut tied = DigitSet::EMPTY;
        for (place, &Inference { claim, cause }) in branch.iter().enumerate() {
            let is_last = place + 1 == branch.len();
            let is_end = is_last || self.cases == Cases::Contradiction(claim.mark);
            let why = match cause {
                Cause::Assumed => {
                    self.assumption = Some(words.claim(claim));
                    continue;
                }
                Cause::Lemma(lemma) => {
                    self.quote(lemma);
                    continue;
                }
                Cause::Rival(_) if !is_end => continue,
                Cause::Rival(rival) if rival.cell == claim.mark.cell => {
                    say!(words, "why-other-digit", digit = words.digit(rival.digit))
                }
                Cause::Rival(rival) => say!(words, "why-sees", cell = rival.cell),
                Cause::Last(unit) => words.last_of(unit),
                Cause::Tied(rival, kind) => {
                    // All that one clue takes from one cell is told at once.
                    tied |= claim.mark.digit;
                    let goes_on = |next: &Inference| {
                        (next.cause, next.claim.mark.cell) == (cause, claim.mark.cell)
                    };
                    if branch.get(place + 1).is_some_and(goes_on) {
                        continue;
                    }
                    say!(
                        words,
                        "why-tied",
                        clue = words.clue(kind),
                        mark = words.mark(rival)
                    )
                }
            };
            let claim = match take(&mut tied) {
                digits if digits.len() > 1 => words.lacking(claim.mark.cell, digits),
                _ => words.claim(claim),
            };
            let mut claim = words.aside(claim, [why]);
            if is_last
                && matches!(self.cases, Cases::Contradiction(_))
                && !self.consequences.is_empty()
            {
                claim = say!(words, "proof-but", claim);
            }
            self.consequences.push(claim);
        }
        self.end_line();
    }

    fn quote(&mut self, lemma: usize) {
        if let Some(step) = self.untold.get_mut(lemma).and_then(Option::take) {
            self.end_line();
            let quote = format!("  [{:#}]", self.words.step(step));
            self.lines.push(quote.replace('\n', "\n  "));
        }
    }

    fn end_line(&mut self) {
        let words = self.words;
        let consequences = words.commas(take(&mut self.consequences));
        self.lines
            .push(match (self.assumption.take(), consequences.is_empty()) {
                (Some(assumption), false) => say!(words, "proof-if", assumption, consequences),
                (Some(assumption), true) => say!(words, "proof-suppose", assumption),
                (None, false) => say!(words, "proof-then", consequences),
                (None, true) => return,
            });
    }
}
