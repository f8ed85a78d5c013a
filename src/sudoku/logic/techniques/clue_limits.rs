//! The candidates that a clue rules out of its own cells. One search serves all its techniques: they
//! differ in the parts that they read, in whether they heed the candidates, and in how much a player
//! has to keep in mind.

use alloc::vec::Vec;

use crate::sudoku::grid::DigitSet;
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::Technique::{
    self, BrokenClue, ClueBounds, ClueCombination, ClueDigits, CluePair, ClueTotal,
};
use crate::sudoku::logic::candidate::{Candidate, Effect};
use crate::sudoku::logic::clues::{Depth, Form, Grounds, Look, Part, WholeLine};
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::scan::{Finding, Scan};
use crate::sudoku::logic::story::Story;

/// What a clue and its filled cells allow.
pub fn plain_digits(scan: &mut Scan<'_>) -> Flow {
    find(
        scan,
        Look::PlainDigits,
        |_| ClueDigits,
        15,
        |form| match form {
            Form::Rising { .. } | Form::Sum | Form::Total => None,
            _ => Some(ANY),
        },
    )
}

/// The same along a rising line or in a sum.
pub fn plain_bounds(scan: &mut Scan<'_>) -> Flow {
    find(scan, Look::PlainBounds, |_| ClueBounds, 15, bounded)
}

/// The same where there are many cases to go through.
pub fn plain_cases(scan: &mut Scan<'_>) -> Flow {
    let reach = |form| (form == Form::Cases).then_some(ANY);
    find(scan, Look::PlainCases, |_| ClueCombination, 24, reach)
}

pub fn pairs(scan: &mut Scan<'_>) -> Flow {
    let reach = |form| (form == Form::Pair).then_some(ANY);
    find(scan, Look::Pairs, |_| CluePair, 24, reach)
}

pub fn bounds(scan: &mut Scan<'_>) -> Flow {
    find(scan, Look::Bounds, |_| ClueBounds, 25, bounded)
}

pub fn few_ways(scan: &mut Scan<'_>) -> Flow {
    find(
        scan,
        Look::FewWays,
        |_| ClueCombination,
        27,
        |form| match form {
            Form::Sum => Some(3),
            Form::Cases => Some(6),
            Form::OneOf => Some(ANY),
            _ => None,
        },
    )
}

pub fn many_ways(scan: &mut Scan<'_>) -> Flow {
    find(
        scan,
        Look::ManyWays,
        |_| ClueCombination,
        33,
        |form| match form {
            Form::Sum | Form::Cases => Some(ANY),
            _ => None,
        },
    )
}

pub fn short_rules(scan: &mut Scan<'_>) -> Flow {
    let reach = |form| (form == Form::Automaton).then_some(5);
    find(scan, Look::ShortRule, |_| BrokenClue, 27, reach)
}

pub fn long_rules(scan: &mut Scan<'_>) -> Flow {
    let reach = |form| (form == Form::Automaton).then_some(ANY);
    find(scan, Look::LongRule, |_| BrokenClue, 33, reach)
}

pub fn short_totals(scan: &mut Scan<'_>) -> Flow {
    let reach = |form| (form == Form::Total).then_some(4);
    find(scan, Look::ShortTotal, |_| ClueTotal, 35, reach)
}

pub fn long_totals(scan: &mut Scan<'_>) -> Flow {
    let reach = |form| (form == Form::Total).then_some(ANY);
    find(scan, Look::LongTotal, |_| ClueTotal, 43, reach)
}

/// All of these at once, for a branch of a dynamic chain.
pub fn in_branch(scan: &mut Scan<'_>) -> Flow {
    let name = |form| match form {
        Form::Digits => ClueDigits,
        Form::Pair => CluePair,
        Form::Rising { .. } => ClueBounds,
        Form::Sum | Form::OneOf | Form::Cases => ClueCombination,
        Form::Total => ClueTotal,
        Form::Automaton => BrokenClue,
    };
    find(scan, Look::InBranch, name, 0, |_| Some(ANY))
}

/// No limit on the [breadth](crate::sudoku::logic::clues::Clues::breadth) of a part.
const ANY: usize = usize::MAX;

/// Of a sum with more open cells, a player sees only the bounds.
pub const LONGEST_SUM: usize = 6;

fn bounded(form: Form) -> Option<usize> {
    matches!(form, Form::Rising { .. } | Form::Sum).then_some(ANY)
}

/// `reach` has the greatest breadth for each form that is read. A step is rated so many `tenths`, but
/// no lower than its technique.
#[inline]
fn find(
    scan: &mut Scan<'_>,
    look: Look,
    name: impl Fn(Form) -> Technique,
    tenths: u8,
    reach: impl Fn(Form) -> Option<usize>,
) -> Flow {
    let (clues, position) = (scan.clues, scan.position);
    scan.each_part(look, |scan, place, part| {
        if look == Look::PlainDigits
            && let Some(line) = WholeLine::of(clues, position, place)
        {
            if line.first == place {
                scan.remove(ClueDigits, &line.victims, |story| line.tell(clues, story))?;
            }
            return Ok(true);
        }
        let narrowed = reach(part.form).and_then(|reach| narrow(scan, look, place, reach));
        let Some(depth) = narrowed else {
            return Ok(false);
        };
        let victims = victims(scan, look, part);
        if victims.is_empty() {
            return Ok(false);
        }
        let premises = scan.premises_of(part);
        let tell = |story: &mut Story<'_>| {
            Grounds::new(clues, position, place, look.heeds_candidates())
                .against(story, depth, &victims)
        };
        let technique = name(part.form);
        let rating = technique.rating().max(Rating::from_tenths(tenths));
        let finding = Finding::new(technique, Effect::Remove(&victims), &tell);
        scan.report(finding.rated(rating).resting_on(&premises))?;
        Ok(true)
    })
}

/// Leaves in the agenda's sets what the part at `place` allows, unless it is out of `reach`.
fn narrow(scan: &mut Scan<'_>, look: Look, place: usize, reach: usize) -> Option<Depth> {
    let (clues, position, agenda) = (scan.clues, scan.position, &mut *scan.agenda);
    let part = &clues.parts[place];
    if matches!(look, Look::PlainDigits | Look::PlainBounds) {
        agenda.load_reading(clues, position, place);
        return Some(Depth::Bounds);
    }
    agenda.load(position, part, look.heeds_candidates());
    let is_within = |reach| reach == ANY || clues.breadth(part, &agenda.sets) <= reach;
    is_within(reach).then_some(())?;
    if look == Look::Bounds && clues.is_long_sum(part, &agenda.sets) {
        return None;
    }
    let is_sum = matches!(part.form, Form::Sum | Form::Total);
    let depth = match is_sum && look != Look::Bounds && is_within(LONGEST_SUM) {
        true => Depth::Fillings,
        false => Depth::Bounds,
    };
    if !agenda.narrower.narrow(clues, part, depth, &mut agenda.sets) {
        // Only a branch can break a clue, and one blank with nothing left ends it.
        let counts = part.cells.iter().map(|&it| position.digits(it).len());
        let (emptied, _) = (counts.enumerate().filter(|it| it.1 > 0)).min_by_key(|it| it.1)?;
        agenda.sets.fill(DigitSet::ALL);
        agenda.sets[emptied] = DigitSet::EMPTY;
    }
    Some(depth)
}

/// The candidates of a part that the agenda's sets lack. An automaton may have another reason for
/// each, so one step takes only the cells that lose a digit which the first of them loses.
fn victims(scan: &Scan<'_>, look: Look, part: &Part) -> Vec<Candidate> {
    let (mut victims, mut wanted) = (Vec::new(), DigitSet::ALL);
    for (&cell, &kept) in part.cells.iter().zip(&scan.agenda.sets) {
        let lost = scan.position.digits(cell) - kept;
        if (lost & wanted).is_empty() {
            continue;
        }
        if victims.is_empty() && matches!(look, Look::ShortRule | Look::LongRule) {
            wanted = lost;
        }
        victims.extend(scan.position.candidates_in(cell, lost));
    }
    victims
}
