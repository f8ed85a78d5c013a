//! Aligned exclusion: list the ways to fill two or three base cells, and drop those that would
//! leave no candidate for a *witness*, a cell that sees them all. A candidate that is in none of
//! the remaining ways is false.

use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

use crate::sudoku::logic::Technique;
use crate::sudoku::logic::bits::{at_most, ones, wide_ones};
use crate::sudoku::logic::finding::{Effect, Finding, Flow, Search};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::story::Story;

/// A blank, with the witnesses that it sees.
#[derive(Clone, Copy, Default)]
struct Base {
    cell: usize,
    witnesses: u128,
}

pub fn pairs(search: &mut Search<'_>) -> Flow {
    each_pair(search, 2, |search, witnesses, pair, _| {
        examine(search, Technique::AlignedPairExclusion, witnesses, &pair)
    })
}

pub fn triples(search: &mut Search<'_>) -> Flow {
    let (position, geometry) = (search.position, search.position.geometry);
    // As on the scale, one of the three must itself be a small cell that sees another.
    let is_aligned = |triple: [Base; 3]| {
        let sees_another = |one: &Base| {
            triple
                .iter()
                .any(|other| geometry.sees(one.cell, other.cell))
        };
        triple
            .iter()
            .any(|base| at_most(position.digits(base.cell), 3) && sees_another(base))
    };
    each_pair(search, 3, |search, witnesses, [first, second], later| {
        search.budget.spend(later.len() as u64 / 4)?;
        let shared = first.witnesses & second.witnesses;
        for &third in later
            .iter()
            .filter(|third| are_several(shared & third.witnesses))
        {
            if is_aligned([first, second, third]) {
                examine(
                    search,
                    Technique::AlignedTripleExclusion,
                    witnesses,
                    &[first, second, third],
                )?;
            }
        }
        Ok(())
    })
}

#[inline]
fn are_several(witnesses: u128) -> bool {
    witnesses & witnesses.wrapping_sub(1) != 0
}

/// Visits the pairs of blanks that share two witnesses or more, with the witnesses' cells and the
/// later blanks. A witness has at most `size` candidates.
fn each_pair(
    search: &mut Search<'_>,
    size: usize,
    mut visit: impl FnMut(&mut Search<'_>, &[usize], [Base; 2], &[Base]) -> Flow,
) -> Flow {
    let (position, geometry) = (search.position, search.position.geometry);
    let blanks: Vec<_> = position.cells_where(|digits| !at_most(digits, 1)).collect();
    let mut small = blanks.clone();
    small.retain(|&cell| at_most(position.digits(cell), size));
    let mut partners = Vec::with_capacity(blanks.len());
    let mut pair_up =
        |search: &mut Search<'_>, witnesses: &[usize], first: Base, later: &[Base]| {
            search.budget.spend(later.len() as u64 / 4)?;
            partners.clear();
            partners.extend(
                later
                    .iter()
                    .filter(|other| are_several(first.witnesses & other.witnesses)),
            );
            (0..partners.len()).try_for_each(|index| {
                visit(
                    search,
                    witnesses,
                    [first, partners[index]],
                    &partners[index + 1..],
                )
            })
        };
    if small.len() <= u128::BITS as usize {
        let bases = survey(position, &blanks, &small);
        return (0..bases.len())
            .try_for_each(|index| pair_up(search, &small, bases[index], &bases[index + 1..]));
    }
    // A large grid has too many witnesses for one set, but no single cell sees that many.
    for (index, &first) in blanks.iter().enumerate() {
        let seen = small
            .iter()
            .copied()
            .filter(|&cell| geometry.sees(first, cell));
        let seen: Vec<_> = seen.take(u128::BITS as usize).collect();
        let bases = survey(position, &blanks[index..], &seen);
        pair_up(search, &seen, bases[0], &bases[1..])?;
    }
    Ok(())
}

fn survey(position: Position<'_>, blanks: &[usize], witnesses: &[usize]) -> Vec<Base> {
    let geometry = position.geometry;
    let groups_of = |cell| {
        let cage = geometry
            .cage_of(cell)
            .map(|cage| geometry.house_count() + cage);
        geometry
            .seats(cell)
            .iter()
            .map(|seat| seat.house())
            .chain(cage)
    };
    let mut in_group = vec![0u128; geometry.house_count() + geometry.cages.len()];
    for (index, &cell) in witnesses.iter().enumerate() {
        groups_of(cell).for_each(|group| in_group[group] |= 1 << index);
    }
    let base = |&cell: &usize| {
        let itself = witnesses.binary_search(&cell).map_or(0, |index| 1 << index);
        Base {
            cell,
            witnesses: groups_of(cell).fold(0, |all, group| all | in_group[group]) & !itself,
        }
    };
    blanks.iter().map(base).collect()
}

#[inline]
fn examine(
    search: &mut Search<'_>,
    technique: Technique,
    witnesses: &[usize],
    bases: &[Base],
) -> Flow {
    let position = search.position;
    let shared = bases
        .iter()
        .fold(!0, |shared, base| shared & base.witnesses);
    let witnesses = wide_ones(shared).map(|index| witnesses[index]);
    let cells = bases.iter().map(|base| base.cell);
    if !cells
        .clone()
        .chain(witnesses.clone())
        .any(|cell| search.scope.touches(position.geometry, cell))
    {
        return Ok(());
    }
    search.budget.spend(8)?;
    let mut unused = [0; 3];
    for (unused, base) in unused.iter_mut().zip(bases) {
        *unused = position.digits(base.cell);
    }
    let fillings = Fillings {
        position,
        bases,
        witnesses: witnesses.clone().map(|cell| position.digits(cell)),
    };
    if fillings.use_up(&mut [0; 3], 0, &mut unused) {
        return Ok(());
    }
    let victims = cells
        .clone()
        .zip(unused)
        .flat_map(|(cell, digits)| position.nodes_in(cell, digits));
    let victims: Vec<_> = victims.collect();
    let tell = |story: &mut Story<'_>| {
        let all = cells
            .clone()
            .fold(0, |all, cell| all | position.digits(cell));
        let at_risk = witnesses
            .clone()
            .filter(|&cell| position.digits(cell) & !all == 0);
        let (cells, at_risk) = (
            story.cells(cells.clone(), !0, "and"),
            story.cells(at_risk, !0, "or"),
        );
        let marks = story.marks(&victims, "or");
        story.say(format!("each way to fill {cells} with {marks} repeats a digit or leaves no candidate for {at_risk}"));
    };
    search.report(Finding::new(technique, Effect::Remove(&victims), &tell))
}

struct Fillings<'a, Witnesses> {
    position: Position<'a>,
    bases: &'a [Base],
    witnesses: Witnesses,
}

impl<Witnesses: Iterator<Item = u32> + Clone> Fillings<'_, Witnesses> {
    /// Takes from `unused` the digits of each filling that starts with the first `depth` of
    /// `chosen`, and says whether that leaves none.
    fn use_up(&self, chosen: &mut [u32; 3], depth: usize, unused: &mut [u32; 3]) -> bool {
        let cell = self.bases[depth].cell;
        let (mut options, mut taken) = (self.position.digits(cell), 0);
        for (base, &digit) in self.bases.iter().zip(&chosen[..depth]) {
            options &= !(digit * u32::from(self.position.geometry.sees(base.cell, cell)));
            taken |= digit;
        }
        if depth + 1 < self.bases.len() {
            return ones(options).any(|digit| {
                chosen[depth] = 1 << digit;
                self.use_up(chosen, depth + 1, unused)
            });
        }
        for left in self.witnesses.clone().map(|digits| digits & !taken) {
            options &= if left == 0 {
                0
            } else if at_most(left, 1) {
                !left
            } else {
                !0
            };
        }
        if options != 0 {
            chosen[depth] = options;
            (0..3).for_each(|index| unused[index] &= !chosen[index]);
        }
        *unused == [0; 3]
    }
}
