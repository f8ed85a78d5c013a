//! Singles, locked candidates and what each clue rules out, with no reasons and no order.
//!
//! It tells in microseconds how much a clue would help, which the tutor is too thorough to be asked
//! hundreds of times. It is only a guide: the tutor has the last word on every puzzle.

use alloc::collections::VecDeque;
use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use core::mem::take;

use super::crossing::{Crossing, crossings};
use super::marks::Marks;
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{CellId, Clue, DigitSet, Geometry, HouseSet, Layout, Test};
use crate::sudoku::logic::{MediumRule, RuleRoom};

/// What a change of marks leaves to be looked at.
#[derive(Default)]
struct Agenda {
    solved: Vec<CellId>,
    rules: VecDeque<usize>,
    /// Rules that may have come to need a digit.
    for_locks: Vec<usize>,
    for_singles: HouseSet,
    for_crossings: HouseSet,
}

/// The rules of a layout, and further ones that can be added and taken back.
pub struct QuickLogic {
    pub(super) layout: Layout,
    peers: Rc<[Vec<CellId>]>,
    crossings: Rc<[Crossing]>,
    rules: Vec<Rc<MediumRule>>,
    /// How many of the rules are the layout's own.
    own_rules: usize,
    /// For each cell, the rules that look at it.
    watchers: Vec<Vec<usize>>,
    /// For each rule, whether it is on the agenda.
    is_due: Vec<bool>,
    agenda: Agenda,
    pub(super) room: RuleRoom,
    /// For each cell, how often it was left with no mark.
    pub(super) failures: Vec<usize>,
}

impl QuickLogic {
    pub fn new(layout: &Layout) -> Self {
        let geometry = layout.geometry();
        let peers_of =
            |cell| Vec::from_iter(geometry.cells().filter(|&it| geometry.sees(cell, it)));
        let mut logic = Self {
            layout: layout.clone(),
            peers: geometry.cells().map(peers_of).collect(),
            crossings: crossings(layout).into(),
            rules: Vec::new(),
            own_rules: 0,
            watchers: vec![Vec::new(); layout.cell_count()],
            is_due: Vec::new(),
            agenda: Agenda::default(),
            room: RuleRoom::default(),
            failures: vec![0; layout.cell_count()],
        };
        let cages = layout.cages().iter().cloned().map(Clue::Cage);
        let own =
            (cages.flat_map(|cage| cage.primitives(layout))).chain(layout.primitives().to_vec());
        // Those that make cells differ are among the peers.
        for primitive in own.filter(|it| !matches!(it.test, Test::Differ)) {
            logic.push(&Rc::new(MediumRule::new(primitive, geometry)));
        }
        logic.own_rules = logic.rules.len();
        logic
    }

    /// The work since the last call, in steps of the budget.
    pub fn take_steps(&mut self) -> u64 {
        const WORK_PER_STEP: usize = 100;
        (take(&mut self.room.work) / WORK_PER_STEP) as u64
    }

    /// Has just these rules beside the layout's from now on.
    pub fn load<'a>(&mut self, rules: impl Iterator<Item = &'a Rc<MediumRule>>) {
        self.keep_first(self.own_rules);
        rules.for_each(|rule| self.push(rule));
    }

    /// What all rules leave of `marks`. `None` if they leave a cell nothing.
    pub fn settled(&mut self, mut marks: Marks) -> Option<Marks> {
        let cells = self.layout.geometry().cells();
        self.agenda
            .solved
            .extend(cells.filter(|&cell| marks[cell].is_single()));
        (0..self.rules.len()).for_each(|rule| self.make_due(rule));
        self.agenda.for_singles = self
            .layout
            .geometry()
            .houses()
            .fold(HouseSet::EMPTY, HouseSet::with);
        self.agenda.for_crossings = HouseSet::ALL;
        self.settle(&mut marks).then_some(marks)
    }

    /// What would follow from `marks` if it had `rules` too.
    pub fn trying(&mut self, rules: &[Rc<MediumRule>], marks: &Marks) -> Option<Marks> {
        let (mut marks, first) = (marks.clone(), self.rules.len());
        self.push_all(rules);
        (first..self.rules.len()).for_each(|rule| self.make_due(rule));
        let is_settled = self.settle(&mut marks);
        self.take_back(rules);
        is_settled.then_some(marks)
    }

    pub fn push_all(&mut self, rules: &[Rc<MediumRule>]) {
        rules.iter().for_each(|rule| self.push(rule));
    }

    /// `rules` are the last that it was given.
    pub fn take_back(&mut self, rules: &[Rc<MediumRule>]) {
        self.keep_first(self.rules.len() - rules.len());
    }

    /// What follows from `marks` if `cell` holds one of `digits`, as it may.
    pub(super) fn assuming(
        &mut self,
        cell: CellId,
        digits: DigitSet,
        mut marks: Marks,
    ) -> Option<Marks> {
        self.restrict(&mut marks, cell, digits)?;
        self.settle(&mut marks).then_some(marks)
    }

    /// Whether `rules` are true of marks that are solved.
    pub fn holds(&mut self, rules: &[Rc<MediumRule>], solution: &Marks) -> bool {
        let geometry = self.layout.geometry();
        (rules.iter()).all(|rule| rule.narrow(&solution.0, geometry, &mut self.room))
    }

    fn push(&mut self, rule: &Rc<MediumRule>) {
        for cell in rule.cells() {
            self.watchers[cell.index()].push(self.rules.len());
        }
        self.rules.push(Rc::clone(rule));
        self.is_due.push(false);
    }

    fn keep_first(&mut self, count: usize) {
        for rule in self.rules.drain(count..) {
            for cell in rule.cells() {
                self.watchers[cell.index()].pop();
            }
        }
        self.is_due.truncate(count);
    }

    fn make_due(&mut self, rule: usize) {
        if !core::mem::replace(&mut self.is_due[rule], true) {
            self.agenda.rules.push_back(rule);
        }
    }

    /// Works off the agenda, and says whether that went without a contradiction.
    fn settle(&mut self, marks: &mut Marks) -> bool {
        let is_settled = self.work_off(marks).is_some();
        if !is_settled {
            self.is_due.fill(false);
            self.agenda = Agenda::default();
        }
        is_settled
    }

    /// The cheapest kind of work comes first.
    fn work_off(&mut self, marks: &mut Marks) -> Option<()> {
        let (layout, peers) = (self.layout.clone(), Rc::clone(&self.peers));
        loop {
            if let Some(cell) = self.agenda.solved.pop() {
                self.room.work += peers[cell.index()].len();
                self.strike(marks, &peers[cell.index()], marks[cell])?;
            } else if let Some(rule) = self.agenda.rules.pop_front() {
                self.is_due[rule] = false;
                self.apply(marks, &Rc::clone(&self.rules[rule]))?;
                if !self.room.is_thorough && !self.agenda.for_locks.contains(&rule) {
                    self.agenda.for_locks.push(rule);
                }
            } else if let Some(house) = self.agenda.for_singles.pop_first() {
                self.hidden_singles(marks, layout.geometry().members(house), layout.digits())?;
            } else if !self.agenda.for_crossings.is_empty() {
                self.locked_candidates(marks)?;
            } else if let Some(rule) = self.agenda.for_locks.pop() {
                self.clue_locks(marks, &Rc::clone(&self.rules[rule]), layout.geometry())?;
            } else {
                return Some(());
            }
        }
    }

    fn apply(&mut self, marks: &mut Marks, rule: &MediumRule) -> Option<()> {
        if !rule.narrow(&marks.0, self.layout.geometry(), &mut self.room) {
            (rule.cells().iter()).for_each(|cell| self.failures[cell.index()] += 1);
            return None;
        }
        let mut cells = rule.cells().iter().enumerate();
        cells.try_for_each(|(place, &cell)| self.restrict(marks, cell, self.room.sets[place]))
    }

    fn hidden_singles(&mut self, marks: &mut Marks, cells: &[CellId], all: DigitSet) -> Option<()> {
        self.room.work += 2 * cells.len();
        let [mut once, mut twice, mut open] = [DigitSet::EMPTY; 3];
        for set in cells.iter().map(|&cell| marks[cell]) {
            twice |= once & set;
            once |= set;
            open |= if set.has_several() {
                set
            } else {
                DigitSet::EMPTY
            };
        }
        (once == all).then_some(())?;
        for digit in open - twice {
            let place = cells.iter().find(|&&cell| marks[cell].contains(digit))?;
            self.restrict(marks, *place, digit.into())?;
        }
        Some(())
    }

    fn locked_candidates(&mut self, marks: &mut Marks) -> Option<()> {
        let (changed, crossings) = (
            take(&mut self.agenda.for_crossings),
            Rc::clone(&self.crossings),
        );
        for crossing in crossings.iter().filter(|it| it.houses.meets(changed)) {
            self.room.work += 2 * crossing.rests[0].len();
            let union = |cells: &[CellId]| {
                cells
                    .iter()
                    .fold(DigitSet::EMPTY, |all, &it| all | marks[it])
            };
            let [one, other] = &crossing.rests;
            let (shared, in_one, in_other) = (union(&crossing.shared), union(one), union(other));
            if !(shared & in_one.toggled(in_other)).is_empty() {
                self.strike(marks, other, shared - in_one)?;
                self.strike(marks, one, shared - in_other)?;
            }
        }
        Some(())
    }

    /// A digit that a clue can't do without goes from the cells that see all its places there.
    fn clue_locks(
        &mut self,
        marks: &mut Marks,
        rule: &MediumRule,
        geometry: &Geometry,
    ) -> Option<()> {
        for digit in rule.digits_at_stake(&marks.0) {
            if !rule.needs(digit, &marks.0, geometry, &mut self.room) {
                continue;
            }
            let mut places = rule.cells().to_vec();
            places.retain(|&cell| marks[cell].contains(digit));
            if let [only] = places[..] {
                self.restrict(marks, only, digit.into())?;
            }
            let mut seen = self.peers[places.first()?.index()].clone();
            seen.retain(|&cell| {
                marks[cell].contains(digit) && places.iter().all(|&it| geometry.sees(cell, it))
            });
            self.strike(marks, &seen, digit.into())?;
        }
        Some(())
    }

    #[inline]
    fn strike(&mut self, marks: &mut Marks, cells: &[CellId], digits: DigitSet) -> Option<()> {
        for &cell in cells {
            if !(marks[cell] & digits).is_empty() {
                self.change(marks, cell, marks[cell] - digits)?;
            }
        }
        Some(())
    }

    #[inline]
    fn restrict(&mut self, marks: &mut Marks, cell: CellId, digits: DigitSet) -> Option<()> {
        match marks[cell].is_subset(digits) {
            true => Some(()),
            false => self.change(marks, cell, marks[cell] & digits),
        }
    }

    fn change(&mut self, marks: &mut Marks, cell: CellId, digits: DigitSet) -> Option<()> {
        if digits.is_empty() {
            self.failures[cell.index()] += 1;
            return None;
        }
        marks.0[cell.index()] = digits;
        if digits.is_single() {
            self.agenda.solved.push(cell);
        }
        for place in 0..self.watchers[cell.index()].len() {
            self.make_due(self.watchers[cell.index()][place]);
        }
        let houses = self.layout.geometry().houses_of(cell);
        self.agenda.for_singles |= houses;
        self.agenda.for_crossings |= houses;
        Some(())
    }
}
