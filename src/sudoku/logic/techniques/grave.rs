//! The bivalue universal grave: every blank has two candidates, and every digit two places in each
//! house that lacks it. Any solution would have a twin that takes the other candidate everywhere.

use alloc::vec::Vec;

use super::escape::{Extras, Way};
use crate::order::Order;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::bits::{at_most, count, is_pair, ones};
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
    let cells: Vec<_> = position
        .cells_where(is_crowded)
        .take(geometry.size + 1)
        .collect();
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
    let extras_of = |&cell: &usize| {
        let digits = ones(position.digits(cell)).filter(|&digit| is_extra(cell, digit));
        let extras = digits.fold(0, |set, digit| set | 1 << digit);
        is_pair(position.digits(cell) & !extras).then_some(extras)
    };
    Some(Extras {
        digits: cells.iter().map(extras_of).collect::<Option<_>>()?,
        cells,
    })
}

fn leaves_a_grave(position: Position<'_>, extras: &Extras) -> bool {
    let geometry = position.geometry;
    let has_two_places = |house, digit| {
        let holders = extras
            .cells
            .iter()
            .zip(&extras.digits)
            .filter(|(_, digits)| *digits >> digit & 1 != 0);
        is_pair(
            holders.fold(position.places(house, digit), |seats, (&cell, _)| {
                seats & !geometry.seat_in(house, cell)
            }),
        )
    };
    position
        .blanks()
        .all(|cell| !at_most(position.digits(cell), 1))
        && (0..geometry.house_count())
            .all(|house| ones(position.missing(house)).all(|digit| has_two_places(house, digit)))
}
