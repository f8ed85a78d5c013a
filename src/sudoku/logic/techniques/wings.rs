//! Wings: a pivot that sees two pincers, XZ and YZ. If the pivot is X or Y, a pincer is Z. The
//! pivot of an XY-Wing is XY; that of an XYZ-Wing may also be Z itself.

use alloc::vec::Vec;

use crate::sudoku::logic::Technique;
use crate::sudoku::logic::bits::{is_single, lowest, sift};
use crate::sudoku::logic::finding::{Flow, Search};
use crate::sudoku::logic::story::{Story, digit_name};

pub fn xy(search: &mut Search<'_>) -> Flow {
    let pairs = search.position.cells_with(2..=2);
    each_wing(search, Technique::XyWing, &pairs, &pairs)
}

pub fn xyz(search: &mut Search<'_>) -> Flow {
    let (triples, pairs) = (
        search.position.cells_with(3..=3),
        search.position.cells_with(2..=2),
    );
    each_wing(search, Technique::XyzWing, &triples, &pairs)
}

#[inline(never)]
fn each_wing(
    search: &mut Search<'_>,
    technique: Technique,
    pivots: &[usize],
    pairs: &[usize],
) -> Flow {
    let (position, geometry) = (search.position, search.position.geometry);
    let pairs: Vec<_> = (pairs.iter())
        .map(|&cell| (cell, position.digits(cell)))
        .collect();
    let mut pincers = Vec::new();
    // A pincer shares one digit with the pivot of an XY-Wing, and both with that of an XYZ-Wing.
    let shares_both = technique == Technique::XyzWing;
    let fits = |pivot: u32, pincer: u32| {
        (pivot & pincer != 0) & ((pivot & pincer == pincer) == shares_both)
    };
    for &pivot in pivots {
        let digits = position.digits(pivot);
        // A new pincer has changed one of the pivot's houses, unless they meet in a cage.
        if geometry.houses_of(pivot) & search.scope.houses == 0 && geometry.cages.is_empty() {
            continue;
        }
        pincers.clear();
        pincers.extend_from_slice(&pairs);
        sift(&mut pincers, |&(_, pincer)| fits(digits, pincer));
        sift(&mut pincers, |&(cell, _)| geometry.sees(pivot, cell));
        for (index, &(one, xz)) in pincers.iter().enumerate() {
            for &(other, yz) in &pincers[index + 1..] {
                if is_single(xz & yz) & (digits & !(xz | yz) == 0) {
                    report(search, technique, pivot, [one, other])?;
                }
            }
        }
    }
    Ok(())
}

#[inline(never)]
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
        let besides_z = |pincer| digit_name(lowest(position.digits(pincer) & !(1 << z)));
        let (x, y, z) = (besides_z(one), besides_z(other), digit_name(z));
        story.cells(&[pivot, one, other], !0, "");
        let (pivot, one, other) = (story.cell(pivot), story.cell(one), story.cell(other));
        story.say(format_args!(
            "if {pivot} is {x}, {one} is {z}; if it is {y}, {other} is {z}"
        ));
        match holders.len() {
            2 => story.say(format_args!(". One of those two is {z}")),
            _ => story.say(format_args!(
                "; or it is {z} itself. One of the three is {z}"
            )),
        }
    };
    search.remove(technique, &victims, &tell)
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
            "XYZ-Wing: if r1c1 is 1, r1c5 is 3; if it is 2, r2c2 is 3; or it is 3 itself. One \
             of the three is 3, so r1c2 and r1c3 can't be 3."
        );
    }
}
