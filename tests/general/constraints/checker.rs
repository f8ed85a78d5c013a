//! Each rule as its definition says it, for a full grid. It shares no code with the library.

use pencilmark::Grid;
use pencilmark::sudoku::{Cell, Constraint, Diagonal, Digit, Direction};

/// Whether `grid` meets `clue`. The negative rules and the fortress look at the `others`.
pub fn holds(clue: &Constraint, others: &[Constraint], grid: &Grid) -> bool {
    use Constraint::*;
    let (layout, size) = (grid.layout(), i32::from(grid.layout().size()));
    let at = |cell: Cell| i32::from(grid.get(cell).unwrap().get());
    let along = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| at(cell)));
    let sum_of = |cells: &[Cell]| along(cells).iter().sum::<i32>();
    let each_step = |cells: &[Cell], rule: &dyn Fn(i32, i32) -> bool| {
        along(cells).windows(2).all(|it| rule(it[0], it[1]))
    };
    let differ = |cells: &[Cell]| each_pair(cells, |one, other| at(one) != at(other));
    let all = Vec::from_iter(layout.cells());
    let apart = |moves: &[[u8; 2]], rule: &dyn Fn(Cell, Cell) -> bool| {
        each_pair(&all, |one, other| {
            !moves.contains(&[
                one.row().abs_diff(other.row()),
                one.column().abs_diff(other.column()),
            ]) || rule(one, other)
        })
    };
    let sides = |rule: &dyn Fn(Cell, Cell) -> bool| apart(&[[0, 1], [1, 0]], rule);
    let has_dot = |one, other| {
        others.iter().any(|it| matches!(it, Difference { cells, .. } | Ratio { cells, .. } if cells.contains(&one) && cells.contains(&other)))
    };
    let is_ratio = |ratio: u8, one: Cell, other: Cell| {
        at(one).min(at(other)) * i32::from(ratio) == at(one).max(at(other))
    };
    let box_cells = |cell: Cell| {
        Vec::from_iter(
            all.iter()
                .copied()
                .filter(|&it| layout.box_of(it) == layout.box_of(cell)),
        )
    };
    let place_in_box = |cell: Cell| box_cells(cell).iter().position(|&it| it == cell).unwrap();
    let extreme = |cell: Cell, mark: fn(Cell) -> Constraint, sign: i32| {
        sides(&|one, other| {
            one != cell || others.contains(&mark(other)) || (at(one) - at(other)).signum() == sign
        })
    };
    let thirds = |cells: &[Cell], class: &dyn Fn(i32) -> i32| {
        let classes = Vec::from_iter(along(cells).into_iter().map(class));
        (0..classes.len())
            .all(|place| !classes[place.saturating_sub(2)..place].contains(&classes[place]))
    };
    let seen = |first: Cell, direction: Direction| along(&line_from(first, direction, size));
    match clue {
        OneDiagonal { diagonal } => {
            differ(&Vec::from_iter((0..size as u8).map(|row| match diagonal {
                Diagonal::Falling => Cell::new(row, row),
                Diagonal::Rising => Cell::new(row, size as u8 - 1 - row),
            })))
        }
        AntiKnight => apart(&[[1, 2], [2, 1]], &|one, other| at(one) != at(other)),
        AntiKing => apart(&[[1, 1]], &|one, other| at(one) != at(other)),
        Disjoint => each_pair(&all, |one, other| {
            at(one) != at(other) || place_in_box(one) != place_in_box(other)
        }),
        NonConsecutive => {
            sides(&|one, other| (at(one) - at(other)).abs() != 1 || has_dot(one, other))
        }
        NegativeRatio => {
            let mut ratios = Vec::from_iter(others.iter().filter_map(|it| match it {
                Ratio { ratio, .. } => Some(*ratio),
                _ => None,
            }));
            ratios.extend(ratios.is_empty().then_some(2));
            sides(&|one, other| {
                !ratios.iter().any(|&ratio| is_ratio(ratio, one, other)) || has_dot(one, other)
            })
        }
        NegativeXv => sides(&|one, other| {
            ![5, 10].contains(&(at(one) + at(other))) || others.iter().any(|it| matches!(it, Xv { cells, .. } if cells.contains(&one) && cells.contains(&other)))
        }),
        ExtraRegion { cells } => differ(cells),
        ExtraCage { sum, cells } => {
            differ(cells) && sum.is_none_or(|sum| sum_of(cells) == i32::from(sum))
        }
        Clones { cells, copy } => along(cells) == along(copy),
        Odd { cell } => at(*cell) % 2 == 1,
        Even { cell } => at(*cell) % 2 == 0,
        GivenMarks { digits, cell } => digits.contains(grid.get(*cell).unwrap()),
        Minimum { cell } => extreme(*cell, |cell| Minimum { cell }, -1),
        Maximum { cell } => extreme(*cell, |cell| Maximum { cell }, 1),
        RowIndexer { cell } => {
            at(Cell::new(at(*cell) as u8 - 1, cell.column())) == i32::from(cell.row() + 1)
        }
        ColumnIndexer { cell } => {
            at(Cell::new(cell.row(), at(*cell) as u8 - 1)) == i32::from(cell.column() + 1)
        }
        BoxIndexer { cell } => {
            at(box_cells(*cell)[at(*cell) as usize - 1]) == place_in_box(*cell) as i32 + 1
        }
        Thermometer { cells } => each_step(cells, &|one, next| one < next),
        SlowThermometer { cells } => each_step(cells, &|one, next| one <= next),
        Palindrome { cells } => along(cells).iter().eq(along(cells).iter().rev()),
        Renban { cells } => {
            differ(cells) && each_pair(cells, |one, other| at(one) - at(other) < cells.len() as i32)
        }
        Nabner { cells } => each_pair(cells, |one, other| (at(one) - at(other)).abs() > 1),
        Whispers { gap, cells } => {
            each_step(cells, &|one, next| (one - next).abs() >= i32::from(*gap))
        }
        RegionSum { cells } => are_equal(
            cells
                .chunk_by(|&one, &next| layout.box_of(one) == layout.box_of(next))
                .map(sum_of),
        ),
        Entropic { cells } => {
            let third = (f64::from(size) / 3.0).round() as i32;
            thirds(cells, &|digit| {
                i32::from(digit > size - third) - i32::from(digit <= third)
            })
        }
        Modular { cells } => thirds(cells, &|digit| digit % 3),
        Zipper { cells } => {
            let places = (0..cells.len().div_ceil(2)).map(|place| [place, cells.len() - 1 - place]);
            are_equal(places.map(|[one, other]| {
                at(cells[one]) + if one == other { 0 } else { at(cells[other]) }
            }))
        }
        Between { cells } => {
            let [first, last] = [at(cells[0]), at(cells[cells.len() - 1])];
            along(&cells[1..cells.len() - 1])
                .iter()
                .all(|digit| (digit - first) * (last - digit) > 0)
        }
        DoubleArrow { cells } => sum_of(cells) == 2 * sum_of(&cells[1..cells.len() - 1]),
        Arrow { bulb, shaft } => {
            along(bulb)
                .iter()
                .fold(0, |number, digit| number * 10 + digit)
                == sum_of(shaft)
        }
        Difference { difference, cells } => each_step(cells, &|one, other| {
            (one - other).abs() == i32::from(*difference)
        }),
        Ratio { ratio, cells } => is_ratio(*ratio, cells[0], cells[1]),
        Xv { sum, cells } => sum_of(cells) == i32::from(*sum),
        GreaterThan { cells } => at(cells[0]) > at(cells[1]),
        Quadruple { digits, first } => {
            let square = [0, 1, 2, 3].map(|it| {
                grid.get(Cell::new(first.row() + it / 2, first.column() + it % 2))
                    .unwrap()
            });
            let count = |digits: &[Digit], digit| digits.iter().filter(|&it| it == digit).count();
            digits
                .iter()
                .all(|digit| count(&square, digit) >= count(digits, digit))
        }
        LittleKiller {
            sum,
            first,
            direction,
        } => seen(*first, *direction).iter().sum::<i32>() == i32::from(*sum),
        Sandwich {
            sum,
            first,
            direction,
        } => {
            let digits = seen(*first, *direction);
            let filling = digits
                .split(|&digit| digit == 1 || digit == size)
                .nth(1)
                .unwrap();
            filling.iter().sum::<i32>() == i32::from(*sum)
        }
        XSum {
            sum,
            first,
            direction,
        } => {
            seen(*first, *direction)[..at(*first) as usize]
                .iter()
                .sum::<i32>()
                == i32::from(*sum)
        }
        Skyscraper {
            count,
            first,
            direction,
        } => {
            let digits = seen(*first, *direction);
            let is_record = |&place: &usize| digits[..place].iter().all(|&it| it < digits[place]);
            (0..digits.len()).filter(is_record).count() == usize::from(*count)
        }
        CustomPairs { table, cells } => cells
            .windows(2)
            .all(|it| table.allows(grid.get(it[0]).unwrap(), grid.get(it[1]).unwrap())),
        CustomSum { least, most, terms } => (*least..=*most).contains(
            &terms
                .iter()
                .map(|&(weight, cell)| i32::from(weight) * at(cell))
                .sum(),
        ),
        // The only one that these tests make.
        CustomAutomaton { cells, .. } => sum_of(cells) % 3 == 0,
        other => panic!("{other} has no naive check"),
    }
}

fn each_pair(cells: &[Cell], rule: impl Fn(Cell, Cell) -> bool) -> bool {
    cells
        .iter()
        .all(|&one| cells.iter().all(|&other| one == other || rule(one, other)))
}

fn are_equal(mut sums: impl Iterator<Item = i32>) -> bool {
    let first = sums.next();
    sums.all(|sum| Some(sum) == first)
}

pub fn line_from(first: Cell, direction: Direction, size: i32) -> Vec<Cell> {
    let name = direction.to_string();
    let step = |more, less| i32::from(name.contains(more)) - i32::from(name.contains(less));
    let places = (0..size).map(|it| {
        [
            i32::from(first.row()) + it * step("down", "up"),
            i32::from(first.column()) + it * step("right", "left"),
        ]
    });
    let inside = places.filter(|place| place.iter().all(|it| (0..size).contains(it)));
    inside
        .map(|[row, column]| Cell::new(row as u8, column as u8))
        .collect()
}
