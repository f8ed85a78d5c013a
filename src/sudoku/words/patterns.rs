//! Singles, locked candidates, subsets, fish, wings, deadly patterns and aligned exclusions.

use alloc::string::String;
use alloc::vec::Vec;

use super::Words;
use crate::sudoku::grid::{Cell, Digit, DigitSet, House};
use crate::sudoku::logic::Mark;
use crate::sudoku::logic::reason::{Blocker, DeadlyPattern, DeadlyType, Filling, LastPlace};

impl Words {
    pub(super) fn hidden_single(&self, place: &LastPlace) -> String {
        let (digit, house) = (self.digit(place.digit), self.house(place.house));
        self.aside(
            say!(self, "hidden-single", digit, house),
            self.obstacles(place),
        )
    }

    /// A `pattern`, and the single that it `leaves` if the step is direct.
    pub(super) fn leaving(&self, pattern: String, leaves: &Option<LastPlace>) -> String {
        let Some(place) = leaves else {
            return pattern;
        };
        let (digit, house) = (self.digit(place.digit), self.house(place.house));
        let direct = say!(
            self,
            "direct",
            pattern,
            digit,
            house,
            cells = self.and(&place.cleared)
        );
        self.aside(direct, self.obstacles(place))
    }

    fn obstacles(&self, place: &LastPlace) -> Vec<String> {
        let digit = self.digit(place.digit);
        let blocked = |it: &Blocker| {
            say!(
                self,
                "place-blocked",
                digit,
                cell = it.cell,
                cells = self.and(&it.blanks)
            )
        };
        let struck = (!place.struck.is_empty())
            .then(|| say!(self, "place-struck", digit, cells = self.and(&place.struck)));
        place.blockers.iter().map(blocked).chain(struck).collect()
    }

    pub(super) fn naked_single(
        &self,
        cell: Cell,
        digit: Digit,
        blockers: &[Mark],
        struck: DigitSet,
    ) -> String {
        let marks = self.and(blockers.iter().map(|&mark| self.mark(mark)));
        let blocked = (!blockers.is_empty()).then(|| say!(self, "digits-blocked", marks));
        let struck = (!struck.is_empty()).then(|| {
            say!(
                self,
                "digits-struck",
                digits = self.all_digits(struck),
                count = struck.len()
            )
        });
        let single = say!(self, "naked-single", cell, digit = self.digit(digit));
        self.aside(single, blocked.into_iter().chain(struck))
    }

    /// `cover` names a house or a cage, as the message `id` expects.
    pub(super) fn locked(
        &self,
        id: &str,
        digit: Digit,
        base: House,
        cells: &[Cell],
        cover: String,
    ) -> String {
        say!(
            self,
            id,
            base = self.house(base),
            digit = self.digit(digit),
            cells = self.or(cells),
            cover
        )
    }

    pub(super) fn subset(
        &self,
        id: &str,
        house: House,
        cells: &[Cell],
        digits: DigitSet,
    ) -> String {
        say!(
            self,
            id,
            house = self.house(house),
            cells = self.and(cells),
            digits = self.all_digits(digits)
        )
    }

    pub(super) fn fish(&self, digit: Digit, bases: &[House], covers: &[House]) -> String {
        say!(
            self,
            "fish",
            digit = self.digit(digit),
            bases = self.houses(bases),
            covers = self.houses(covers)
        )
    }

    pub(super) fn finned_fish(
        &self,
        digit: Digit,
        bases: &[House],
        covers: &[House],
        fins: &[Cell],
    ) -> String {
        let id = if fins.is_empty() {
            "complex-fish"
        } else {
            "finned-fish"
        };
        let (bases, covers) = (self.houses(bases), self.houses(covers));
        say!(
            self,
            id,
            digit = self.digit(digit),
            bases,
            covers,
            fins = self.and(fins),
            count = fins.len()
        )
    }

    pub(super) fn empty_rectangle(
        &self,
        digit: Digit,
        house: House,
        arms: [House; 2],
        pair_house: House,
        [near, far]: [Cell; 2],
    ) -> String {
        let [house, arm, other_arm, pair_house] =
            [house, arms[0], arms[1], pair_house].map(|it| self.house(it));
        let digit = self.digit(digit);
        say!(
            self,
            "empty-rectangle",
            digit,
            house,
            arm,
            other_arm,
            pair_house,
            near,
            far
        )
    }

    pub(super) fn wing(
        &self,
        pivot: Cell,
        [one, other]: [Cell; 2],
        triggers: [Digit; 2],
        digit: Digit,
        includes_pivot: bool,
    ) -> String {
        let id = if includes_pivot {
            "xyz-wing"
        } else {
            "xy-wing"
        };
        let [x, y] = triggers.map(|trigger| self.digit(trigger));
        say!(self, id, pivot, one, other, x, y, z = self.digit(digit))
    }

    pub(super) fn uniqueness(
        &self,
        pattern: &DeadlyPattern,
        extras: &[Mark],
        kind: &DeadlyType,
        victims: &[Mark],
    ) -> String {
        let pattern = match pattern {
            DeadlyPattern::Loop { cells, digits } => {
                say!(
                    self,
                    "deadly-loop",
                    cells = self.and(cells),
                    digits = self.all_digits(*digits)
                )
            }
            DeadlyPattern::Avoidable {
                cells,
                digits,
                entries,
            } => {
                let (cells, digits) = (self.and(cells), self.all_digits(*digits));
                say!(
                    self,
                    "deadly-avoidable",
                    entries = self.and(entries),
                    cells,
                    digits
                )
            }
            DeadlyPattern::Grave => {
                say!(
                    self,
                    "deadly-grave",
                    marks = self.and(extras.iter().map(|&it| self.mark(it)))
                )
            }
        };
        let cases = self.one_of(extras);
        let any_extra = self.any_digit(extras.iter().map(|mark| mark.digit).collect());
        let upshot = match *kind {
            DeadlyType::One => {
                let cell = self.and(extras.first().map(|mark| mark.cell));
                say!(self, "deadly-lone", digits = any_extra, cell)
            }
            DeadlyType::Two | DeadlyType::Five => say!(self, "deadly-extras", cases),
            DeadlyType::Six { houses, digit } => {
                let (houses, digit) = (self.houses(&houses), self.digit(digit));
                let cells = self.or(victims.iter().map(|it| it.cell));
                say!(self, "deadly-crossed", houses, digit, cells)
            }
            DeadlyType::Hidden {
                houses,
                digit,
                corner,
            } => {
                let (houses, digit) = (self.houses(&houses), self.digit(digit));
                let cell = self.and(victims.iter().map(|it| it.cell));
                let other = self.and(victims.iter().map(|it| self.digit(it.digit)));
                say!(self, "deadly-hidden", houses, digit, cell, other, corner)
            }
            DeadlyType::Three {
                house,
                ref cells,
                digits,
            } => {
                let (cells, digits) = (self.and(cells), self.all_digits(digits));
                say!(
                    self,
                    "deadly-subset",
                    cases,
                    cells,
                    digits,
                    house = self.house(house)
                )
            }
            DeadlyType::Four { house, digit } => {
                let mut cells: Vec<_> = extras.iter().map(|mark| mark.cell).collect();
                cells.dedup();
                let (house, digit) = (self.house(house), self.digit(digit));
                say!(
                    self,
                    "deadly-conjugate",
                    cells = self.and(cells),
                    digit,
                    house,
                    extras = any_extra
                )
            }
        };
        say!(self, "uniqueness", pattern, upshot, number = kind.number())
    }

    pub(super) fn exclusion(
        &self,
        bases: &[Cell],
        victims: &[Mark],
        fillings: &[Filling],
    ) -> String {
        let mut fillings: Vec<_> = fillings.iter().collect();
        fillings.sort_by_key(|filling| filling.empties);
        let spelt =
            |it: &&Filling| Vec::from_iter(it.digits.iter().map(|&it| self.digit(it))).join("/");
        let failures = fillings
            .chunk_by(|one, other| one.empties == other.empties)
            .map(|run| {
                say!(
                    self,
                    "exclusion-failure",
                    fillings = self.or(run.iter().map(spelt)),
                    cell = run[0].empties
                )
            });
        let marks = self.or(victims.iter().map(|&mark| self.mark(mark)));
        self.aside(
            say!(self, "exclusion", cells = self.and(bases), marks),
            failures,
        )
    }
}
