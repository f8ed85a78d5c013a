//! Digits that a clue places at a glance: it leaves a cell few digits, of which one is still free, or
//! it needs a digit that has one place left on it.

use super::blockers::blockers_of;
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::DigitSet;
use crate::sudoku::logic::Technique::ClueSingle;
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::clues::{Form, Grounds, Look, Part};
use crate::sudoku::logic::flow::{Flow, Halt};
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::scan::Scan;

/// If a clue leaves more digits, finding the one that is free is as hard as a naked single.
const FEW: usize = 3;

pub fn find(scan: &mut Scan<'_>) -> Flow {
    scan.each_part(Look::Single, |scan, place, part| {
        Ok(part.form != Form::Total
            && (last_digits(scan, place, part)? | last_places(scan, place, part)?))
    })
}

fn last_digits(scan: &mut Scan<'_>, place: usize, part: &Part) -> Result<bool, Halt> {
    let (clues, position, mut has_found) = (scan.clues, scan.position, false);
    scan.agenda.load_reading(clues, position, place);
    for (index, &cell) in part.cells.iter().enumerate() {
        let allowed = scan.agenda.sets[index];
        let free = allowed & position.digits(cell);
        if !(free.is_single() && allowed.has_at_most(FEW)) {
            continue;
        }
        has_found = true;
        scan.place(ClueSingle, Candidate::new(cell, free.lowest()), |story| {
            let grounds = Grounds::new(clues, position, place, false);
            let (part, limit) = grounds.confining(story, cell, allowed);
            let (blockers, struck, ties) = blockers_of(story, clues, cell, allowed - free);
            Reason::ClueSingle {
                part,
                limit,
                blockers,
                struck,
                ties,
            }
        })?;
    }
    Ok(has_found)
}

fn last_places(scan: &mut Scan<'_>, place: usize, part: &Part) -> Result<bool, Halt> {
    let (clues, position, mut has_found) = (scan.clues, scan.position, false);
    if !matches!(part.form, Form::OneOf | Form::Automaton) || clues.fills_house(part) {
        return Ok(false);
    }
    let (mut once, mut again) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in &part.cells {
        again |= once & position.digits(cell);
        once |= position.digits(cell);
    }
    let is_needed = |scan: &mut Scan<'_>, digits: DigitSet| {
        scan.agenda.load(position, part, false);
        (scan.agenda).needs(clues, part, digits, |cell| position.value(cell).is_none())
    };
    // Most clues need none of them, which one try shows.
    let lone = once - again;
    if lone.is_empty() || !is_needed(scan, lone) {
        return Ok(false);
    }
    for &cell in &part.cells {
        for single in position.candidates_in(cell, lone) {
            if is_needed(scan, single.digit().into()) {
                has_found = true;
                scan.place(ClueSingle, single, |story| {
                    Grounds::new(clues, position, place, true).needing(
                        story,
                        single.digit().into(),
                        &[cell],
                    )
                })?;
            }
        }
    }
    Ok(has_found)
}
