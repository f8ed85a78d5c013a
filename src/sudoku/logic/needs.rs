//! Which candidates a reason takes to be gone. A step holds on any board with the same digits that
//! lacks those, however many other candidates it has.

use super::reason::{
    AlmostLockedSet, Cases, Cause, ColorRule, DeadlyPattern, DeadlyType, Fit, Holding, LastPlace,
    Reason, Remainder, Unit,
};
use super::{Mark, Step};
use crate::sudoku::grid::{Cell, House, Layout};

/// Whether `step` would fail if `mark`, which was struck out before it, were still there.
pub(super) fn needs_gone(step: &Step, mark: Mark, layout: &Layout) -> bool {
    let gone = Gone { mark, layout };
    gone.matters_to(step.reason()) || (step.lemmas().iter()).any(|it| needs_gone(it, mark, layout))
}

#[derive(Clone, Copy)]
struct Gone<'a> {
    mark: Mark,
    layout: &'a Layout,
}

impl Gone<'_> {
    fn matters_to(self, reason: &Reason) -> bool {
        use Reason::*;
        let Mark {
            cell: own_cell,
            digit: own_digit,
        } = self.mark;
        let is_place = |house, digit| self.is_of(Unit::Places { house, digit });
        match reason {
            Sentence { .. } => true,
            FullHouse { .. } => false,
            HiddenSingle(place) => self.was_another(place),
            NakedSingle { cell, .. } => own_cell == *cell,
            Locked {
                digit,
                base,
                leaves,
                ..
            } => is_place(*base, *digit) || leaves.iter().any(|it| self.was_another(it)),
            NakedSubset { cells, digits, .. } => self.is_at(cells) && !digits.contains(own_digit),
            HiddenSubset {
                house,
                cells,
                digits,
                leaves,
            } => {
                (digits.contains(own_digit) && self.is_in(&[*house]) && !self.is_at(cells))
                    || leaves.iter().any(|it| self.was_another(it))
            }
            Fish {
                digit,
                bases,
                covers,
            } => own_digit == *digit && self.is_in(bases) && !self.is_in(covers),
            Wing { pivot, pincers, .. } => own_cell == *pivot || self.is_at(pincers),
            Uniqueness { pattern, kind, .. } => self.would_spoil(pattern, kind),
            Exclusion { bases, fillings } => {
                self.is_at(bases) || fillings.iter().any(|it| it.empties == own_cell)
            }
            TwoLinks { digit, houses, .. } => own_digit == *digit && self.is_in(houses),
            WWing {
                wings,
                bridge_digit,
                house,
                ..
            } => self.is_at(wings) || is_place(*house, *bridge_digit),
            Chain { links } | Loop { links, .. } => links.iter().any(|link| self.is_of(link.unit)),
            Proof { cases, branches } => {
                let mut causes = branches.iter().flatten().map(|it| it.cause);
                matches!(*cases, Cases::EachOf(unit) if self.is_of(unit))
                    || causes.any(|cause| matches!(cause, Cause::Last(unit) if self.is_of(unit)))
            }
            CageSum { remainder, .. } | RuleOf45 { remainder, .. } => self.could_add_to(remainder),
            CageNeeds { cage, .. } => self.is_at(cage.cells()),
            LockedInCage { digit, house, .. } | CluePointing { digit, house, .. } => {
                is_place(*house, *digit)
            }
            ClueSingle { limit, struck, .. } => {
                struck.contains(own_digit) && limit.leaves.iter().any(|it| it.cell == own_cell)
            }
            ClueLimits { limits, .. } | ClueTotal { limits, .. } => {
                limits.iter().any(|it| self.is_denied_by(&it.given))
            }
            ClueWays { given, .. } | ClueNeeds { given, .. } => self.is_denied_by(given),
            FinnedFish { digit, bases, .. } => own_digit == *digit && self.is_in(bases),
            EmptyRectangle {
                digit,
                house,
                pair_house,
                ..
            } => own_digit == *digit && self.is_in(&[*house, *pair_house]),
            RemotePair { cells, .. } => self.is_at(cells),
            Coloring { clusters, rule } => {
                *rule == ColorRule::Empties(own_cell)
                    || (clusters.iter().flat_map(|it| &it.links)).any(|link| self.is_of(link.unit))
            }
            SueDeCoq { core, wings, .. } => {
                self.is_at(core) || wings.iter().any(|it| self.is_at(&it.cells))
            }
            LinkedSets { sets, .. } => self.is_among(sets),
            DoublyLinkedSets { sets, .. } => self.is_among(sets),
            DeathBlossom { stem, petals, .. } => {
                own_cell == *stem || petals.iter().any(|it| self.is_at(&it.set.cells))
            }
            SetChain { links, sets } | SetLoop { links, sets, .. } => {
                self.is_among(sets) || links.iter().any(|link| self.is_of(link.unit))
            }
        }
    }

    fn is_among(self, sets: &[AlmostLockedSet]) -> bool {
        sets.iter().any(|set| self.is_at(&set.cells))
    }

    fn is_denied_by(self, given: &[Holding]) -> bool {
        (given.iter()).any(|it| it.cell == self.mark.cell && !it.digits.contains(self.mark.digit))
    }

    fn was_another(self, place: &LastPlace) -> bool {
        self.mark.digit == place.digit && self.is_at(&place.struck)
    }

    fn would_spoil(self, pattern: &DeadlyPattern, kind: &DeadlyType) -> bool {
        let (DeadlyPattern::Loop { cells, .. } | DeadlyPattern::Avoidable { cells, .. }) = pattern
        else {
            return true;
        };
        self.is_at(cells)
            || match *kind {
                DeadlyType::One | DeadlyType::Two | DeadlyType::Five => false,
                DeadlyType::Six { houses, digit } | DeadlyType::Hidden { houses, digit, .. } => {
                    self.mark.digit == digit && self.is_in(&houses)
                }
                DeadlyType::Three { ref cells, .. } => self.is_at(cells),
                DeadlyType::Four { house, digit } => self.is_of(Unit::Places { house, digit }),
            }
    }

    fn could_add_to(self, remainder: &Remainder) -> bool {
        match remainder.fit {
            Fit::LastBlank | Fit::Sets(_) | Fit::MisfitDigits(_) => false,
            Fit::Orders(_) | Fit::CandidateSets(_) | Fit::MisfitCandidates(_) => {
                self.is_at(&remainder.blanks)
            }
        }
    }

    fn is_of(self, unit: Unit) -> bool {
        match unit {
            Unit::Cell(cell) => self.mark.cell == cell,
            Unit::Places { house, digit } => self.mark.digit == digit && self.is_in(&[house]),
            // The reason has its cells.
            Unit::Set(_) => false,
        }
    }

    fn is_at(self, cells: &[Cell]) -> bool {
        cells.contains(&self.mark.cell)
    }

    fn is_in(self, houses: &[House]) -> bool {
        (self.layout.houses_of(self.mark.cell)).any(|house| houses.contains(&house))
    }
}
