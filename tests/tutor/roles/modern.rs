//! Fins, colours, almost locked sets and the modern rectangles.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};
use pencilmark::sudoku::reason::{AlmostLockedSet, Cluster, ColorRule, StrongLink, Unit};
use pencilmark::sudoku::{Cell, Digit, DigitSet, House, Mark, Reason};

use super::{Proved, View, are_distinct, marks_in};

impl View<'_> {
    /// Nothing for a reason of another family.
    pub(super) fn modern(&self, reason: &Reason) -> Result<Option<Proved>> {
        Ok(Some(match reason {
            Reason::FinnedFish {
                digit,
                bases,
                covers,
                fins,
                ..
            } => self.finned_fish(*digit, bases, covers, fins)?,
            &Reason::EmptyRectangle {
                digit,
                house,
                arms,
                pair_house,
                pair: [near, far],
                ..
            } => {
                self.confined(
                    house,
                    digit,
                    &arms.map(|it| self.layout.cells_of(it)).concat(),
                )?;
                self.confined(pair_house, digit, &[near, far])?;
                ensure!(self.is_in(near, arms[0]) && !self.is_in(near, house));
                let mut cells = self.holders(self.layout.cells_of(house), digit);
                cells.retain(|&cell| !self.is_in(cell, arms[0]));
                self.in_one_of(digit, &[cells, vec![far]].concat())
            }
            Reason::RemotePair { cells, digits, .. } => {
                cells.iter().try_for_each(|&it| self.limited(it, *digits))?;
                ensure!(
                    digits.len() == 2 && cells.windows(2).all(|it| self.layout.sees(it[0], it[1]))
                );
                self.by_trying(cells)
            }
            Reason::Coloring { clusters, rule, .. } => self.coloring(clusters, *rule)?,
            Reason::SueDeCoq {
                core,
                digits,
                wings,
                ..
            } => {
                core.iter().try_for_each(|&it| self.limited(it, *digits))?;
                for wing in wings {
                    (wing.cells.iter()).try_for_each(|&it| self.limited(it, wing.digits))?;
                    ensure!(
                        core.iter()
                            .chain(&wing.cells)
                            .all(|&it| self.is_in(it, wing.house))
                    );
                }
                let cells = [&core[..], &wings[0].cells, &wings[1].cells].concat();
                let others = wings.iter().map(|it| (it.digits - *digits).len());
                ensure!(
                    are_distinct(&cells) && cells.len() == digits.len() + others.sum::<usize>()
                );
                self.by_trying(&cells)
            }
            Reason::LinkedSets { sets, links, .. } => self.linked_sets(sets, links)?,
            Reason::DoublyLinkedSets { sets, links, .. } => {
                let node = |set: usize, link: usize| self.marks_of(&sets[set], links[link]);
                sets.iter().try_for_each(|set| self.almost_locked(set))?;
                ensure!(
                    links[0] != links[1] && (0..2).all(|it| self.clash(&node(0, it), &node(1, it)))
                );
                let linking = (0..2).map(|it| [node(0, it), node(1, it)].concat());
                let kept = sets.iter().flat_map(|set| self.kept_by(set, *links));
                self.one_of_each(linking.chain(kept))
            }
            Reason::DeathBlossom {
                stem,
                petals,
                digits,
                ..
            } => {
                self.limited(*stem, petals.iter().map(|it| it.trigger))?;
                for petal in petals {
                    self.almost_locked(&petal.set)?;
                    let trigger = Vec::from_iter(marks_in(*stem, petal.trigger.into()));
                    ensure!(self.clash(&trigger, &self.marks_of(&petal.set, petal.trigger)));
                    ensure!(digits.is_subset(petal.set.digits - petal.trigger));
                }
                let places = |digit| {
                    petals
                        .iter()
                        .flat_map(move |it| self.marks_of(&it.set, digit))
                };
                self.one_of_each(digits.iter().map(|digit| places(digit).collect()))
            }
            Reason::SetChain { links, sets, .. } => {
                self.chain_through(links, sets)?;
                self.one_of(&[&links[0].from.marks[..], &links[links.len() - 1].to.marks].concat())
            }
            Reason::SetLoop {
                links, sets, cuts, ..
            } => {
                let closed = [&links[..], &links[..1]].concat();
                self.chain_through(&closed, sets)?;
                let mut sure = Vec::from_iter(
                    closed
                        .windows(2)
                        .map(|it| [&it[0].to.marks[..], &it[1].from.marks].concat()),
                );
                for cut in cuts {
                    let ends = [&cut.nodes[0].marks[..], &cut.nodes[1].marks].concat();
                    ensure!(sure.contains(&ends) && self.clash(&cut.removes, &ends));
                }
                for link in links {
                    if let Unit::Set(set) = link.unit {
                        sure.extend(self.kept_by(
                            &sets[set],
                            [&link.from, &link.to].map(|it| it.marks[0].digit),
                        ));
                    }
                }
                self.one_of_each(sure)
            }
            _ => return Ok(None),
        }))
    }

    /// A victim would take up more covers than it serves bases.
    fn finned_fish(
        &self,
        digit: Digit,
        bases: &[House],
        covers: &[House],
        fins: &[Cell],
    ) -> Result<Proved> {
        ensure!(bases.len() == covers.len() && are_distinct(&[bases, covers].concat()));
        let count =
            |houses: &[House], cell| houses.iter().filter(|&&it| self.is_in(cell, it)).count();
        for &house in bases {
            for Mark { cell, .. } in self.options(Unit::Places { house, digit })? {
                ensure!(fins.contains(&cell) || count(bases, cell) <= count(covers, cell));
            }
        }
        Ok(self.refute(|it| {
            it.digit == digit
                && count(covers, it.cell) > count(bases, it.cell)
                && fins.iter().all(|&fin| self.layout.sees(fin, it.cell))
        }))
    }

    fn coloring(&self, clusters: &[Cluster], rule: ColorRule) -> Result<Proved> {
        clusters.iter().try_for_each(|it| self.cluster(it))?;
        let colors: Vec<_> = clusters.iter().flat_map(|it| &it.colors).collect();
        let rules_out =
            |color: usize, mark| colors[color].iter().any(|&it| self.are_rivals(it, mark));
        let joins = |[one, other]: [Mark; 2], color: usize| {
            colors[0].contains(&one)
                && colors[color].contains(&other)
                && self.are_rivals(one, other)
        };
        let is_first_false = match rule {
            ColorRule::Trap => return Ok(self.refute(|it| rules_out(0, it) && rules_out(1, it))),
            ColorRule::Bridge(rivals) if joins(rivals, 2) => {
                return Ok(self.refute(|it| rules_out(1, it) && rules_out(3, it)));
            }
            ColorRule::Clash(rivals) => joins(rivals, 0),
            ColorRule::Empties(cell) => self
                .options(Unit::Cell(cell))?
                .iter()
                .all(|&it| rules_out(0, it)),
            ColorRule::SeesBoth([one, other]) => joins(one, 2) && joins(other, 3),
            _ => false,
        };
        ensure!(is_first_false, "{rule:?} does not hold");
        Ok(self.refute(|it| colors[0].contains(&it)))
    }

    /// Colours its links afresh.
    fn cluster(&self, cluster: &Cluster) -> Result<()> {
        let first = cluster.links[0].from.marks[0];
        let mut colors = BTreeMap::from([(first, cluster.colors[1].contains(&first))]);
        for link in &cluster.links {
            let (from, to) = (link.from.marks[0], link.to.marks[0]);
            ensure!(BTreeSet::from_iter(self.options(link.unit)?) == [from, to].into());
            let Some(&color) = colors.get(&from) else {
                bail!("{from} is not joined to the rest");
            };
            colors.insert(to, !color);
        }
        let with =
            |wanted| Vec::from_iter(colors.keys().copied().filter(|it| colors[it] == wanted));
        ensure!(cluster.colors == [false, true].map(with));
        Ok(())
    }

    fn linked_sets(&self, sets: &[AlmostLockedSet], links: &[Digit]) -> Result<Proved> {
        sets.iter().try_for_each(|set| self.almost_locked(set))?;
        ensure!(links.len() + 1 == sets.len() && links.windows(2).all(|it| it[0] != it[1]));
        for (pair, &link) in sets.windows(2).zip(links) {
            ensure!(self.clash(
                &self.marks_of(&pair[0], link),
                &self.marks_of(&pair[1], link)
            ));
        }
        let (first, last) = (&sets[0], &sets[links.len()]);
        let digits = (first.digits - links[0]) & (last.digits - links[links.len() - 1]);
        Ok(self.one_of_each(
            digits
                .iter()
                .map(|it| [self.marks_of(first, it), self.marks_of(last, it)].concat()),
        ))
    }

    fn chain_through(&self, links: &[StrongLink], sets: &[AlmostLockedSet]) -> Result<()> {
        for StrongLink { from, to, unit, .. } in links {
            let options = match *unit {
                Unit::Set(set) => {
                    let digits = [from, to].map(|it| it.marks[0].digit);
                    self.almost_locked(&sets[set])?;
                    ensure!(
                        digits[0] != digits[1]
                            && DigitSet::from_iter(digits).is_subset(sets[set].digits)
                    );
                    digits.map(|it| self.marks_of(&sets[set], it)).concat()
                }
                unit => self.options(unit)?,
            };
            ensure!(
                options
                    .iter()
                    .all(|it| from.marks.contains(it) || to.marks.contains(it))
            );
        }
        ensure!(
            links
                .windows(2)
                .all(|it| self.clash(&it[0].to.marks, &it[1].from.marks))
        );
        Ok(())
    }

    fn almost_locked(&self, set: &AlmostLockedSet) -> Result<()> {
        ensure!(are_distinct(&set.cells) && set.cells.len() + 1 == set.digits.len());
        ensure!(set.cells.iter().all(|&it| self.is_in(it, set.house)));
        (set.cells.iter()).try_for_each(|&it| self.limited(it, set.digits))
    }

    fn holders(&self, cells: &[Cell], digit: Digit) -> Vec<Cell> {
        let has_it = |&cell: &Cell| self.marks.contains(&Mark { cell, digit });
        cells.iter().copied().filter(has_it).collect()
    }

    fn marks_of(&self, set: &AlmostLockedSet, digit: Digit) -> Vec<Mark> {
        let holders = self.holders(&set.cells, digit).into_iter();
        holders.map(|cell| Mark { cell, digit }).collect()
    }

    /// The places of each digit of `set` but its `links`.
    fn kept_by(&self, set: &AlmostLockedSet, links: [Digit; 2]) -> Vec<Vec<Mark>> {
        let digits = set.digits - links[0] - links[1];
        digits.iter().map(|it| self.marks_of(set, it)).collect()
    }

    fn clash(&self, ones: &[Mark], others: &[Mark]) -> bool {
        let is_rival = |&one: &Mark| others.iter().all(|&it| self.are_rivals(one, it));
        !ones.is_empty() && !others.is_empty() && ones.iter().all(is_rival)
    }

    /// What follows if each list has a true mark.
    fn one_of_each(&self, lists: impl IntoIterator<Item = Vec<Mark>>) -> Proved {
        let lists = Vec::from_iter(lists);
        self.refute(|mark| lists.iter().any(|list| self.clash(&[mark], list)))
    }

    /// What every way to fill `cells` rules out.
    fn by_trying(&self, cells: &[Cell]) -> Proved {
        let ways = self.fillings(cells, |cell| self.digits(cell));
        self.refute(|mark| {
            ways.iter()
                .all(|way| way.iter().any(|&it| self.are_rivals(it, mark)))
        })
    }

    /// What would force a rectangle to hold two digits alone, if `houses` have `digit` only there.
    pub(super) fn forcing_a_swap(
        &self,
        cells: &[Cell],
        pair: DigitSet,
        houses: [House; 2],
        digit: Digit,
    ) -> Result<Proved> {
        houses
            .iter()
            .try_for_each(|&it| self.confined(it, digit, cells))?;
        let mut ways = self.fillings(cells, |cell| self.digits(cell));
        ways.retain(|way| {
            let serves = |&house: &House| {
                way.iter()
                    .any(|it| it.digit == digit && self.is_in(it.cell, house))
            };
            houses.iter().all(serves) && !way.iter().all(|it| pair.contains(it.digit))
        });
        Ok(self.refute(|it| cells.contains(&it.cell) && !ways.iter().any(|way| way.contains(&it))))
    }
}
