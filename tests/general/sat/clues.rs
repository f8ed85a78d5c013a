//! The clues that the generator places, as clauses. Each is written from its definition, and owes
//! nothing to the library's primitives.

use std::collections::BTreeMap;

use batsat::Lit;
use pencilmark::sudoku::{Cell, Constraint, Layout};

use super::Formula;
use crate::constraints::checker::line_from;

/// What is remembered of the digits that have been read along a clue.
type State = [i32; 4];

/// The state after a place and its digit.
type Next<'a> = &'a dyn Fn(State, usize, i32) -> State;

impl Formula {
    pub fn clue(&mut self, clue: &Constraint, layout: &Layout) {
        use Constraint::*;
        let size = i32::from(layout.size());
        let apart = |one: Cell, other: Cell| {
            let mut steps = [
                one.row().abs_diff(other.row()),
                one.column().abs_diff(other.column()),
            ];
            steps.sort_unstable();
            steps
        };
        let place_in_box = |cell: Cell| {
            let shape = layout.box_shape().unwrap();
            (cell.row() % shape.height, cell.column() % shape.width)
        };
        let all = Vec::from_iter(layout.cells());
        match clue {
            AntiKnight => self.each_pair(&all, |a, b| apart(a, b) == [1, 2], |x, y| x != y),
            AntiKing => self.each_pair(&all, |a, b| apart(a, b) == [1, 1], |x, y| x != y),
            Disjoint => self.each_pair(
                &all,
                |a, b| place_in_box(a) == place_in_box(b),
                |x, y| x != y,
            ),
            NonConsecutive => self.each_pair(
                &all,
                |a, b| apart(a, b) == [0, 1],
                |x, y| (x - y).abs() != 1,
            ),
            Odd { cell } => self.pair([*cell; 2], |x, _| x % 2 == 1),
            Even { cell } => self.pair([*cell; 2], |x, _| x % 2 == 0),
            Difference { difference, cells } => {
                self.pair(*cells, |x, y| (x - y).abs() == i32::from(*difference))
            }
            Ratio { ratio, cells } => {
                self.pair(*cells, |x, y| x.min(y) * i32::from(*ratio) == x.max(y))
            }
            Xv { sum, cells } => self.pair(*cells, |x, y| x + y == i32::from(*sum)),
            GreaterThan { cells } => self.pair(*cells, |x, y| x > y),
            Thermometer { cells } => self.each_step(cells, |x, y| x < y),
            Whispers { gap, cells } => {
                self.each_step(cells, |x, y| (x - y).abs() >= i32::from(*gap))
            }
            Renban { cells } => self.each_pair(
                cells,
                |_, _| true,
                |x, y| (1..cells.len() as i32).contains(&(x - y).abs()),
            ),
            Palindrome { cells } => (cells.iter().zip(cells.iter().rev()))
                .for_each(|(&a, &b)| self.pair([a, b], |x, y| x == y)),
            Between { cells } => {
                for &inner in &cells[1..cells.len() - 1] {
                    let keep = |mut seen: State, place: usize, digit| {
                        seen[place] = digit;
                        seen
                    };
                    let ends = [cells[0], inner, cells[cells.len() - 1]];
                    self.along(&ends, &keep, |[x, y, z, _]| (y - x) * (z - y) > 0);
                }
            }
            Arrow { bulb, shaft } => {
                assert_eq!(bulb.len(), 1, "the generator draws no pills");
                self.balance(bulb, shaft, 0);
            }
            RegionSum { cells } => {
                let stretches =
                    Vec::from_iter(cells.chunk_by(|&a, &b| layout.box_of(a) == layout.box_of(b)));
                stretches
                    .windows(2)
                    .for_each(|it| self.balance(it[0], it[1], 0));
            }
            Quadruple { digits, first } => {
                let square =
                    [0, 1, 2, 3].map(|it| Cell::new(first.row() + it / 2, first.column() + it % 2));
                for wanted in digits {
                    let count = |[count, ..]: State, _, digit| {
                        [count + i32::from(digit == i32::from(wanted.get())), 0, 0, 0]
                    };
                    let listed = digits.iter().filter(|&it| it == wanted).count() as i32;
                    self.along(&square, &count, |[count, ..]| count >= listed);
                }
            }
            &LittleKiller {
                sum,
                first,
                direction,
            } => self.balance(&line_from(first, direction, size), &[], sum.into()),
            &Sandwich {
                sum,
                first,
                direction,
            } => {
                let next = |[crusts, total, ..]: State, _, digit| match digit == 1 || digit == size
                {
                    true => [crusts + 1, total, 0, 0],
                    false => [crusts, total + digit * i32::from(crusts == 1), 0, 0],
                };
                self.along(&line_from(first, direction, size), &next, |end| {
                    end == [2, sum.into(), 0, 0]
                });
            }
            &XSum {
                sum,
                first,
                direction,
            } => {
                let next = |[count, total, ..]: State, place, digit| {
                    let count = if place == 0 { digit } else { count };
                    [
                        count,
                        total + digit * i32::from((place as i32) < count),
                        0,
                        0,
                    ]
                };
                self.along(&line_from(first, direction, size), &next, |end| {
                    end[1] == i32::from(sum)
                });
            }
            &Skyscraper {
                count,
                first,
                direction,
            } => {
                let next = |[seen, top, ..]: State, _, digit: i32| {
                    [seen + i32::from(digit > top), top.max(digit), 0, 0]
                };
                self.along(&line_from(first, direction, size), &next, |end| {
                    end == [count.into(), size, 0, 0]
                });
            }
            other => panic!("{other} has no clauses"),
        }
    }

    /// Each digit, and whether `cell` holds it.
    fn options(&self, cell: Cell) -> Vec<(i32, Lit)> {
        let size = self.holds[0].len();
        let holds = &self.holds[usize::from(cell.row()) * size + usize::from(cell.column())];
        (1..).zip(holds.iter().copied()).collect()
    }

    /// Each digit of either cell needs a partner in the other.
    fn pair(&mut self, cells: [Cell; 2], allows: impl Fn(i32, i32) -> bool) {
        let [firsts, seconds] = cells.map(|cell| self.options(cell));
        for &(x, held) in &firsts {
            let partners = seconds.iter().filter(|it| allows(x, it.0)).map(|it| it.1);
            self.any(partners.chain([!held]).collect());
        }
        for &(y, held) in &seconds {
            let partners = firsts.iter().filter(|it| allows(it.0, y)).map(|it| it.1);
            self.any(partners.chain([!held]).collect());
        }
    }

    fn each_step(&mut self, cells: &[Cell], allows: impl Fn(i32, i32) -> bool) {
        cells
            .windows(2)
            .for_each(|it| self.pair([it[0], it[1]], &allows));
    }

    fn each_pair(
        &mut self,
        cells: &[Cell],
        are_tied: impl Fn(Cell, Cell) -> bool,
        allows: impl Fn(i32, i32) -> bool,
    ) {
        for (place, &one) in cells.iter().enumerate() {
            for &other in cells[..place].iter().filter(|&&it| are_tied(one, it)) {
                self.pair([one, other], &allows);
            }
        }
    }

    /// The sum of `added`, less that of `taken`, is `total`.
    fn balance(&mut self, added: &[Cell], taken: &[Cell], total: i32) {
        let next = |[sum, ..]: State, place, digit| {
            [
                if place < added.len() {
                    sum + digit
                } else {
                    sum - digit
                },
                0,
                0,
                0,
            ]
        };
        self.along(&[added, taken].concat(), &next, |end| end[0] == total);
    }

    /// The digits of `cells` lead from a state of zeros to one that is accepted. A variable stands for
    /// each state that can still get there.
    fn along(&mut self, cells: &[Cell], next: Next<'_>, accepts: impl Fn(State) -> bool) {
        let mut layers = vec![vec![State::default()]];
        for (place, &cell) in cells.iter().enumerate() {
            let options = self.options(cell);
            let after = |&state| options.iter().map(move |it| next(state, place, it.0));
            let mut layer = Vec::from_iter(layers[place].iter().flat_map(after));
            layer.sort_unstable();
            layer.dedup();
            layers.push(layer);
        }
        let accepted = layers[cells.len()].iter().filter(|&&it| accepts(it));
        let mut later = BTreeMap::from_iter(accepted.map(|&it| (it, self.fresh())));
        for (place, &cell) in cells.iter().enumerate().rev() {
            let (options, mut here) = (self.options(cell), BTreeMap::new());
            for &state in &layers[place] {
                let step = |&(digit, held): &(i32, Lit)| {
                    Some((held, *later.get(&next(state, place, digit))?))
                };
                let steps = Vec::from_iter(options.iter().filter_map(step));
                if !steps.is_empty() {
                    let is_here = *here.entry(state).or_insert(self.fresh());
                    self.any(steps.iter().map(|it| it.0).chain([!is_here]).collect());
                    (steps.iter()).for_each(|&(held, then)| self.any(vec![!is_here, !held, then]));
                }
            }
            later = here;
        }
        self.any(later.into_values().collect());
    }
}
