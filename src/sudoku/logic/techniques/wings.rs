//! Wings: a pivot that sees two pincers, XZ and YZ. If the pivot is X or Y, a pincer is Z. The
//! pivot of an XY-Wing is XY; that of an XYZ-Wing may also be Z itself.

use alloc::format;
use alloc::vec::Vec;

use crate::sudoku::logic::Technique;
use crate::sudoku::logic::bits::{at_most, is_pair, is_single, lowest};
use crate::sudoku::logic::finding::{Effect, Finding, Flow, Search};
use crate::sudoku::logic::position::{Node, Position};
use crate::sudoku::logic::story::{Story, digit_name};

pub fn xy(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    for pivot in position.cells_where(is_pair) {
        let digits = position.digits(pivot);
        let (x, y) = (lowest(digits), digits.ilog2() as usize);
        let with_x = pincers(position, pivot, x, |pincer| pincer != digits);
        for &one in &with_x {
            let wanted = position.digits(one) ^ digits;
            for other in pincers(position, pivot, y, |pincer| pincer == wanted) {
                report(search, Technique::XyWing, pivot, [one, other])?;
            }
        }
    }
    Ok(())
}

pub fn xyz(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    for pivot in position.cells_where(|digits| at_most(digits, 3) & !at_most(digits, 2)) {
        let digits = position.digits(pivot);
        for z in position.nodes_in(pivot, !0).map(Node::digit) {
            let with_z = pincers(position, pivot, z, |pincer| pincer & !digits == 0);
            for (index, &one) in with_z.iter().enumerate() {
                for &other in &with_z[index + 1..] {
                    if is_single(position.digits(one) & position.digits(other)) {
                        report(search, Technique::XyzWing, pivot, [one, other])?;
                    }
                }
            }
        }
    }
    Ok(())
}

/// The cells that `pivot` sees whose two candidates include `digit` and are as `fits` asks.
#[inline]
fn pincers(
    position: Position<'_>,
    pivot: usize,
    digit: usize,
    fits: impl Fn(u32) -> bool,
) -> Vec<usize> {
    let mut cells = Vec::new();
    position.each_peer(Node::new(pivot, digit), |peer| {
        let digits = position.digits(peer.cell());
        if is_pair(digits) & fits(digits) && !cells.contains(&peer.cell()) {
            cells.push(peer.cell());
        }
    });
    cells
}

fn report(
    search: &mut Search<'_>,
    technique: Technique,
    pivot: usize,
    [one, other]: [usize; 2],
) -> Flow {
    let position = search.position;
    let z = lowest(position.digits(one) & position.digits(other));
    let holders = &[one, other, pivot][..2 + usize::from(technique == Technique::XyzWing)];
    let victims = position.seen_by_all(holders, z);
    let tell = |story: &mut Story<'_>| {
        let [x, y] =
            [one, other].map(|pincer| digit_name(lowest(position.digits(pincer) & !(1 << z))));
        let [pivot, one, other] = [pivot, one, other].map(|cell| story.cells([cell], !0, ""));
        let z = digit_name(z);
        story.say(format!(
            "if {pivot} is {x}, {one} is {z}; if it is {y}, {other} is {z}"
        ));
        story.say(match holders.len() {
            2 => format!(". One of those two is {z}"),
            _ => format!("; or it is {z} itself. One of the three is {z}"),
        });
    };
    search.report(Finding::new(technique, Effect::Remove(&victims), &tell))
}

#[cfg(test)]
mod tests {
    use crate::sudoku::logic::{Technique, sketch::Sketch};

    #[test]
    fn one_pincer_of_an_xy_wing_is_z() {
        let sketch = Sketch::new()
            .marks("r1c1", &[1, 2])
            .marks("r1c5", &[1, 3])
            .marks("r5c1", &[2, 3]);
        assert_eq!(
            sketch.tell(Technique::XyWing),
            "XY-Wing: if r1c1 is 1, r1c5 is 3; if it is 2, r5c1 is 3. One of those two is 3, so \
             r5c5 can't be 3."
        );
    }

    #[test]
    fn the_pivot_of_an_xyz_wing_may_be_z_too() {
        let sketch = Sketch::new()
            .marks("r1c1", &[1, 2, 3])
            .marks("r1c5", &[1, 3])
            .marks("r2c2", &[2, 3]);
        assert_eq!(
            sketch.tell(Technique::XyzWing),
            "XYZ-Wing: if r1c1 is 2, r2c2 is 3; if it is 1, r1c5 is 3; or it is 3 itself. One \
             of the three is 3, so r1c2 and r1c3 can't be 3."
        );
    }
}
