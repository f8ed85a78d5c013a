//! Rating, and the time that a player waits for a hint.

mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use pencilmark::sudoku::{Candidates, Difficulty, Tutor};
use pencilmark::{Generator, Grid};

fn random_puzzles(count: u64) -> Vec<Grid> {
    let puzzle = |index| Generator::new().generate_nth(1, index).unwrap();
    (0..count)
        .map(|index| puzzle(index).grid().clone())
        .collect()
}

fn rate(criterion: &mut Criterion) {
    let mut sets = vec![("random", random_puzzles(2_000))];
    for (name, count) in [
        ("minimal", 10_000),
        ("top1465", 1_465),
        ("hardest-11plus", 4),
    ] {
        let puzzles = support::public_set(&format!("{name}.txt"));
        sets.extend(puzzles.map(|puzzles| (name, puzzles[..count].to_vec())));
    }
    let mut group = criterion.benchmark_group("rate");
    group.sample_size(10);
    for (name, puzzles) in sets {
        group.throughput(Throughput::Elements(puzzles.len() as u64));
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                for puzzle in &puzzles {
                    black_box(Tutor::new().rate(puzzle).unwrap());
                }
            });
        });
    }
}

/// Every board on the way to the solution.
fn boards_in_play(puzzle: &Grid) -> Vec<Candidates> {
    let mut steps = Tutor::new().explain(puzzle).unwrap();
    std::iter::from_fn(|| Some(steps.candidates()).filter(|_| steps.next().is_some())).collect()
}

fn worded_hint(board: &Candidates) -> String {
    Tutor::new().hint(board).unwrap().to_string()
}

/// The best of three tries leaves out the pauses that other programs cause.
fn rough_time(board: &Candidates) -> Option<Duration> {
    let time = |_| {
        let start = Instant::now();
        black_box(worded_hint(board));
        start.elapsed()
    };
    (0..3).map(time).min()
}

/// Times the hints at three ranks among all those of Expert puzzles, where hints are slowest short
/// of Extreme.
fn hint(criterion: &mut Criterion) {
    let is_expert = |it: &&Grid| Tutor::new().rate(it).unwrap().difficulty() == Difficulty::Expert;
    let puzzles = random_puzzles(1_000);
    let experts = puzzles.iter().filter(is_expert);
    let mut boards: Vec<_> = experts.flat_map(boards_in_play).collect();
    boards.sort_by_cached_key(rough_time);
    let mut group = criterion.benchmark_group("hint");
    for (name, percent) in [("median", 50), ("99th-percentile", 99), ("slowest", 100)] {
        let board = &boards[(boards.len() - 1) * percent / 100];
        group.bench_function(name, |bencher| bencher.iter(|| worded_hint(board)));
    }
}

criterion_group!(benches, rate, hint);
criterion_main!(benches);
