//! The candidates that clues rule out elsewhere: a clue must hold a digit, which points at the cells
//! that see its places, or the places of a digit in a house point through clues.

use alloc::vec::Vec;

use super::clue_limits::LONGEST_SUM;
use crate::sudoku::bits::{SmallSet, ones};
use crate::sudoku::grid::{CellId, Digit, DigitSet, HouseId};
use crate::sudoku::logic::Technique::{self, BrokenClue, ClueLock, CluePointing};
use crate::sudoku::logic::candidate::{Candidate, Effect};
use crate::sudoku::logic::clues::{Clues, Form, Grounds, Look, Part};
use crate::sudoku::logic::flow::{Flow, Halt};
use crate::sudoku::logic::reason::{Reason, Tie};
use crate::sudoku::logic::scan::{Finding, Scan};
use crate::sudoku::logic::story::Story;

/// With more places in its house, a digit points at nothing that a player would see.
const MOST_PLACES: usize = 5;

/// A digit that a clue can't do without is ruled out of the cells that see all its places there.
pub fn locks(scan: &mut Scan<'_>) -> Flow {
    each_digit(scan, Look::Lock, |scan, place, digit, places| {
        lock(scan, ClueLock, place, digit, places)
    })
}

/// A candidate that sees only some of those places may still take too much from the clue.
pub fn breakers(scan: &mut Scan<'_>) -> Flow {
    let (position, geometry) = (scan.position, scan.position.geometry);
    each_digit(scan, Look::Outside, |scan, place, digit, places| {
        if places.len() < 3 {
            return Ok(false);
        }
        let seen_from = |cell| {
            let places = places.iter().rev();
            places.fold(0, |seen, &it| {
                seen << 1 | u32::from(geometry.sees(cell, it))
            })
        };
        let views = position
            .cells_where(|digits| digits.contains(digit))
            .map(seen_from);
        let mut views = Vec::from_iter(views.filter(|it| (2..places.len()).contains(&it.count())));
        views.sort_unstable();
        views.dedup();
        scan.meter
            .spend((geometry.cell_count() * places.len() / 16) as u64)?;
        views.into_iter().try_fold(false, |has_found, view| {
            let seen = Vec::from_iter(ones(view).map(|it| places[it]));
            Ok(lock(scan, BrokenClue, place, digit, &seen)? || has_found)
        })
    })
}

/// Visits each digit of each part that is due, with its places there. The agenda's sets are the part's.
fn each_digit(
    scan: &mut Scan<'_>,
    look: Look,
    mut visit: impl FnMut(&mut Scan<'_>, usize, Digit, &[CellId]) -> Result<bool, Halt>,
) -> Flow {
    let (clues, position, mut places) = (scan.clues, scan.position, Vec::new());
    scan.each_part(look, |scan, place, part| {
        scan.agenda.load(position, part, true);
        if !may_lock(clues, part, &scan.agenda.sets) {
            return Ok(false);
        }
        let digits =
            (part.cells.iter()).fold(DigitSet::EMPTY, |all, &it| all | position.digits(it));
        digits.iter().try_fold(false, |has_found, digit| {
            places.clear();
            places.extend((part.cells.iter()).filter(|&&it| position.digits(it).contains(digit)));
            Ok(visit(scan, place, digit, &places)? || has_found)
        })
    })
}

fn may_lock(clues: &Clues, part: &Part, sets: &[DigitSet]) -> bool {
    let open = sets.iter().filter(|set| set.has_several()).count();
    let most = match part.form {
        Form::Digits | Form::Total | Form::Cases => return false,
        // With more candidates, two cells all but always have two pairs with no digit in common.
        Form::Pair if !sets.iter().any(|set| set.has_at_most(4)) => return false,
        Form::Sum => LONGEST_SUM,
        _ => Digit::MAX.into(),
    };
    // A house holds every digit anyway.
    open >= 2 && open <= most && sets.len() <= u32::BITS as usize && !clues.fills_house(part)
}

/// Reports what sees all of `places`, if the part at `place` needs `digit` in one of them. A lock
/// takes in the other digits that are needed in just those places, and a lone place is filled.
fn lock(
    scan: &mut Scan<'_>,
    technique: Technique,
    place: usize,
    digit: Digit,
    places: &[CellId],
) -> Result<bool, Halt> {
    let (clues, position) = (scan.clues, scan.position);
    let part = &clues.parts[place];
    let Some(mut victims) = locked_out(scan, part, digit, places) else {
        return Ok(false);
    };
    let mut digits = DigitSet::from(digit);
    for other in position.digits(places[0]) - digit {
        let is_alike =
            |cell: &CellId| position.digits(*cell).contains(other) == places.contains(cell);
        if technique == ClueLock
            && places.len() > 1
            && part.cells.iter().all(is_alike)
            && let Some(more) = locked_out(scan, part, other, places)
        {
            // The lowest of them has told it.
            if other < digit {
                return Ok(true);
            }
            digits |= DigitSet::from(other);
            victims.extend(more);
        }
    }
    let tell = |story: &mut Story<'_>| {
        Grounds::new(clues, position, place, true).needing(story, digits, places)
    };
    let effect = match *places {
        [only] => Effect::Place(Candidate::new(only, digit)),
        _ => Effect::Remove(&victims),
    };
    let (finding, premises) = (
        Finding::new(technique, effect, &tell),
        scan.premises_of(part),
    );
    scan.report(
        finding
            .rated(technique.highest_rating())
            .resting_on(&premises),
    )?;
    Ok(true)
}

/// The candidates that see all of `places`, if there are any and `part` needs `digit` in one of those.
fn locked_out(
    scan: &mut Scan<'_>,
    part: &Part,
    digit: Digit,
    places: &[CellId],
) -> Option<Vec<Candidate>> {
    let (clues, position) = (scan.clues, scan.position);
    let mut is_needed =
        || (scan.agenda).needs(clues, part, digit.into(), |it| places.contains(&it));
    // The quicker test comes first.
    let is_quick = !matches!(part.form, Form::Sum | Form::Automaton);
    if is_quick && !is_needed() {
        return None;
    }
    let victims = position.seen_by_all(places, digit);
    (!victims.is_empty() && (is_quick || is_needed())).then_some(victims)
}

/// A candidate goes if each place of a digit in a house rules it out, and one does so through a clue.
pub fn pointing(scan: &mut Scan<'_>) -> Flow {
    let (clues, position, geometry) = (scan.clues, scan.position, scan.position.geometry);
    let mut victims = Vec::new();
    for house in geometry.boxes_first(scan.scope.houses) {
        let mut tried = 0;
        for digit in position.missing(house) & scan.scope.digits {
            if !position.places(house, digit).has_at_most(MOST_PLACES) {
                continue;
            }
            let places = position
                .cells_for(house, digit)
                .map(|it| Candidate::new(it, digit));
            let mut consider = |victim: Candidate| {
                tried += 1;
                let rules_out = |place: Candidate| {
                    position.are_rivals(place, victim) || clues.tie_between(place, victim).is_some()
                };
                if places.clone().all(rules_out) {
                    victims.push(victim);
                }
            };
            for place in places.clone() {
                clues.each_tied(position, place, &mut consider);
                geometry.each_mate(place.cell(), |mate| {
                    (position.candidates_in(mate, digit.into())).for_each(&mut consider);
                });
            }
            // Plain pointing and claiming have those that share a house with each place.
            victims.retain(|&victim| !places.clone().all(|it| share_house(scan, it, victim)));
            victims.sort_unstable();
            victims.dedup();
            scan.remove(CluePointing, &victims, |story| {
                tell_pointing(story, clues, house, digit, &victims)
            })?;
            victims.clear();
        }
        scan.meter.spend(tried / 2)?;
    }
    Ok(())
}

fn share_house(scan: &Scan<'_>, one: Candidate, other: Candidate) -> bool {
    let houses = scan
        .position
        .geometry
        .shared_houses([one.cell(), other.cell()]);
    one.digit() == other.digit() && !houses.is_empty()
}

fn tell_pointing(
    story: &mut Story<'_>,
    clues: &Clues,
    house: HouseId,
    digit: Digit,
    victims: &[Candidate],
) -> Reason {
    let (position, mut ties) = (story.position, Vec::new());
    for place in position
        .cells_for(house, digit)
        .map(|it| Candidate::new(it, digit))
    {
        for &victim in victims {
            let cells = [place.cell(), victim.cell()];
            let kind = match position.are_rivals(place, victim) {
                true if position.geometry.shared_houses(cells).is_empty() => clues.group_of(cells),
                true => None,
                false => clues.tie_between(place, victim),
            };
            let (from, to) = (story.name(place), story.name(victim));
            ties.extend(kind.map(|kind| Tie { from, to, kind }));
        }
    }
    Reason::CluePointing {
        house: story.house(house),
        digit,
        cells: story.places(house, digit),
        ties,
    }
}
