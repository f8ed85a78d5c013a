//! Death Blossom: each candidate of a *stem* cell sees all of its places in an almost locked set, its
//! *petal*. Whichever is true, its petal holds all its other digits. So a digit that all petals share
//! is in one of them.

use alloc::vec::Vec;

use crate::sudoku::grid::{CellId, Digit, DigitSet};
use crate::sudoku::logic::Technique::DeathBlossom;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::{Petal, Reason};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::survey::{Set, Spots};

const MOST_PETALS: usize = 5;

pub fn find(scan: &mut Scan<'_>) -> Flow {
    let (position, sets) = (scan.position, scan.sets()?);
    let mut stems = position.cells_with(2..=MOST_PETALS);
    stems.sort_by_key(|&stem| position.digits(stem).len());
    for stem in stems {
        let triggers = position.digits(stem);
        scan.meter.spend((sets.len() * triggers.len()) as u64)?;
        let petals_for = |trigger: Digit| {
            let spot = scan.map(trigger).at(stem);
            let fits =
                |it: &&Set| it.digits.contains(trigger) && it.group(trigger).seen.meets(spot);
            sets.iter().filter(fits).collect()
        };
        let choices: Vec<Vec<_>> = triggers.iter().map(petals_for).collect();
        for digit in position.geometry.digits() - triggers {
            let mut blossom = Blossom {
                stem,
                digit,
                choices: &choices,
                petals: Vec::new(),
                tried: Vec::new(),
            };
            blossom.grow(scan, blossom.within_reach())?;
        }
    }
    Ok(())
}

struct Blossom<'a> {
    stem: CellId,
    digit: Digit,
    /// The possible petals for each candidate of the stem.
    choices: &'a [Vec<&'a Set>],
    petals: Vec<&'a Set>,
    /// The numbers of petals and the victims that were gone on from already.
    tried: Vec<(usize, Spots)>,
}

impl Blossom<'_> {
    /// The places of the digit that, for each candidate of the stem, some petal rules out.
    fn within_reach(&self) -> Spots {
        self.choices.iter().fold(Spots::ALL, |all, petals| {
            let holders = petals.iter().filter(|it| it.digits.contains(self.digit));
            all & holders.fold(Spots::NONE, |any, it| any | it.group(self.digit).seen)
        })
    }

    /// Adds the next petal. All so far rule out the `victims`.
    fn grow(&mut self, scan: &mut Scan<'_>, victims: Spots) -> Flow {
        let state = (self.petals.len(), victims);
        if victims.is_empty() || self.tried.contains(&state) {
            return Ok(());
        }
        self.tried.push(state);
        let Some(choices) = self.choices.get(self.petals.len()) else {
            return self.report(scan);
        };
        scan.meter.spend(choices.len() as u64)?;
        let digit = self.digit;
        for petal in choices.iter().filter(|it| it.digits.contains(digit)) {
            self.petals.push(petal);
            self.grow(scan, victims & petal.group(digit).seen)?;
            self.petals.pop();
        }
        Ok(())
    }

    /// The same petals may serve other digits too.
    fn report(&self, scan: &mut Scan<'_>) -> Flow {
        let others = DigitSet::ALL - scan.position.digits(self.stem);
        let shared = self.petals.iter().fold(others, |all, it| all & it.digits);
        let seen =
            |digit| (self.petals.iter()).fold(Spots::ALL, |all, it| all & it.group(digit).seen);
        let digits: DigitSet = shared.iter().filter(|&it| !seen(it).is_empty()).collect();
        let victims = digits
            .iter()
            .flat_map(|it| scan.map(it).candidates(seen(it)));
        let victims: Vec<_> = victims.collect();
        let petals = scan.position.digits(self.stem).iter().zip(&self.petals);
        scan.remove(DeathBlossom, &victims, |story| Reason::DeathBlossom {
            stem: story.cell_with(self.stem, DigitSet::ALL),
            petals: (petals.clone())
                .map(|(trigger, set)| Petal {
                    trigger,
                    set: set.tell(story),
                })
                .collect(),
            digits,
        })
    }
}
