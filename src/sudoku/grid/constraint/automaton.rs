//! A machine that reads the digits along a line, and accepts them or not.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::field::Field;
use crate::sudoku::bits::ones;
use crate::sudoku::grid::{Digit, DigitSet, Layout, LayoutError};

/// A rule that reads the digits of a line one by one, for
/// [`Constraint::CustomAutomaton`](super::Constraint::CustomAutomaton).
///
/// ```
/// use pencilmark::sudoku::{Automaton, Cell, Constraint, Layout};
/// use pencilmark::{Grid, Solver};
///
/// // The digits of the line add up to a multiple of 5.
/// let plain = Layout::sized(4)?;
/// let automaton = Automaton::new(&plain, 0, |sum, digit| Some((sum + digit.get()) % 5), |&sum| sum == 0)?;
/// let cells = vec![Cell::new(0, 0), Cell::new(0, 1)];
/// let layout = plain.with_constraints([Constraint::CustomAutomaton { automaton, cells }])?;
/// assert_eq!(Solver::new().count(&Grid::empty(layout), 1000)?, 96);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Automaton {
    size: u8,
    /// It starts in the first.
    states: Vec<State>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct State {
    pub accepts: bool,
    /// The digits that lead on, and where to. No digit is in two.
    pub moves: Vec<(DigitSet, u16)>,
}

impl State {
    /// `targets` has the next state for each digit in turn.
    fn new(accepts: bool, targets: &[Option<u16>]) -> Self {
        let mut moves: Vec<(DigitSet, u16)> = Vec::new();
        for (index, &target) in targets.iter().enumerate() {
            let (digit, Some(target)) = (Digit::from_index(index), target) else {
                continue;
            };
            match moves.iter_mut().find(|(_, known)| *known == target) {
                Some((digits, _)) => *digits |= digit,
                None => moves.push((digit.into(), target)),
            }
        }
        Self { accepts, moves }
    }

    fn after(&self, digit: Digit) -> Option<u16> {
        let (_, target) = self.moves.iter().find(|(it, _)| it.contains(digit))?;
        Some(*target)
    }
}

impl Automaton {
    /// The most states that one may have.
    pub const MOST_STATES: usize = 4096;

    /// The automaton over the digits of `layout` that goes from `start` to each `next` state, and
    /// refuses a line where there is none, or at whose end `accepts` is false. All states are
    /// worked out here, and the closures are not kept.
    ///
    /// # Errors
    /// More than [`MOST_STATES`](Self::MOST_STATES) can be reached, by lines of any length.
    pub fn new<S: Clone + Ord>(
        layout: &Layout,
        start: S,
        next: impl Fn(&S, Digit) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<Self, LayoutError> {
        let mut numbers = BTreeMap::from([(start.clone(), 0)]);
        let (mut found, mut states) = (vec![start], Vec::new());
        while let Some(state) = found.get(states.len()).cloned() {
            let mut number_of = |state: S| {
                *numbers.entry(state).or_insert_with_key(|new| {
                    found.push(new.clone());
                    found.len() as u16 - 1
                })
            };
            let targets = layout.digits().iter().map(|digit| next(&state, digit));
            let targets: Vec<_> = targets.map(|it| it.map(&mut number_of)).collect();
            states.push(State::new(accepts(&state), &targets));
            if found.len() > Self::MOST_STATES {
                return Err(LayoutError::TooManyStates);
            }
        }
        let size = layout.size();
        Ok(Self { size, states })
    }

    pub(super) fn size(&self) -> u8 {
        self.size
    }

    /// It starts in the first.
    pub(crate) fn states(&self) -> &[State] {
        &self.states
    }

    pub(super) fn move_count(&self) -> usize {
        self.states.iter().map(|state| state.moves.len()).sum()
    }

    /// Keeps the digits that are in a line that it accepts. `reached` is room to work in: for each
    /// place in the line, a bit for each state that it can be in there.
    pub(crate) fn narrow(&self, sets: &mut [DigitSet], reached: &mut Vec<u32>) {
        let words = self.states.len().div_ceil(32);
        let bit = |state: usize| 1 << (state % 32);
        reached.clear();
        reached.resize((sets.len() + 1) * words, 0);
        reached[0] = 1;
        for (place, &set) in sets.iter().enumerate() {
            let (here, next) = reached[place * words..].split_at_mut(words);
            for (word, &members) in here.iter().enumerate() {
                let moves = ones(members).flat_map(|it| &self.states[word * 32 + it].moves);
                for &(digits, target) in moves {
                    let (target, is_open) = (usize::from(target), !(digits & set).is_empty());
                    next[target / 32] |= bit(target) * u32::from(is_open);
                }
            }
        }
        // On the way back, each state goes from which no accepting one is reached.
        let retain = |states: &mut [u32], keep: &mut dyn FnMut(&State) -> bool| {
            for (word, members) in states.iter_mut().enumerate() {
                let gone = ones(*members).filter(|it| !keep(&self.states[word * 32 + it]));
                *members = gone.fold(*members, |members, it| members ^ bit(it));
            }
        };
        retain(&mut reached[sets.len() * words..], &mut |it| it.accepts);
        for (place, set) in sets.iter_mut().enumerate().rev() {
            let (here, next) = reached[place * words..].split_at_mut(words);
            let before = core::mem::take(set);
            retain(here, &mut |state| {
                let leads_on = |target: usize| next[target / 32] & bit(target) != 0;
                let moves = state.moves.iter().filter(|it| leads_on(it.1.into()));
                let digits = moves.fold(DigitSet::EMPTY, |all, it| all | it.0) & before;
                *set |= digits;
                !digits.is_empty()
            });
        }
    }
}

/// `1.0.1.0_ok0.1.-.1`: the states, counted from 0, with `_` between them. Each has `ok` if it
/// accepts, and then the next state for each digit, or `-`.
impl Field for Automaton {
    fn read(text: &str) -> Option<Self> {
        let count = Some(text.split('_').count()).filter(|&it| it <= Self::MOST_STATES)?;
        let size = Digit::new(text.split('_').next()?.split('.').count().try_into().ok()?)?.get();
        let target = |text: &str| match text {
            "-" => Some(None),
            _ => (text
                .parse()
                .ok()
                .filter(|&it: &u16| usize::from(it) < count))
            .map(Some),
        };
        let state = |text: &str| {
            let targets = text.strip_prefix("ok").unwrap_or(text).split('.');
            let targets: Vec<_> = targets.map(target).collect::<Option<_>>()?;
            (targets.len() == size.into()).then(|| State::new(text.starts_with("ok"), &targets))
        };
        let states = text.split('_').map(state).collect::<Option<_>>()?;
        Some(Self { size, states })
    }

    fn text(&self) -> String {
        let state = |state: &State| {
            let targets = (0..self.size.into()).map(|index| state.after(Digit::from_index(index)));
            let targets = Vec::from_iter(targets.map(|it| it.map_or("-".into(), |it| it.text())));
            format!(
                "{}{}",
                if state.accepts { "ok" } else { "" },
                targets.join(".")
            )
        };
        Vec::from_iter(self.states.iter().map(state)).join("_")
    }
}
