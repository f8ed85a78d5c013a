//! Fish: in so many rows, a digit is confined to just as many columns, or the other way round.
//! The base lines then supply the digit to all of the cover lines.

use alloc::vec::Vec;

use crate::sudoku::logic::Technique;
use crate::sudoku::logic::bits::{at_most, ones, tight_groups, wide_ones};
use crate::sudoku::logic::finding::{Effect, Finding, Flow, Ground, Search};
use crate::sudoku::logic::geometry::HouseSet;
use crate::sudoku::logic::node::{Node, Unit};
use crate::sudoku::logic::story::{Story, digit_name};

pub fn find(search: &mut Search<'_>, size: usize, technique: Technique) -> Flow {
    let geometry = search.position.geometry;
    // Rows come first among the houses, then columns. A seat in one is the number of the other.
    let (rows, columns) = (0, geometry.size);
    for digit in ones(search.scope.digits & geometry.full_set()) {
        across(search, size, technique, digit, [columns, rows])?;
        across(search, size, technique, digit, [rows, columns])?;
    }
    Ok(())
}

#[inline(never)]
fn across(
    search: &mut Search<'_>,
    size: usize,
    technique: Technique,
    digit: usize,
    [first_base, first_cover]: [usize; 2],
) -> Flow {
    let (position, geometry) = (search.position, search.position.geometry);
    let (mut places, mut open) = ([0; 25], 0);
    for (line, places) in places[..geometry.size].iter_mut().enumerate() {
        *places = position.places(first_base + line, digit);
        open |= *places;
    }
    // The other open lines form a fish the other way round, which is easier if it is smaller.
    if search.easier_failed() && at_most(open, 2 * size - 1) {
        return Ok(());
    }
    tight_groups(
        size,
        &places[..geometry.size],
        &mut |base_lines, cover_lines| {
            let (bases, covers) = (
                HouseSet::from(base_lines) << first_base,
                HouseSet::from(cover_lines) << first_cover,
            );
            let mut victims = Vec::new();
            for cover in wide_ones(covers) {
                for cell in geometry.cells_at(cover, position.places(cover, digit) & !base_lines) {
                    victims.push(Node::new(cell, digit));
                }
            }
            if victims.is_empty() {
                return Ok(());
            }
            let ground = |base| Ground {
                unit: Unit::places(base, digit),
                within: cover_lines,
            };
            let grounds: Vec<_> = wide_ones(bases).map(ground).collect();
            let tell = |story: &mut Story<'_>| {
                for base in wide_ones(bases) {
                    story.places(base, digit);
                }
                let (bases, covers) = (story.houses(bases), story.houses(covers));
                let digit = digit_name(digit);
                story.say(format_args!(
                "in {bases}, {digit} fits only in {covers}, which can then have no other {digit}"
            ));
            };
            search.report(
                Finding::new(technique, Effect::Remove(&victims), &tell).resting_on(&grounds),
            )
        },
    )
}

#[cfg(test)]
mod tests {
    use crate::sudoku::grid::House;
    use crate::sudoku::logic::{Technique, sketch::Sketch};

    #[test]
    fn two_rows_supply_two_columns() {
        let sketch = Sketch::new()
            .places(House::Row(0), 5, "r1c2 r1c7")
            .places(House::Row(4), 5, "r5c2 r5c7")
            .places(House::Column(1), 5, "r1c2 r5c2 r9c2")
            .places(House::Column(6), 5, "r1c7 r5c7");
        assert_eq!(
            sketch.tell(Technique::XWing),
            "X-Wing: in row 1 and row 5, 5 fits only in column 2 and column 7, which can then \
             have no other 5, so r9c2 can't be 5."
        );
    }
}
