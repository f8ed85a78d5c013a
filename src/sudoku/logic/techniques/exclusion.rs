//! Aligned exclusion: list the ways to fill two or three base cells, and drop those that would
//! leave no candidate for a *witness*, a cell that sees them all. A candidate that is in none of
//! the remaining ways is false.
//!
//! It takes two witnesses; with one, the pattern is a naked subset or a wing.

use alloc::borrow::ToOwned;
use alloc::vec;
use alloc::vec::Vec;

use crate::sudoku::bits::{SmallSet, ones, wide_ones};
use crate::sudoku::grid::{CellId, Digit, DigitSet};
use crate::sudoku::logic::Technique::{AlignedPairExclusion, AlignedTripleExclusion};
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::{Filling, Reason};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::sift::sift;

/// Some of the [`Witnesses`]. Every pair or triple of blanks is tested with these, so they are bits.
type WitnessSet = u64;

pub fn pairs(scan: &mut Scan<'_>) -> Flow {
    each_first(scan, 2, |scan, all, first, later| {
        for second in later {
            let witnesses = first.alike & second.alike;
            if are_several(witnesses) {
                all.examine(scan, [first, second], witnesses)?;
            }
        }
        Ok(())
    })
}

pub fn triples(scan: &mut Scan<'_>) -> Flow {
    let (mut partners, mut changed) = (Vec::new(), Vec::new());
    each_first(scan, 3, |scan, all, first, later| {
        let shared = |other: &Base| first.seen & other.seen & (first.alike | other.alike);
        later.clone_into(&mut partners);
        sift(&mut partners, |other| are_several(shared(other)));
        changed.clone_from(&partners);
        sift(&mut changed, |other| other.is_changed);
        scan.meter.spend(partners.len().pow(2) as u64 / 8)?;
        let mut later_changed = &changed[..];
        for (place, second) in partners.iter().enumerate() {
            later_changed = &later_changed[usize::from(second.is_changed)..];
            // A witness can be emptied only if each of its digits comes from another base.
            let (with_both, with_one) = (first.alike & second.alike, shared(second));
            let (if_seen, if_alike) = (with_both & all.pairs, with_both | with_one & all.pairs);
            let thirds = match all.has_news([first, second], if_alike) {
                true => &partners[place + 1..],
                false => later_changed,
            };
            for third in thirds {
                let witnesses = third.seen & if_seen | third.alike & if_alike;
                if are_several(witnesses) {
                    all.examine(scan, [first, second, third], witnesses)?;
                }
            }
        }
        Ok(())
    })
}

#[inline]
fn are_several(witnesses: WitnessSet) -> bool {
    witnesses & witnesses.wrapping_sub(1) != 0
}

/// A blank, and its witnesses.
#[derive(Clone, Copy)]
struct Base {
    cell: CellId,
    digits: DigitSet,
    is_changed: bool,
    seen: WitnessSet,
    /// Those that it sees and shares a candidate with.
    alike: WitnessSet,
}

/// As many witnesses as a set holds.
struct Witnesses<'a> {
    cells: &'a [CellId],
    /// Those that have two candidates.
    pairs: WitnessSet,
    changed: WitnessSet,
    /// For each run of five digits and each subset of it, those that have any of its digits.
    holders: Vec<[WitnessSet; 32]>,
}

/// Visits each blank with the later ones. A witness has at most `size` candidates.
fn each_first(
    scan: &mut Scan<'_>,
    size: usize,
    mut visit: impl FnMut(&mut Scan<'_>, &Witnesses<'_>, &Base, &[Base]) -> Flow,
) -> Flow {
    const MOST: usize = WitnessSet::BITS as usize;
    let position = scan.position;
    let (blanks, small) = (
        position.cells_with_at_least(2),
        position.cells_with(2..=size),
    );
    scan.meter.spend(blanks.len().pow(2) as u64 / 8)?;
    if small.len() <= MOST {
        let (witnesses, mut bases) = Witnesses::with_bases(scan, &small, &blanks);
        sift(&mut bases, |base| {
            are_several(if size == 2 { base.alike } else { base.seen })
        });
        return (0..bases.len())
            .try_for_each(|first| visit(scan, &witnesses, &bases[first], &bases[first + 1..]));
    }
    // A large grid has too many witnesses for one set, but no single cell sees that many.
    (0..blanks.len()).try_for_each(|first| {
        let seen =
            (small.iter().copied()).filter(|&cell| position.geometry.sees(blanks[first], cell));
        let seen: Vec<_> = seen.take(MOST).collect();
        let (witnesses, bases) = Witnesses::with_bases(scan, &seen, &blanks[first..]);
        visit(scan, &witnesses, &bases[0], &bases[1..])
    })
}

impl<'a> Witnesses<'a> {
    fn with_bases(scan: &Scan<'_>, cells: &'a [CellId], blanks: &[CellId]) -> (Self, Vec<Base>) {
        let (position, geometry) = (scan.position, scan.position.geometry);
        let is_changed = |cell| scan.scope.touches(geometry, cell);
        let mut in_group: Vec<WitnessSet> = vec![0; geometry.group_count()];
        let (mut with_digit, mut pairs, mut changed) = ([0; Digit::MAX as usize], 0, 0);
        for (place, &cell) in cells.iter().enumerate() {
            let (digits, witness) = (position.digits(cell), 1 << place);
            (geometry.seats(cell).iter()).for_each(|seat| in_group[seat.group()] |= witness);
            digits
                .iter()
                .for_each(|digit| with_digit[digit.index()] |= witness);
            pairs |= witness * WitnessSet::from(digits.is_pair());
            changed |= witness * WitnessSet::from(is_changed(cell));
        }
        let mut holders = vec![[0; 32]; geometry.size().div_ceil(5)];
        for (table, with_digit) in holders.iter_mut().zip(with_digit.chunks(5)) {
            for set in 1..32_usize {
                table[set] = table[set & (set - 1)] | with_digit[set.trailing_zeros() as usize];
            }
        }
        let witnesses = Self {
            cells,
            pairs,
            changed,
            holders,
        };
        let base = |&cell: &CellId| {
            // Only the cell itself is in both its row and its column.
            let [row, column, _] = geometry.usual_seats(cell).map(|it| in_group[it.group()]);
            let near = (geometry.seats(cell).iter()).fold(0, |all, it| all | in_group[it.group()]);
            let (digits, seen) = (position.digits(cell), near & !(row & column));
            Base {
                cell,
                digits,
                is_changed: is_changed(cell),
                seen,
                alike: seen & witnesses.with_any(digits),
            }
        };
        let bases = blanks.iter().map(base).collect();
        (witnesses, bases)
    }

    #[inline]
    fn with_any(&self, digits: DigitSet) -> WitnessSet {
        let runs = self.holders.iter().enumerate();
        runs.fold(0, |all, (run, table)| {
            all | table[(digits.bits() >> (5 * run)) as usize % 32]
        })
    }

    /// Whether one of these bases or witnesses has changed since the last search.
    #[inline(always)]
    fn has_news<const N: usize>(&self, bases: [&Base; N], set: WitnessSet) -> bool {
        (bases.iter()).fold(set & self.changed != 0, |any, it| any | it.is_changed)
    }

    /// Passes over most groups of bases, and tries the rest.
    #[inline(always)]
    fn examine<const N: usize>(
        &self,
        scan: &mut Scan<'_>,
        bases: [&Base; N],
        set: WitnessSet,
    ) -> Flow {
        let (mut all, mut shared) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for base in bases {
            shared |= all & base.digits;
            all |= base.digits;
        }
        let set = set & !self.with_any(DigitSet::ALL - all);
        if !(are_several(set) & self.has_news(bases, set)) {
            return Ok(());
        }
        self.try_out(scan, &bases, set, shared)
    }

    /// `shared` are the digits that two of the bases have.
    fn try_out(
        &self,
        scan: &mut Scan<'_>,
        bases: &[&Base],
        set: WitnessSet,
        shared: DigitSet,
    ) -> Flow {
        let position = scan.position;
        let witnesses = wide_ones(set.into()).map(|place| self.cells[place]);
        let bound = (witnesses.clone()).fold(shared, |bound, cell| bound | position.digits(cell));
        // A base with a candidate that bothers nobody can lose others, but can't be the cause.
        let free = bases.iter().filter(|base| !base.digits.is_subset(bound));
        if free.count() > 1 || bases.len() == 3 && !is_aligned(position, bases) {
            return Ok(());
        }
        exclude(scan, bases, witnesses)
    }
}

/// The scale asks that one of three bases has few candidates and sees another.
fn is_aligned(position: Position<'_>, bases: &[&Base]) -> bool {
    let sees_another = |cell| (bases.iter()).any(|other| position.geometry.sees(cell, other.cell));
    (bases.iter()).any(|base| base.digits.has_at_most(3) && sees_another(base.cell))
}

fn exclude(
    scan: &mut Scan<'_>,
    bases: &[&Base],
    witnesses: impl Iterator<Item = CellId> + Clone,
) -> Flow {
    let position = scan.position;
    scan.meter.spend(16)?;
    let unused = unused(position, bases, witnesses.clone());
    if unused == [0; 3] {
        return Ok(());
    }
    let victims_in = |(base, unused): (&&Base, u32)| {
        position.candidates_in(base.cell, DigitSet::from_bits(unused))
    };
    let victims: Vec<_> = bases.iter().zip(unused).flat_map(victims_in).collect();
    let technique = [AlignedPairExclusion, AlignedTripleExclusion][bases.len() - 2];
    scan.remove(technique, &victims, |story| {
        story.cells(witnesses.clone(), DigitSet::ALL);
        Reason::Exclusion {
            bases: story.cells(bases.iter().map(|base| base.cell), DigitSet::ALL),
            fillings: failed_fillings(position, bases, &victims, witnesses.clone()),
        }
    })
}

/// The ways to fill the bases with one of the `victims`, each with the witness that it empties.
fn failed_fillings(
    position: Position<'_>,
    bases: &[&Base],
    victims: &[Candidate],
    witnesses: impl Iterator<Item = CellId> + Clone,
) -> Vec<Filling> {
    let mut ways = vec![Vec::new()];
    for base in bases {
        for start in core::mem::take(&mut ways) {
            let fits = |&next: &Candidate| !start.iter().any(|&it| position.are_rivals(it, next));
            let options = position
                .candidates_in(base.cell, DigitSet::ALL)
                .filter(fits);
            ways.extend(options.map(|next| [&start[..], &[next]].concat()));
        }
    }
    ways.retain(|way| way.iter().any(|it| victims.contains(it)));
    let failure = |way: &Vec<Candidate>| {
        let digits: Vec<_> = way.iter().map(|it| it.digit()).collect();
        let used = digits.iter().copied().collect();
        let emptied = witnesses
            .clone()
            .find(|&it| position.digits(it).is_subset(used))?;
        Some(Filling {
            digits,
            empties: position.geometry.cell(emptied),
        })
    };
    ways.iter().filter_map(failure).collect()
}

/// The candidates of each base that are in no filling, as bare bits so that it needs no branch.
fn unused(
    position: Position<'_>,
    bases: &[&Base],
    witnesses: impl Iterator<Item = CellId> + Clone,
) -> [u32; 3] {
    // A pair is a triple whose last base takes a digit that no cell has.
    const NO_DIGIT: u32 = 1 << 31;
    let options = [0, 1, 2].map(|it| bases.get(it).map_or(NO_DIGIT, |base| base.digits.bits()));
    let clash = |one: usize, other: usize| match bases.get(other) {
        Some(other) if position.geometry.sees(bases[one].cell, other.cell) => !0,
        _ => 0,
    };
    let (ab, ac, bc) = (clash(0, 1), clash(0, 2), clash(1, 2));
    let mut unused = options;
    for c in ones(options[2]).map(|digit| 1 << digit) {
        for b in ones(options[1] & !(c & bc)).map(|digit| 1 << digit) {
            let left = (witnesses.clone()).map(|cell| position.digits(cell).bits() & !(b | c));
            let a = left.fold(options[0] & !(b & ab | c & ac), |a, left| match left {
                0 => 0,
                _ => a & !(left * u32::from(!left.has_several())),
            });
            if a != 0 {
                unused = [unused[0] & !a, unused[1] & !b, unused[2] & !c];
            }
        }
    }
    unused
}

#[cfg(test)]
mod tests {
    use crate::sudoku::logic::{Technique, sketch::Sketch};

    #[test]
    fn a_candidate_that_fits_no_filling_is_false() {
        let sketch = Sketch::new()
            .marks("r1c1", &[1, 4, 5])
            .marks("r1c2", &[2, 3])
            .marks("r1c9", &[1, 2])
            .marks("r2c3", &[1, 3]);
        assert_eq!(
            sketch.tell(Technique::AlignedPairExclusion),
            "Aligned Pair Exclusion: each way to fill r1c1 and r1c2 with 1 in r1c1 repeats a \
             digit or empties a cell that sees them (1/2 leaves nothing for r1c9; 1/3 leaves \
             nothing for r2c3), so r1c1 can't be 1."
        );
    }
}
