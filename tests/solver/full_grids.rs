//! Random full grids show no bias.

use std::collections::HashSet;

use pencilmark::{Generator, Grid, seeded};

use crate::support::naive;

const SAMPLE: usize = 100_000;

fn sample() -> impl Iterator<Item = Grid> {
    let mut rng = seeded(1);
    (0..SAMPLE).map(move |_| Generator::new().full_grid(&mut rng).unwrap())
}

#[test]
fn full_grids_keep_the_rules() {
    let empty = Grid::default();
    let rules = naive::Rules::of(&empty);
    for grid in sample().take(2000) {
        assert!(rules.is_solution(empty.values(), grid.values()));
    }
}

#[test]
fn each_digit_is_equally_frequent_in_each_cell() {
    let mut counts = [[0u32; 9]; 81];
    for grid in sample() {
        for (counts, &value) in counts.iter_mut().zip(grid.values()) {
            counts[usize::from(value) - 1] += 1;
        }
    }
    let expected = SAMPLE as f64 / 9.0;
    let chi_squared = counts.map(|counts| {
        let terms = counts.map(|count| (f64::from(count) - expected).powi(2) / expected);
        terms.iter().sum::<f64>()
    });
    // With 8 degrees of freedom, chance takes a cell past this once in 100,000 times.
    assert!(chi_squared.iter().all(|&value| value < 37.3));
    let mean = chi_squared.iter().sum::<f64>() / 81.0;
    assert!((6.3..9.7).contains(&mean), "{mean}");
}

/// Renaming the digits at random would pass the test above, whatever the grids were. This one looks
/// at what no renaming changes: how often two cells that don't see each other are equal.
#[test]
fn cells_that_lie_alike_are_equal_equally_often() {
    let mut equal = [[0u32; 81]; 81];
    for grid in sample().take(SAMPLE / 5) {
        let values = grid.values();
        for (row, &one) in equal.iter_mut().zip(values) {
            for (count, &other) in row.iter_mut().zip(values) {
                *count += u32::from(one == other);
            }
        }
    }
    let place = |cell: usize| (cell / 9, cell % 9);
    for (one, other) in (0..81).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let ((row, column), (other_row, other_column)) = (place(one), place(other));
        let shared = [row / 3 == other_row / 3, column / 3 == other_column / 3];
        // A digit has 9 places in a box, and 6 if the box is in line with one that it is known in.
        let chance = match shared {
            _ if row == other_row || column == other_column => 0.0,
            [true, true] => 0.0,
            [false, false] => 1.0 / 9.0,
            _ => 1.0 / 6.0,
        };
        let share = f64::from(equal[one][other]) / (SAMPLE / 5) as f64;
        assert!((share - chance).abs() < 0.013, "{one}, {other}: {share}");
    }
}

/// There are 5,472,730,538 inequivalent grids (Russell and Jarvis, 2005), so among this many even a
/// perfect generator has 0.9 equivalent pairs on average, and more than 5 once in 2,700 samples.
#[test]
#[ignore = "takes seconds"]
fn no_more_grids_are_equivalent_than_chance_makes() {
    let forms: HashSet<_> = sample().map(|grid| grid.canonical().unwrap()).collect();
    println!("{} equivalent pairs", SAMPLE - forms.len());
    assert!(SAMPLE - forms.len() <= 5);
}
