//! Dynamic chains: follow each candidate, both true and false, with consequences that add up. A
//! branch that contradicts itself settles its candidate; so does a fact that all branches of a
//! candidate, a cell or a house have in common. The shortest such proof is taken.
//!
//! The *level* says what else a branch may use:
//!
//! | level | rating | inside a branch |
//! |---|---|---|
//! | 0 | 8.5 | singles, and what each clue leaves its cells |
//! | 1 | 9.0 | also locked candidates, pairs, X-Wings, cage combinations and clue locks |
//! | 2 | 9.5 | also simple chains |
//! | 3 | 10.0 | also cell and house forcing chains |
//! | 4 | 10.5 | level 1, and dynamic chains |
//! | 5 and up | 11.0 | level 1, and dynamic chains of four levels less |

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::branch::{Branch, Brancher, Rule};
use super::forcing;
use super::proof::{Proof, Shape, Shortlist, Style};
use super::trail::{Ancestry, Fact};
use crate::meter::Meter;
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::DigitSet;
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::flow::{Flow, Halt};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::scan::{Scan, Wanted};
use crate::sudoku::logic::techniques::{cages, clue_limits, clue_locks, fish, locked, subsets};
use crate::sudoku::logic::{Rating, Technique};

/// Four levels add one more depth of nesting; no budget lasts for five.
const DEEPEST: usize = 20;

/// The lowest rating of a level.
const fn rating(level: usize) -> Rating {
    Technique::DynamicChains
        .rating()
        .plus(5 * if level < 5 { level } else { 5 })
}

/// Contradictions on one digit.
pub fn nishio(scan: &mut Scan<'_>) -> Flow {
    let (position, digits) = (scan.position, scan.scope.digits);
    let mut prover = Prover::new(scan, Brancher::new(scan, &[], true));
    // What a harmless assumption implies is harmless too.
    let mut is_harmless = vec![false; 2 * Candidate::table_size(position.geometry)];
    for candidate in open_candidates(position, digits) {
        for fact in [Fact::new(candidate, true), Fact::new(candidate, false)] {
            if is_harmless[fact.index()] {
                continue;
            }
            let branch = prover.follow(fact, scan.meter)?;
            if branch.clash.is_none() {
                for entry in &prover.brancher.trail().entries[branch.entries] {
                    is_harmless[entry.fact.index()] = true;
                }
            }
        }
    }
    prover.report(scan, Technique::Nishio, Technique::Nishio.rating())
}

/// Level 5, and then ever deeper ones until one finds a step.
pub fn deepest(scan: &mut Scan<'_>) -> Flow {
    if scan.wanted == Wanted::All {
        return Ok(());
    }
    (5..=DEEPEST).try_for_each(|level| find(scan, level))
}

pub fn at_level<const LEVEL: usize>(scan: &mut Scan<'_>) -> Flow {
    find(scan, LEVEL)
}

fn find(scan: &mut Scan<'_>, level: usize) -> Flow {
    let nested = |scan: &mut Scan<'_>| find(scan, level - 4);
    let mut rules: Vec<Rule<'_>> = Vec::new();
    if !scan.clues.is_empty() {
        rules.push(&clue_limits::in_branch);
    }
    if level > 0 {
        rules.extend(PATTERNS);
        if !scan.clues.is_empty() {
            rules.push(&clue_locks::locks);
        }
    }
    match level {
        0 | 1 => {}
        2 => rules.push(&forcing::denials),
        3 => rules.extend_from_slice(&[&forcing::denials, &forcing::splits]),
        _ => rules.push(&nested),
    }
    let position = scan.position;
    let mut prover = Prover::new(scan, Brancher::new(scan, &rules, false));
    prover.prove_all(position, scan.meter)?;
    let technique = match level {
        0 => Technique::DynamicChains,
        1 => Technique::DynamicChainsPlus,
        _ => Technique::NestedChains,
    };
    prover.report(scan, technique, rating(level))
}

const PATTERNS: [Rule<'static>; 5] = [
    &|scan| locked::pointing(scan).and_then(|()| locked::claiming(scan)),
    &subsets::hidden::<2>,
    &subsets::naked::<2>,
    &fish::find::<2>,
    &cages::combinations_by_marks,
];

/// The candidates among `digits` of the cells that have more than one.
fn open_candidates(position: Position<'_>, digits: DigitSet) -> Vec<Candidate> {
    let cells = position.cells_with_at_least(2).into_iter();
    cells
        .flat_map(|cell| position.candidates_in(cell, digits))
        .collect()
}

struct Prover<'a> {
    brancher: Brancher<'a>,
    shortlist: Shortlist,
    ancestry: Ancestry,
    /// For each fact, the latest branch that [`compare`](Self::compare) saw it in, and its entry.
    sightings: Vec<(u32, u32)>,
    branches_compared: u32,
    /// A row of entries, one from each branch so far, for each fact that they have in common.
    common: Vec<usize>,
    still_common: Vec<usize>,
}

impl<'a> Prover<'a> {
    fn new(scan: &Scan<'_>, brancher: Brancher<'a>) -> Self {
        Self {
            brancher,
            shortlist: Shortlist::new(scan),
            ancestry: Ancestry::default(),
            sightings: Vec::new(),
            branches_compared: 0,
            common: Vec::new(),
            still_common: Vec::new(),
        }
    }

    fn prove_all(&mut self, position: Position<'_>, meter: &Meter<'_>) -> Flow {
        let table_size = Candidate::table_size(position.geometry);
        self.sightings = vec![(0, 0); 2 * table_size];
        let mut if_true = vec![0..0; table_size];
        for candidate in open_candidates(position, DigitSet::ALL) {
            let held = self.follow(Fact::new(candidate, true), meter)?.entries;
            let denied = self.follow(Fact::new(candidate, false), meter)?.entries;
            if_true[candidate.index()] = held.start as u32..held.end as u32;
            // With two candidates, this is the same as splitting the cell.
            if !position.digits(candidate.cell()).has_at_most(2) {
                self.compare(Shape::BothWays, &[denied, held], meter)?;
            }
        }
        let mut branches = Vec::new();
        for unit in position.units_with_at_least(2) {
            branches.clear();
            for candidate in position.candidates_of(unit) {
                let entries = &if_true[candidate.index()];
                branches.push(entries.start as usize..entries.end as usize);
            }
            self.compare(Shape::Split(unit), &branches, meter)?;
        }
        Ok(())
    }

    /// Follows an assumption, and offers the proof of its opposite if it fails.
    fn follow(&mut self, assumption: Fact, meter: &Meter<'_>) -> Result<Branch, Halt> {
        let branch = self.brancher.follow(assumption, meter)?;
        if let Some(ends) = branch.clash {
            self.offer(Shape::Absurd, assumption.opposite(), &ends);
        }
        Ok(branch)
    }

    /// Offers the proof of each fact that all `branches` have.
    fn compare(&mut self, shape: Shape, branches: &[Range<usize>], meter: &Meter<'_>) -> Flow {
        let entries = &self.brancher.trail().entries;
        let mut common = core::mem::take(&mut self.common);
        common.clear();
        common.extend(branches[0].clone());
        let mut width = 1;
        for branch in &branches[1..] {
            if common.is_empty() {
                break;
            }
            meter.spend(branch.len() as u64 / 4)?;
            self.branches_compared += 1;
            for entry in branch.clone() {
                self.sightings[entries[entry].fact.index()] =
                    (self.branches_compared, entry as u32);
            }
            self.still_common.clear();
            for row in common.chunks_exact(width) {
                let (seen_in, entry) = self.sightings[entries[row[0]].fact.index()];
                if seen_in == self.branches_compared {
                    self.still_common.extend(row);
                    self.still_common.push(entry as usize);
                }
            }
            core::mem::swap(&mut common, &mut self.still_common);
            width += 1;
        }
        for ends in common.chunks_exact(width) {
            self.offer(shape, self.brancher.trail().entries[ends[0]].fact, ends);
        }
        self.common = common;
        Ok(())
    }

    fn offer(&mut self, shape: Shape, conclusion: Fact, ends: &[usize]) {
        let trail = self.brancher.trail();
        let at_least = ends
            .iter()
            .map(|&end| u32::from(trail.entries[end].at_least))
            .sum();
        if self.shortlist.wants(conclusion, at_least, shape) {
            let length = self.ancestry.length(trail, ends);
            if self.shortlist.wants(conclusion, length, shape) {
                self.shortlist.keep(Proof {
                    length,
                    shape,
                    conclusion,
                    ends: ends.into(),
                });
            }
        }
    }

    fn report(self, scan: &mut Scan<'_>, technique: Technique, rating: Rating) -> Flow {
        let style = Style {
            name: &|_| (technique, rating),
            retell: &|lemma| self.brancher.retell(lemma),
        };
        self.shortlist.report(scan, self.brancher.trail(), &style)
    }
}

#[cfg(test)]
mod tests {
    use crate::sudoku::grid::House;
    use crate::sudoku::logic::{Technique, sketch::Sketch};

    #[test]
    fn nishio_refutes_a_candidate_on_its_own_digit() {
        let sketch = Sketch::new()
            .places(House::Box(0), 5, "r1c1 r1c2 r2c1")
            .places(House::Row(8), 5, "r9c1 r9c9");
        assert_eq!(
            sketch.tell(Technique::Nishio),
            "Nishio: look for a contradiction. If r1c9 is 5, then r2c1 is 5 (last place in box \
             1), r9c1 is not 5 (it sees r2c1), but r9c1 is 5 (last place in row 9). Now the 5 in \
             r9c1 is both true and false. So r1c9 can't be 5."
        );
    }
}
