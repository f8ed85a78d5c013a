//! Singles, locked candidates, subsets, fish, wings, deadly patterns and aligned exclusions.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::Words;
use crate::sudoku::grid::{Cell, ConstraintKind, Digit, DigitSet, House};
use crate::sudoku::logic::Mark;
use crate::sudoku::logic::reason::{Blocker, DeadlyPattern, DeadlyType, Filling, LastPlace, Tie};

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
            let sight = |blank: &Cell| sight(&place.ties, it.cell, *blank);
            self.by_sight(it.blanks.iter().copied(), sight, |blanks| {
                say!(
                    self,
                    "place-blocked",
                    digit,
                    cell = it.cell,
                    cells = self.and(blanks)
                )
            })
        };
        let struck = (!place.struck.is_empty())
            .then(|| say!(self, "place-struck", digit, cells = self.and(&place.struck)));
        (place.blockers.iter().flat_map(blocked).chain(struck)).collect()
    }

    pub(super) fn naked_single(
        &self,
        cell: Cell,
        digit: Digit,
        blockers: &[Mark],
        struck: DigitSet,
        ties: &[Tie],
    ) -> String {
        let single = say!(self, "naked-single", cell, digit = self.digit(digit));
        self.aside(single, self.losses(cell, blockers, struck, ties))
    }

    /// Clauses on how `cell` has lost some digits.
    pub(super) fn losses(
        &self,
        cell: Cell,
        blockers: &[Mark],
        struck: DigitSet,
        ties: &[Tie],
    ) -> Vec<String> {
        let sight = |blocker: &Mark| sight(ties, blocker.cell, cell);
        let mut clauses = self.by_sight(blockers.iter().copied(), sight, |marks| {
            let marks = self.and(marks.into_iter().map(|mark| self.mark(mark)));
            say!(self, "digits-blocked", marks)
        });
        let (digits, count) = (self.all_digits(struck), struck.len());
        clauses.extend((count > 0).then(|| say!(self, "digits-struck", digits, count)));
        clauses
    }

    /// A clause for the `items` that are seen in a house, and one for each kind of constraint.
    fn by_sight<T>(
        &self,
        items: impl Iterator<Item = T>,
        sight: impl Fn(&T) -> Option<ConstraintKind>,
        tell: impl Fn(Vec<T>) -> String,
    ) -> Vec<String> {
        let mut groups = BTreeMap::<_, Vec<T>>::new();
        items.for_each(|item| groups.entry(sight(&item)).or_default().push(item));
        Vec::from_iter(groups.into_iter().map(|(kind, items)| match kind {
            Some(kind) => say!(
                self,
                "part-through",
                clue = self.clue(kind),
                text = tell(items)
            ),
            None => tell(items),
        }))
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
                let upshot = say!(self, "deadly-hidden", houses, digit, cell, other, corner);
                return say!(self, "uniqueness-untyped", pattern, upshot);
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

/// The kind of constraint through which the filled cell `from` sees `to`, if it takes one.
fn sight(ties: &[Tie], from: Cell, to: Cell) -> Option<ConstraintKind> {
    let tie = ties
        .iter()
        .find(|it| (it.from.cell, it.to.cell) == (from, to));
    tie.map(|it| it.kind)
}
