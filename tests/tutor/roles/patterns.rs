//! Singles, locks, subsets, fish, wings, deadly patterns and exclusions.

use anyhow::{Result, bail, ensure};
use pencilmark::sudoku::reason::{DeadlyPattern, DeadlyType, Filling, LastPlace};
use pencilmark::sudoku::{Cell, DigitSet, House, Mark, Reason, Step};

use super::{Proved, View, are_distinct, marks_in};

impl View<'_> {
    pub(super) fn pattern(&self, step: &Step) -> Result<Proved> {
        Ok(match *step.reason() {
            Reason::FullHouse { house, digit, .. } => {
                let blanks = self.blanks(self.layout.cells_of(house));
                ensure!(blanks.len() == 1 && self.lacks(house, digit));
                self.in_one_of(digit, &blanks)
            }
            Reason::HiddenSingle(ref place) => self.leaves(Some(place), Proved::default())?,
            Reason::NakedSingle {
                cell,
                digit,
                ref blockers,
                struck,
                ref ties,
                ..
            } => {
                for it in blockers {
                    ensure!(self.grid.get(it.cell) == Some(it.digit));
                    self.sight(it.cell, cell, ties)?;
                }
                let blocked: DigitSet = blockers.iter().map(|it| it.digit).collect();
                ensure!((self.digits(cell) & struck).is_empty());
                ensure!(self.layout.digits() - blocked - struck == digit.into());
                self.in_one_of(digit, &[cell])
            }
            Reason::Locked {
                digit,
                base,
                cover,
                ref cells,
                ref leaves,
                ..
            } => {
                self.confined(base, digit, cells)?;
                ensure!(
                    cells
                        .iter()
                        .all(|&it| self.is_in(it, cover) && self.is_in(it, base))
                );
                let is_cleared = |it: Mark| {
                    it.digit == digit && self.is_in(it.cell, cover) && !self.is_in(it.cell, base)
                };
                self.leaves(leaves.as_ref(), self.refute(is_cleared))?
            }
            Reason::NakedSubset {
                house,
                ref cells,
                digits,
                ..
            } => {
                ensure!(cells.len() == digits.len());
                self.used_up(house, cells, digits, &[])?
            }
            Reason::HiddenSubset {
                house,
                ref cells,
                digits,
                ref leaves,
                ..
            } => {
                ensure!(cells.len() == digits.len());
                (digits.iter()).try_for_each(|digit| self.confined(house, digit, cells))?;
                let cleared =
                    self.refute(|it| cells.contains(&it.cell) && !digits.contains(it.digit));
                self.leaves(leaves.as_ref(), cleared)?
            }
            Reason::Fish {
                digit,
                ref bases,
                ref covers,
                ..
            } => {
                let cells = |houses: &[House]| {
                    Vec::from_iter(
                        houses
                            .iter()
                            .flat_map(|&it| self.layout.cells_of(it).to_vec()),
                    )
                };
                let (in_bases, in_covers) = (cells(bases), cells(covers));
                ensure!(bases.len() == covers.len() && are_distinct(&in_bases));
                (bases.iter()).try_for_each(|&base| self.confined(base, digit, &in_covers))?;
                self.refute(|it| {
                    it.digit == digit
                        && in_covers.contains(&it.cell)
                        && !in_bases.contains(&it.cell)
                })
            }
            Reason::Wing {
                pivot,
                pincers,
                triggers,
                digit,
                includes_pivot,
                ..
            } => {
                self.limited(
                    pivot,
                    triggers.into_iter().chain(includes_pivot.then_some(digit)),
                )?;
                for (pincer, trigger) in pincers.into_iter().zip(triggers) {
                    ensure!(self.layout.sees(pivot, pincer));
                    self.limited(pincer, [trigger, digit])?;
                }
                let cells = pincers.into_iter().chain(includes_pivot.then_some(pivot));
                self.in_one_of(digit, &Vec::from_iter(cells))
            }
            Reason::Uniqueness {
                ref pattern,
                ref extras,
                ref kind,
                ..
            } => {
                self.deadly(pattern, extras)?;
                match (pattern, kind) {
                    (
                        DeadlyPattern::Loop { cells, digits, .. },
                        &(DeadlyType::Six { houses, digit, .. }
                        | DeadlyType::Hidden { houses, digit, .. }),
                    ) => self.forcing_a_swap(cells, *digits, houses, digit)?,
                    _ => self.some_extra(extras, kind)?,
                }
            }
            Reason::Exclusion {
                ref bases,
                ref fillings,
                ..
            } => self.exclusion(bases, fillings)?,
            ref other => bail!("no check for {other:?}"),
        })
    }

    /// Adds the single, if there is one, to what a pattern has `proved`.
    fn leaves(&self, place: Option<&LastPlace>, mut proved: Proved) -> Result<Proved> {
        let Some(
            place @ &LastPlace {
                house, digit, cell, ..
            },
        ) = place
        else {
            return Ok(proved);
        };
        let mut named = vec![cell];
        for blocker in &place.blockers {
            ensure!(self.grid.get(blocker.cell) == Some(digit) && !blocker.blanks.is_empty());
            (blocker.blanks.iter())
                .try_for_each(|&it| self.sight(blocker.cell, it, &place.ties))?;
            named.extend(&blocker.blanks);
        }
        let is_gone = |&cell: &Cell| !self.digits(cell).contains(digit);
        let is_refuted = |&cell: &Cell| proved.false_marks.contains(&Mark { cell, digit });
        ensure!(place.struck.iter().all(is_gone));
        ensure!(place.cleared.iter().all(|it| is_gone(it) || is_refuted(it)));
        named.extend(place.struck.iter().chain(&place.cleared));
        let mut blanks = self.blanks(self.layout.cells_of(house));
        named.sort();
        blanks.sort();
        ensure!(self.lacks(house, digit) && named == blanks);
        proved.true_marks.insert(Mark { cell, digit });
        Ok(proved)
    }

    /// `cells` and one of the `spared` cells, if there are any, hold all of `digits` for `house`.
    fn used_up(
        &self,
        house: House,
        cells: &[Cell],
        digits: DigitSet,
        spared: &[Cell],
    ) -> Result<Proved> {
        let all = [cells, spared].concat();
        ensure!(are_distinct(&all) && all.iter().all(|&it| self.is_in(it, house)));
        (cells.iter()).try_for_each(|&cell| self.limited(cell, digits))?;
        Ok(self.refute(|it| {
            digits.contains(it.digit) && self.is_in(it.cell, house) && !all.contains(&it.cell)
        }))
    }

    /// Without `extras`, any solution would have a twin.
    fn deadly(&self, pattern: &DeadlyPattern, extras: &[Mark]) -> Result<()> {
        let layout = self.layout;
        ensure!(layout.cages().is_empty() && !layout.has_diagonals() && !layout.has_windows());
        let mut bare = self.clone();
        bare.marks.retain(|mark| !extras.contains(mark));
        match pattern {
            DeadlyPattern::Loop { cells, digits, .. }
            | DeadlyPattern::Avoidable { cells, digits, .. } => {
                let left = |cell| {
                    self.grid
                        .get(cell)
                        .map_or(bare.digits(cell), DigitSet::from)
                };
                ensure!(digits.len() == 2 && cells.iter().all(|&it| left(it).is_subset(*digits)));
                let entries = match pattern {
                    DeadlyPattern::Avoidable { entries, .. } => &entries[..],
                    _ => &[],
                };
                ensure!(
                    cells
                        .iter()
                        .all(|&it| self.grid.get(it).is_some() == entries.contains(&it))
                );
                for &house in layout.houses() {
                    let count = cells.iter().filter(|&&it| self.is_in(it, house)).count();
                    ensure!(count == 0 || count == 2);
                }
            }
            DeadlyPattern::Grave => {
                ensure!(self.grid.blanks().all(|cell| bare.digits(cell).len() == 2));
                for &house in layout.houses() {
                    for digit in layout.digits().iter().filter(|&it| self.lacks(house, it)) {
                        let cells = layout.cells_of(house).iter();
                        ensure!(cells.filter(|&&it| bare.digits(it).contains(digit)).count() == 2);
                    }
                }
            }
            other => bail!("no check for {other:?}"),
        }
        Ok(())
    }

    fn some_extra(&self, extras: &[Mark], kind: &DeadlyType) -> Result<Proved> {
        let extra_digits: DigitSet = extras.iter().map(|it| it.digit).collect();
        let mut own: Vec<_> = extras.iter().map(|it| it.cell).collect();
        own.dedup();
        Ok(match *kind {
            DeadlyType::One if own.len() == 1 => self.one_of(extras),
            DeadlyType::Two | DeadlyType::Five if extra_digits.len() == 1 => self.one_of(extras),
            DeadlyType::Three {
                house,
                ref cells,
                digits,
                ..
            } => {
                ensure!(extra_digits.is_subset(digits) && cells.len() + 1 == digits.len());
                self.used_up(house, cells, digits, &own)?
            }
            DeadlyType::Four { house, digit, .. } => {
                ensure!(own.len() == 2 && !extra_digits.contains(digit));
                self.confined(house, digit, &own)?;
                self.refute(|it| {
                    own.contains(&it.cell) && it.digit != digit && !extras.contains(&it)
                })
            }
            _ => bail!("the extras are not of type {}", kind.number()),
        })
    }

    fn exclusion(&self, bases: &[Cell], failures: &[Filling]) -> Result<Proved> {
        for failure in failures {
            ensure!(
                bases
                    .iter()
                    .all(|&it| self.layout.sees(it, failure.empties))
            );
            self.limited(failure.empties, failure.digits.iter().copied())?;
        }
        let mut left = self.fillings(bases, |cell| self.digits(cell));
        left.retain(|way| {
            !failures
                .iter()
                .any(|it| way.iter().map(|it| &it.digit).eq(&it.digits))
        });
        let candidates = bases.iter().flat_map(|&it| marks_in(it, self.digits(it)));
        Ok(Proved {
            false_marks: candidates
                .filter(|it| !left.iter().any(|way| way.contains(it)))
                .collect(),
            ..Proved::default()
        })
    }
}
