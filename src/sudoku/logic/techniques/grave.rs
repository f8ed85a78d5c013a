//! The bivalue universal grave: every blank has two candidates, and every digit two places in each
//! house that lacks it. Any solution would have a twin that takes the other candidate everywhere.

use alloc::vec::Vec;

use super::escape::{Extras, Way};
use crate::order::Order;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::bits::{at_most, count, has, is_pair, ones};
use crate::sudoku::logic::finding::{Flow, Search};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::story::Story;

pub fn find(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let Some(extras) = extras(position).filter(|extras| leaves_a_grave(position, extras)) else {
        return Ok(());
    };
    let technique = Technique::BivalueUniversalGrave;
    let rate = |way| {
        technique.rating().plus(match way {
            Way::OneCell => 0,
            Way::Subset { digits, .. } => count(digits),
            Way::OneDigit | Way::Conjugate { .. } => 1,
        })
    };
    let mut escapes = extras.escapes(position);
    escapes.order_by_key(|escape| (rate(escape.way), escape.way));
    let pattern = |story: &mut Story<'_>| {
        story.say("but for the candidates named here, each blank would have two, ");
        story.say("each of them twice in every house");
    };
    let mut escapes = escapes.iter();
    escapes.try_for_each(|it| it.report(search, (technique, rate(it.way)), &extras, &pattern))
}

/// Where a digit has not just two places in a house, and one of them is a cell with more than two
/// candidates, it is an extra there.
fn extras(position: Position<'_>) -> Option<Extras> {
    let geometry = position.geometry;
    let is_crowded = |digits| !at_most(digits, 2);
    let cells = position.cells_with_at_least(3);
    if cells.len() > geometry.size {
        return None;
    }
    let is_extra = |cell: usize, digit| {
        geometry.seats(cell).iter().any(|seat| {
            let mut places = position.cells_for(seat.house(), digit);
            !is_pair(position.places(seat.house(), digit))
                && places.all(|other| other == cell || !is_crowded(position.digits(other)))
        })
    };
    let mut digits = Vec::new();
    for &cell in &cells {
        let mut extras = 0;
        for digit in ones(position.digits(cell)) {
            extras |= u32::from(is_extra(cell, digit)) << digit;
        }
        if !is_pair(position.digits(cell) & !extras) {
            return None;
        }
        digits.push(extras);
    }
    Some(Extras { cells, digits })
}

fn leaves_a_grave(position: Position<'_>, extras: &Extras) -> bool {
    let geometry = position.geometry;
    for house in 0..geometry.house_count() {
        for digit in ones(position.missing(house)) {
            let mut seats = position.places(house, digit);
            for (&cell, &digits) in extras.cells.iter().zip(&extras.digits) {
                if has(digits, digit) {
                    seats &= !geometry.seat_in(house, cell);
                }
            }
            if !is_pair(seats) {
                return false;
            }
        }
    }
    position.cells_with(1..=1).is_empty()
}
