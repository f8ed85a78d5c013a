//! The few facts that a finding in a part rests on, so that a player can check it.
//!
//! It starts from all that is known of the part's cells, and forgets one thing after the other for
//! as long as the finding stands. What is left reads as "r1c2 is at least 4", and is also all that
//! pruning has to keep.

use alloc::vec;
use alloc::vec::Vec;

use super::fillings::Fillings;
use super::narrower::{fits_case, fits_choice, keep_apart};
use super::peers::{heed_peers_for, with_peers_if_needed};
use super::{Clues, Depth, Form, Narrower, Part};
use crate::sudoku::grid::{CellId, Digit, DigitSet, Test};
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::{CluePart, Holding, Limit, Reason, Ways};
use crate::sudoku::logic::story::Story;

/// The most ways to fill a sum that a reason lists, and the most cases or sets.
const MOST_FILLINGS: usize = 6;
const MOST_CASES: usize = 16;

/// After so many steps, nothing more is forgotten.
const MOST_WORK: u64 = 200_000;

pub(in crate::sudoku::logic) struct Grounds<'a> {
    clues: &'a Clues,
    position: Position<'a>,
    place: usize,
    part: &'a Part,
    /// What the search took each cell to hold.
    sets: Vec<DigitSet>,
    narrower: Narrower,
}

impl<'a> Grounds<'a> {
    /// For the part at `place`.
    pub fn new(
        clues: &'a Clues,
        position: Position<'a>,
        place: usize,
        heeds_candidates: bool,
    ) -> Self {
        let part = &clues.parts[place];
        Self {
            clues,
            position,
            place,
            part,
            sets: part.options(position, heeds_candidates).collect(),
            narrower: Narrower::default(),
        }
    }

    /// Why the part rules out `victims`.
    pub fn against(self, story: &mut Story<'_>, depth: Depth, victims: &[Candidate]) -> Reason {
        let all = self.position.geometry.digits();
        with_peers_if_needed(self.refuting(story, depth, victims), all)
    }

    fn refuting(mut self, story: &mut Story<'_>, depth: Depth, victims: &[Candidate]) -> Reason {
        let part = self.clues.name(story, self.part);
        let is_listed = depth == Depth::Fillings || self.part.equation.is_none();
        let ways = is_listed.then(|| self.ways()).flatten();
        let ways = ways.filter(|ways| !victims.iter().any(|&victim| self.is_in(ways, victim)));
        if let Some(total) = self.clues.total_at(self.place) {
            let sums = total.sums.iter().map(|&it| &self.clues.parts[it]);
            return Reason::ClueTotal {
                house: story.house(total.house),
                sums: sums.map(|it| self.clues.name_as_sum(story, it)).collect(),
                rest: part.equation.unwrap_or_default(),
                limits: match ways {
                    Some(_) => [self.limit_by_all(story, victims)].into(),
                    None => self.limits(story, depth, victims),
                },
                ways,
            };
        }
        match ways {
            Some(ways) => Reason::ClueWays {
                part,
                given: self.holdings(story, &self.sets),
                ways,
            },
            None => Reason::ClueLimits {
                part,
                limits: self.limits(story, depth, victims),
            },
        }
    }

    /// Why the part leaves `cell` no more than `digits`.
    pub fn confining(
        mut self,
        story: &mut Story<'_>,
        cell: CellId,
        digits: DigitSet,
    ) -> (CluePart, Limit) {
        let others = self.position.geometry.digits() - digits;
        let victims = Vec::from_iter(others.iter().map(|digit| Candidate::new(cell, digit)));
        let given = self.widened(|own, given| own.excludes(given, &victims));
        let cell = story.cell(cell);
        let limit = Limit {
            given: self.holdings(story, &given),
            leaves: [Holding { cell, digits }].into(),
        };
        let mut part = self.clues.name(story, self.part);
        if let Some(equation) = &mut part.equation {
            heed_peers_for(equation, core::slice::from_ref(&limit), part.digits);
        }
        (part, limit)
    }

    /// Why the part can't do without each of `digits` in one of `cells`.
    pub fn needing(mut self, story: &mut Story<'_>, digits: DigitSet, cells: &[CellId]) -> Reason {
        let members = &self.part.cells;
        let has_it = |way: &Vec<Digit>| {
            let there = (members.iter().zip(way)).filter(|it| cells.contains(it.0));
            digits.is_subset(there.map(|it| *it.1).collect())
        };
        let has_no_other_place = (members.iter().zip(&self.sets))
            .all(|(cell, set)| cells.contains(cell) || (*set & digits).is_empty());
        let ways = self.ways().filter(|ways| match ways {
            Ways::Fillings(ways) => ways.iter().all(has_it),
            Ways::Sets(sets) => has_no_other_place && sets.iter().all(|&it| digits.is_subset(it)),
            Ways::Cases(_) => false,
        });
        let given = match ways {
            Some(_) => self.sets.clone(),
            None => self.widened(|own, given| {
                digits.iter().all(|digit| {
                    let mut sets = given.to_vec();
                    let places = (sets.iter_mut().zip(members)).filter(|it| cells.contains(it.1));
                    places.for_each(|(set, _)| *set -= digit);
                    !own.narrower.is_possible(own.clues, own.part, &mut sets)
                })
            }),
        };
        let reason = Reason::ClueNeeds {
            part: self.clues.name(story, self.part),
            given: self.holdings(story, &given),
            ways,
            digit: digits.lowest(),
            cells: story.cells(cells.iter().copied(), digits),
            others: digits - digits.lowest(),
        };
        with_peers_if_needed(reason, self.position.geometry.digits())
    }

    /// What takes a search through the fillings of a sum comes last.
    fn limits(&mut self, story: &mut Story<'_>, depth: Depth, victims: &[Candidate]) -> Vec<Limit> {
        let kept = self.narrowed(&self.sets.clone(), Depth::Bounds);
        let is_plain = |&&victim: &&Candidate| depth == Depth::Bounds || !self.has(&kept, victim);
        let (plain, searched): (Vec<_>, Vec<_>) = victims.iter().partition(is_plain);
        let mut limits = self.plain_limits(story, &plain);
        limits.extend((!searched.is_empty()).then(|| self.limit_by_all(story, &searched)));
        limits
    }

    /// What the fillings leave. It forgets nothing, since a player would then have more to try.
    fn limit_by_all(&mut self, story: &mut Story<'_>, victims: &[Candidate]) -> Limit {
        let kept = self.narrowed(&self.sets.clone(), Depth::Fillings);
        let leaves = victims.chunk_by(same_cell).map(|victims| Holding {
            cell: story.cell(victims[0].cell()),
            digits: self.digits_of(&kept, victims[0].cell()),
        });
        Limit {
            leaves: leaves.collect(),
            given: self.holdings(story, &self.sets),
        }
    }

    /// First what needs no facts at all, and then what the facts show of all the rest.
    fn plain_limits(&mut self, story: &mut Story<'_>, victims: &[Candidate]) -> Vec<Limit> {
        let (mut limits, mut left) = (Vec::new(), victims.to_vec());
        let mut given = vec![self.position.geometry.digits(); self.sets.len()];
        loop {
            let kept = self.narrowed(&given, Depth::Bounds);
            let gone;
            (gone, left) = left.into_iter().partition(|&it| !self.has(&kept, it));
            let leaves = Vec::from_iter(gone.chunk_by(same_cell).map(|victims| Holding {
                cell: story.cell(victims[0].cell()),
                digits: self.simplified(self.digits_of(&kept, victims[0].cell()), victims),
            }));
            if !leaves.is_empty() {
                let given = self.holdings(story, &given);
                limits.push(Limit { given, leaves });
            } else if given == self.sets {
                return limits;
            }
            if left.is_empty() {
                return limits;
            }
            given = self.widened(|own, given| own.excludes(given, &left));
        }
    }

    /// What a cell has `kept`, or else a bound if its `victims` all lie beyond one.
    fn simplified(&self, kept: DigitSet, victims: &[Candidate]) -> DigitSet {
        let has_bounds = matches!(
            self.part.form,
            Form::Rising { .. } | Form::Sum | Form::Total
        );
        if kept.len() < if has_bounds { 2 } else { 5 } {
            return kept;
        }
        let all = self.position.geometry.digits();
        let lost = DigitSet::from_iter(victims.iter().map(|it| it.digit()));
        let at_least = all.above(kept.lowest()) | kept.lowest();
        let at_most = all - all.above(kept.highest());
        let mut bounds = [at_least, at_most, at_least & at_most].into_iter();
        bounds.find(|&it| (it & lost).is_empty()).unwrap_or(kept)
    }

    /// The sets, each made as wide as it can be while the finding `stands`.
    fn widened(&mut self, stands: impl Fn(&mut Self, &[DigitSet]) -> bool) -> Vec<DigitSet> {
        let (all, mut given) = (self.position.geometry.digits(), self.sets.clone());
        let widen = |own: &mut Self, given: &mut [DigitSet], place: usize, wider: DigitSet| {
            let before = core::mem::replace(&mut given[place], wider);
            if before != wider && !(own.narrower.work < MOST_WORK && stands(own, given)) {
                given[place] = before;
            }
        };
        // A filled cell is the plainest of facts, so the blanks are forgotten first. A sum keeps them all.
        let (position, cells, is_sum) = (
            self.position,
            &self.part.cells,
            self.part.equation.is_some(),
        );
        let (blanks, filled): (Vec<_>, Vec<_>) =
            (0..given.len()).partition(|&it| position.value(cells[it]).is_none());
        for &place in blanks.iter().chain(filled.iter().filter(|_| !is_sum)) {
            widen(self, &mut given, place, all);
        }
        for place in blanks {
            let own = given[place];
            if own == all || own.len() < 2 {
                continue;
            }
            if self.part.form != Form::Pair || own.len() > 2 {
                widen(self, &mut given, place, own | all.above(own.lowest()));
                widen(self, &mut given, place, all - all.above(own.highest()));
            }
            if given[place] == own {
                for digit in all - own {
                    let wider = given[place] | digit;
                    widen(self, &mut given, place, wider);
                }
                // It is told by what it has or by what it lacks, whichever is less.
                if (all - given[place]).len() >= own.len() {
                    given[place] = own;
                }
            }
        }
        given
    }

    fn narrowed(&mut self, given: &[DigitSet], depth: Depth) -> Vec<DigitSet> {
        let mut kept = given.to_vec();
        if !self
            .narrower
            .narrow(self.clues, self.part, depth, &mut kept)
        {
            kept.fill(DigitSet::EMPTY);
        }
        kept
    }

    fn excludes(&mut self, given: &[DigitSet], victims: &[Candidate]) -> bool {
        let kept = self.narrowed(given, Depth::Bounds);
        !victims.iter().any(|&victim| self.has(&kept, victim))
    }

    /// What `sets` leave a cell, which a line may visit twice.
    fn digits_of(&self, sets: &[DigitSet], cell: CellId) -> DigitSet {
        let visits = (self.part.cells.iter().zip(sets)).filter(|it| *it.0 == cell);
        visits.fold(DigitSet::ALL, |all, (_, &set)| all & set)
    }

    fn has(&self, sets: &[DigitSet], candidate: Candidate) -> bool {
        (self.digits_of(sets, candidate.cell())).contains(candidate.digit())
    }

    fn is_in(&self, ways: &Ways, candidate: Candidate) -> bool {
        let is_in_filling = |way: &Vec<Digit>| {
            self.has(&Vec::from_iter(way.iter().map(|&it| it.into())), candidate)
        };
        match ways {
            Ways::Fillings(ways) => ways.iter().any(is_in_filling),
            Ways::Sets(sets) => sets.iter().any(|set| set.contains(candidate.digit())),
            Ways::Cases(cases) => cases.iter().any(|case| self.has(case, candidate)),
        }
    }

    /// The ways to meet the part, if it has some, and few enough to list.
    fn ways(&self) -> Option<Ways> {
        let (mut sets, cells) = (self.sets.clone(), &self.part.cells);
        let sees = |one: usize, other: usize| self.position.geometry.sees(cells[one], cells[other]);
        keep_apart(&mut sets, sees).then_some(())?;
        let is_few = |count: usize| (1..=MOST_CASES).contains(&count);
        match (&self.part.equation, self.clues.test(self.part)) {
            (Some(equation), _) => {
                let ways = Fillings::new(equation, &sets, sees)?.list(&sets, MOST_FILLINGS)?;
                is_few(ways.len()).then_some(Ways::Fillings(ways))
            }
            (_, Test::OneOf(choices)) => {
                let fitting = choices.iter().filter(|&&it| fits_choice(it, &sets));
                let fitting = Vec::from_iter(fitting.copied());
                is_few(fitting.len()).then_some(Ways::Sets(fitting))
            }
            (_, Test::Cases(cases)) => {
                let fitting =
                    Vec::from_iter(cases.iter().filter(|it| fits_case(it, &sets)).cloned());
                is_few(fitting.len()).then_some(Ways::Cases(fitting))
            }
            _ => None,
        }
    }

    /// Names and highlights the cells of which `given` says something.
    fn holdings(&self, story: &mut Story<'_>, given: &[DigitSet]) -> Vec<Holding> {
        let all = self.position.geometry.digits();
        let known = (self.part.cells.iter().zip(given)).filter(|it| *it.1 != all);
        Vec::from_iter(known.map(|(&cell, &digits)| Holding {
            cell: story.cell_with(cell, digits),
            digits,
        }))
    }
}

fn same_cell(one: &Candidate, other: &Candidate) -> bool {
    one.cell() == other.cell()
}
