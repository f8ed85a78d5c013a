//! Fish of any houses, with or without fins. So many *bases* each need the digit, and have it only in
//! just as many *covers*, but for their *fins*. A place in two bases counts as a fin too. Unless a fin is
//! true, the bases use up the digit of each cover.
//!
//! The search starts from a victim. Were that true, the places that it sees would go, and with them a
//! cover and all fins. What the bases then have left must lie in one cover too few.

use alloc::vec::Vec;

use crate::sudoku::grid::{Geometry, HouseId, HouseSet};
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::survey::{DigitMap, Spots};

/// The houses that may be bases, and those that may be covers.
#[derive(Clone, Copy)]
pub struct Frame {
    pub bases: HouseSet,
    pub covers: HouseSet,
}

impl Frame {
    /// Rows against columns and columns against rows, each with the `extra` houses.
    pub fn both_ways(geometry: &Geometry, extra: HouseSet) -> [Self; 2] {
        let lines = |first| HouseSet::counted_from(first, geometry.all_seats()) | extra;
        let (rows, columns) = (lines(geometry.row(0)), lines(geometry.column(0)));
        [(rows, columns), (columns, rows)].map(|(bases, covers)| Self { bases, covers })
    }

    pub fn holds(self, fish: &Fish<'_>) -> bool {
        (fish.bases - self.bases).is_empty() && (fish.covers - self.covers).is_empty()
    }
}

pub struct Fish<'a> {
    pub map: &'a DigitMap,
    pub bases: HouseSet,
    pub covers: HouseSet,
    pub fins: Spots,
    victims: Spots,
}

impl<'a> Fish<'a> {
    fn new(map: &'a DigitMap, bases: HouseSet, covers: HouseSet) -> Self {
        let ([based, based_twice], [covered, covered_twice]) =
            (tally(map, bases), tally(map, covers));
        let fins = (based - covered) | based_twice;
        Self {
            map,
            bases,
            covers,
            fins,
            victims: ((covered - based) | covered_twice) & map.seen_by_all(fins),
        }
    }

    fn report(&self, scan: &mut Scan<'_>, technique: Technique) -> Flow {
        let (map, digit) = (self.map, self.map.digit);
        let victims: Vec<_> = map.candidates(self.victims).collect();
        scan.remove(technique, &victims, |story| {
            for base in self.bases.iter() {
                story.places(base, digit);
            }
            Reason::FinnedFish {
                digit,
                bases: story.houses(self.bases),
                covers: story.houses(self.covers),
                fins: story.cells(map.cells(self.fins), digit.into()),
            }
        })
    }
}

/// The places in one of `houses` at least, and in two.
fn tally(map: &DigitMap, houses: HouseSet) -> [Spots; 2] {
    let places = houses.iter().map(|house| map.in_house(house));
    places.fold([Spots::NONE; 2], |[once, twice], it| {
        [once | it, twice | (once & it)]
    })
}

/// The fish of one digit. Each result is reported once for each technique.
pub struct FishSearch<'a> {
    map: &'a DigitMap,
    /// The technique of a fish, if it is of a kind that is sought.
    name: fn(&Geometry, &Fish<'_>) -> Option<Technique>,
    results: Vec<(Technique, Spots)>,
}

/// What is fixed while the fish against one victim are sought.
struct Aim {
    victim: usize,
    size: usize,
    covers: HouseSet,
}

impl<'a> FishSearch<'a> {
    pub fn new(map: &'a DigitMap, name: fn(&Geometry, &Fish<'_>) -> Option<Technique>) -> Self {
        let results = Vec::new();
        Self { map, name, results }
    }

    /// The suspects that no fish has struck out so far.
    pub fn survivors(&self) -> Spots {
        (self.results.iter()).fold(self.map.suspects(), |left, result| left - result.1)
    }

    /// Reports the fish of `size` bases that strike out any of `victims`.
    pub fn run(&mut self, scan: &mut Scan<'_>, frame: Frame, size: usize, victims: Spots) -> Flow {
        for victim in victims.iter() {
            let fits = |&(house, places): &(HouseId, Spots)| {
                frame.bases.contains(house) && !places.meets(Spots::only(victim))
            };
            let left = |(house, places)| (house, places - self.map.peers(victim));
            let choices: Vec<_> = self.map.houses().filter(fits).map(left).collect();
            let covers = frame.covers;
            let aim = Aim {
                victim,
                size,
                covers,
            };
            self.add_base(scan, &aim, &choices, HouseSet::EMPTY, Spots::NONE)?;
        }
        Ok(())
    }

    /// `body` is the places of `bases` that the victim does not see, as in `choices`.
    fn add_base(
        &mut self,
        scan: &mut Scan<'_>,
        aim: &Aim,
        choices: &[(HouseId, Spots)],
        bases: HouseSet,
        body: Spots,
    ) -> Flow {
        if self.fewest_covers(body) >= aim.size {
            return Ok(());
        }
        if bases.len() == aim.size {
            return self.add_cover(scan, aim, bases, HouseSet::EMPTY, body);
        }
        scan.meter.spend(choices.len() as u64)?;
        for (place, &(base, places)) in choices.iter().enumerate() {
            if !places.meets(body) {
                let later = &choices[place + 1..];
                self.add_base(scan, aim, later, bases.with(base), body | places)?;
            }
        }
        Ok(())
    }

    /// Places that don't see each other each need a cover of their own.
    fn fewest_covers(&self, mut body: Spots) -> usize {
        let mut count = 0;
        while let Some(spot) = body.iter().next() {
            body = body - self.map.peers(spot) - Spots::only(spot);
            count += 1;
        }
        count
    }

    /// Covers the first place of `bare`, or else the victim.
    fn add_cover(
        &mut self,
        scan: &mut Scan<'_>,
        aim: &Aim,
        bases: HouseSet,
        covers: HouseSet,
        bare: Spots,
    ) -> Flow {
        let (map, geometry) = (self.map, scan.position.geometry);
        if covers.len() + self.fewest_covers(bare) >= aim.size {
            return Ok(());
        }
        scan.meter.spend(4)?;
        let next = map.cell(bare.iter().next().unwrap_or(aim.victim));
        for cover in ((geometry.houses_of(next) & aim.covers) - bases).iter() {
            let covers = covers.with(cover);
            if !bare.is_empty() {
                self.add_cover(scan, aim, bases, covers, bare - map.in_house(cover))?;
            } else if covers.len() == aim.size {
                self.offer(scan, &Fish::new(map, bases, covers))?;
            }
        }
        Ok(())
    }

    fn offer(&mut self, scan: &mut Scan<'_>, fish: &Fish<'_>) -> Flow {
        match (self.name)(scan.position.geometry, fish) {
            Some(technique) if !self.results.contains(&(technique, fish.victims)) => {
                self.results.push((technique, fish.victims));
                fish.report(scan, technique)
            }
            _ => Ok(()),
        }
    }
}
