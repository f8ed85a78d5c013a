//! Finds the secrets that fit some turns, by backtracking in two stages.
//!
//! Bulls plus cows depend only on which symbols a secret holds, and not on their order. So the
//! first stage chooses how many copies of each symbol there are, to meet those sums, and the second
//! arranges them, to meet the bulls. Symbols that no guess has tried can't be told apart, so both
//! stages treat them as one blank.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use rand::Rng;

use super::debt::Debt;
use super::pattern::{BLANK, Pattern};
use crate::bulls_cows::code::{Code, Turn};
use crate::bulls_cows::rules::{MAX_LENGTH, MAX_SYMBOLS, Rules};
use crate::order::Order;
use crate::{Budget, OutOfBudget, rng};

/// A step looks at every turn, so in a long game it costs one more for each so many of them.
const TURNS_PER_STEP: usize = 16;

type Visitor<'a> = dyn FnMut(&Pattern) -> ControlFlow<()> + 'a;

/// A search for the secrets that fit `turns` and start with `prefix`.
pub(super) struct Fitting<'a> {
    rules: Rules,
    turns: &'a [Turn],
    prefix: &'a [u8],
    /// The symbols that matter, by the turn that first tried them, so that sums close early.
    tried: Vec<u8>,
    untried: Vec<u8>,
    /// For each place, where among the symbols at hand to start.
    offsets: [usize; MAX_LENGTH],
}

impl<'a> Fitting<'a> {
    #[inline(never)]
    pub fn new(rules: Rules, turns: &'a [Turn], prefix: &'a [u8]) -> Self {
        let symbols = (0..rules.symbols() as u8).collect();
        Self::ordered(rules, turns, prefix, symbols)
    }

    /// The same search in a random order.
    pub fn shuffled(self, rng: &mut dyn Rng) -> Self {
        let mut symbols = self.tried;
        symbols.extend_from_slice(&self.untried);
        rng::shuffle(rng, &mut symbols);
        Self {
            offsets: self.offsets.map(|_| rng::below(rng, MAX_SYMBOLS)),
            ..Self::ordered(self.rules, self.turns, self.prefix, symbols)
        }
    }

    #[inline(never)]
    fn ordered(rules: Rules, turns: &'a [Turn], prefix: &'a [u8], mut symbols: Vec<u8>) -> Self {
        let first_use = |symbol: &u8| {
            let is_special = prefix.contains(symbol) || *symbol < rules.lowest_at(0);
            let first = || {
                turns
                    .iter()
                    .position(|t| t.guess.symbols().contains(symbol))
            };
            if is_special {
                Some(0)
            } else {
                Some(first()? + 1)
            }
        };
        let mut first_uses = [None; MAX_SYMBOLS];
        for symbol in &symbols {
            first_uses[usize::from(*symbol)] = first_use(symbol);
        }
        symbols.order_by_key(|&symbol| first_uses[usize::from(symbol)]);
        let untried_count =
            symbols.partition_point(|&symbol| first_uses[usize::from(symbol)].is_none());
        let (tried, untried) = (symbols.split_off(untried_count), symbols);
        Self {
            rules,
            turns,
            prefix,
            tried,
            untried,
            offsets: [0; MAX_LENGTH],
        }
    }

    /// The first secret found, if there is any.
    #[inline(never)]
    pub fn any(&self, budget: &mut Budget) -> Result<Option<Code>, OutOfBudget> {
        let mut found = None;
        self.each(budget, &mut |pattern| {
            found = Some(pattern.example());
            ControlFlow::Break(())
        })?;
        Ok(found)
    }

    /// Shows `visit` disjoint patterns that cover the secrets, until it breaks off.
    #[inline(never)]
    pub fn each(&self, budget: &mut Budget, visit: &mut Visitor) -> Result<(), OutOfBudget> {
        let Some(debts) = Debt::all(self.rules, self.turns, self.prefix) else {
            return Ok(());
        };
        let mut walk = Walk {
            fitting: self,
            debts,
            copies: [0; MAX_SYMBOLS + 1],
            held: vec![],
            symbols: [0; MAX_LENGTH],
            budget,
            visit,
        };
        match walk.choose(&self.tried, self.rules.length() as i8) {
            Err(Halt::OutOfBudget) => Err(OutOfBudget),
            Err(Halt::Enough) | Ok(()) => Ok(()),
        }
    }
}

enum Halt {
    Enough,
    OutOfBudget,
}

/// The state of one run of the search.
struct Walk<'a, 'b> {
    fitting: &'a Fitting<'a>,
    debts: Vec<Debt>,
    /// The copies of each symbol, and of the blank, that are chosen and not yet placed.
    copies: [i8; MAX_SYMBOLS + 1],
    /// The symbols of which some copy was chosen.
    held: Vec<u8>,
    symbols: [u8; MAX_LENGTH],
    budget: &'a mut Budget,
    visit: &'a mut Visitor<'b>,
}

impl Walk<'_, '_> {
    /// Chooses the copies of each of `symbols`, to fill at most `room` places.
    fn choose(&mut self, symbols: &[u8], room: i8) -> Result<(), Halt> {
        let Some((&symbol, later)) = symbols.split_first() else {
            return self.complete(room);
        };
        let Fitting { rules, prefix, .. } = *self.fitting;
        let least = prefix.iter().filter(|&&s| s == symbol).count() as i8;
        let most = if rules.repeats() { room } else { room.min(1) };
        for copies in least..=most {
            self.step()?;
            if self.credit_shared(symbol, copies, 1, room - copies, later.len()) {
                self.copies[usize::from(symbol)] = copies;
                self.choose(later, room - copies)?;
            }
            self.credit_shared(symbol, copies, -1, 0, 0);
        }
        Ok(())
    }

    /// Books a choice (`sign` 1) or takes it back (-1). Tells whether all sums can still be met.
    fn credit_shared(&mut self, symbol: u8, copies: i8, sign: i8, room: i8, later: usize) -> bool {
        let repeats = self.fitting.rules.repeats();
        let undecided = (later + self.fitting.untried.len()) as i8;
        let mut feasible = repeats || room <= undecided;
        for debt in &mut self.debts {
            debt.hold(symbol, copies, sign);
            feasible &= debt.fits_in(room) && (repeats || debt.leaves_enough(room, undecided));
        }
        feasible
    }

    /// Fills the room left with blanks, and goes on to the second stage.
    fn complete(&mut self, room: i8) -> Result<(), Halt> {
        let fitting = self.fitting;
        if room > 0 && fitting.untried.is_empty() {
            return Ok(());
        }
        self.copies[usize::from(BLANK)] = room;
        let is_held = |symbol: &u8| self.copies[usize::from(*symbol)] > 0;
        self.held.clear();
        for symbol in &fitting.tried {
            if is_held(symbol) {
                self.held.push(*symbol);
            }
        }
        if room > 0 {
            self.held.push(BLANK);
        }
        for debt in &mut self.debts {
            debt.start_placing(fitting.rules.length(), is_held);
        }
        self.arrange(0)
    }

    /// Puts each symbol at hand at `place` in turn.
    fn arrange(&mut self, place: usize) -> Result<(), Halt> {
        let fitting = self.fitting;
        if place == fitting.rules.length() {
            let flow = (self.visit)(&Pattern {
                rules: fitting.rules,
                symbols: self.symbols,
                untried: &fitting.untried,
            });
            return flow.continue_value().ok_or(Halt::Enough);
        }
        let start = fitting.offsets[place] % self.held.len();
        for index in start..start + self.held.len() {
            let symbol = self.held[index.checked_sub(self.held.len()).unwrap_or(index)];
            if self.copies[usize::from(symbol)] == 0
                || symbol < fitting.rules.lowest_at(place)
                || fitting.prefix.get(place).is_some_and(|&s| s != symbol)
            {
                continue;
            }
            self.step()?;
            if self.credit_bulls(symbol, place, 1) {
                self.symbols[place] = symbol;
                self.arrange(place + 1)?;
            }
            self.credit_bulls(symbol, place, -1);
        }
        Ok(())
    }

    /// Books a placing (`sign` 1) or takes it back (-1). Tells whether all bulls can still be met.
    fn credit_bulls(&mut self, symbol: u8, place: usize, sign: i8) -> bool {
        self.copies[usize::from(symbol)] -= sign;
        let mut feasible = true;
        for debt in &mut self.debts {
            feasible &= debt.place(symbol, place, sign);
        }
        feasible
    }

    fn step(&mut self) -> Result<(), Halt> {
        let steps = 1 + self.debts.len() / TURNS_PER_STEP;
        self.budget.spend(steps as u64).or(Err(Halt::OutOfBudget))
    }
}
