//! Sue de Coq: a *core* of two or three cells where a line crosses a box, with two candidates or more to
//! spare, and a *wing* of further cells in each of the two houses. No digit of the core is in both wings,
//! so none can come twice. If there are just as many digits as cells, each is used.

use alloc::vec::Vec;

use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{DigitSet, Geometry, HouseId, HouseSet, Seats};
use crate::sudoku::logic::Technique::SueDeCoq;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::{Reason, SueDeCoqWing};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::survey::Subset;

struct Core {
    houses: [HouseId; 2],
    /// Its seats in each of the houses.
    seats: [Seats; 2],
    digits: DigitSet,
}

pub fn find(scan: &mut Scan<'_>) -> Flow {
    let (position, geometry) = (scan.position, scan.position.geometry);
    let wings = scan.subsets()?;
    for line in geometry.lines().iter() {
        // The line's blanks in each house.
        let mut crossings = [0; HouseSet::CAPACITY];
        let members = geometry.members(line).iter().enumerate();
        for (seat, &cell) in members.filter(|it| position.value(*it.1).is_none()) {
            (geometry.house_seats(cell).iter()).for_each(|it| crossings[it.group()] |= 1 << seat);
        }
        for block in geometry.boxes().iter() {
            let crossing = crossings[block.index()];
            for seats in parts_of(crossing).filter(|it| it.has_several() && it.has_at_most(3)) {
                let cells = geometry.cells_at(line, seats);
                let in_block = |all, cell| all | geometry.seat_in(block, cell);
                let core = Core {
                    houses: [line, block],
                    seats: [seats, cells.clone().fold(Seats::NONE, in_block)],
                    digits: cells.fold(DigitSet::EMPTY, |all, it| all | position.digits(it)),
                };
                core.add_wings(scan, wings)?;
            }
        }
    }
    Ok(())
}

/// Every part of `whole` but the empty one.
fn parts_of(whole: u32) -> impl Iterator<Item = Seats> {
    let next = move |&part: &u32| part.checked_sub(1).map(|it| it & whole);
    let parts = core::iter::successors(Some(whole), next);
    parts.take_while(|&it| it != 0).map(Seats::from_bits)
}

impl Core {
    fn add_wings(&self, scan: &mut Scan<'_>, wings: &[Vec<Subset>]) -> Flow {
        let spare = self.digits.len().saturating_sub(self.seats[0].count());
        if spare < 2 {
            return Ok(());
        }
        // How many of the core's digits a wing must take.
        let share = |wing: &Subset| wing.size.saturating_sub((wing.digits - self.digits).len());
        let on_side = |side: usize| {
            let is_apart = move |it: &&Subset| (it.seats & self.seats[side]).is_empty();
            let all = wings[self.houses[side].index()].iter().filter(is_apart);
            all.filter(move |it| (1..spare).contains(&share(it)))
        };
        scan.meter
            .spend(wings[self.houses[1].index()].len() as u64)?;
        let in_box: Vec<_> = on_side(1).map(|wing| (wing, share(wing))).collect();
        for one in on_side(0).take_while(|_| !in_box.is_empty()) {
            scan.meter.spend(in_box.len() as u64)?;
            let rest = spare - share(one);
            for &(other, _) in in_box.iter().filter(|&&(_, share)| share == rest) {
                if (one.digits & other.digits & self.digits).is_empty()
                    && !self.share_a_cell(scan.position.geometry, [one, other])
                {
                    self.report(scan, [one, other])?;
                }
            }
        }
        Ok(())
    }

    fn share_a_cell(&self, geometry: &Geometry, wings: [&Subset; 2]) -> bool {
        let mut cells = geometry.cells_at(self.houses[0], wings[0].seats);
        cells.any(|cell| !(geometry.seat_in(self.houses[1], cell) & wings[1].seats).is_empty())
    }

    fn report(&self, scan: &mut Scan<'_>, wings: [&Subset; 2]) -> Flow {
        let (position, geometry) = (scan.position, scan.position.geometry);
        let used_up = |side: usize| wings[side].digits | (self.digits - wings[1 - side].digits);
        let victims = [0, 1].map(|side| {
            let rest = geometry.all_seats() - self.seats[side] - wings[side].seats;
            position.candidates_at(self.houses[side], rest, used_up(side))
        });
        scan.remove(SueDeCoq, &victims.concat(), |story| Reason::SueDeCoq {
            core: story.seats(self.houses[0], self.seats[0], self.digits),
            digits: self.digits,
            wings: [0, 1].map(|side| SueDeCoqWing {
                house: story.house(self.houses[side]),
                cells: story.seats(self.houses[side], wings[side].seats, DigitSet::ALL),
                digits: wings[side].digits,
            }),
        })
    }
}
