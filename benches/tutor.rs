//! Rating, and the time that a player waits for a hint.

mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use pencilmark::sudoku::{Candidates, Difficulty, TechniqueSet, Tutor};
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

/// Every grid on the way to the solution. None remembers an elimination.
fn grids_in_play(puzzle: &Grid) -> Vec<Grid> {
    let mut grids: Vec<_> = (boards_in_play(puzzle).iter().map(|it| it.grid().clone())).collect();
    grids.dedup();
    grids
}

fn worded_next_digit(grid: &Grid) -> String {
    let steps = Tutor::new().next_digit(grid).unwrap();
    steps.iter().map(ToString::to_string).collect()
}

/// The best of three tries leaves out the pauses that other programs cause.
fn rough_time(answer: impl Fn() -> String) -> Option<Duration> {
    let time = |_| {
        let start = Instant::now();
        black_box(answer());
        start.elapsed()
    };
    (0..3).map(time).min()
}

/// Times `answer` on the boards at three ranks.
fn by_rank<B>(criterion: &mut Criterion, name: &str, mut boards: Vec<B>, answer: fn(&B) -> String) {
    boards.sort_by_cached_key(|board| rough_time(|| answer(board)));
    let mut group = criterion.benchmark_group(name);
    for (name, percent) in [("median", 50), ("99th-percentile", 99), ("slowest", 100)] {
        let board = &boards[(boards.len() - 1) * percent / 100];
        group.bench_function(name, |bencher| bencher.iter(|| answer(board)));
    }
}

/// On Expert puzzles, where hints are slowest short of Extreme.
fn hints(criterion: &mut Criterion) {
    let mut experts = random_puzzles(1_000);
    experts.retain(|it| Tutor::new().rate(it).unwrap().difficulty() == Difficulty::Expert);
    let boards = experts.iter().flat_map(boards_in_play).collect();
    by_rank(criterion, "hint", boards, worded_hint);
    let grids = experts.iter().flat_map(grids_in_play).collect();
    by_rank(criterion, "next-digit", grids, worded_next_digit);
}

/// Whole explanations in words, on the modern ladder and on the standard one.
fn explain(criterion: &mut Criterion) {
    let generator = Generator::new().difficulty(Difficulty::Extreme);
    let puzzles = Vec::from_iter((0..20).map(|index| generator.generate_nth(99, index).unwrap()));
    let mut group = criterion.benchmark_group("explain-extreme");
    for (name, techniques) in [
        ("modern", TechniqueSet::MODERN),
        ("standard", TechniqueSet::STANDARD),
    ] {
        let explain = |puzzle| Tutor::new().techniques(techniques).explain(puzzle).unwrap();
        let steps = || puzzles.iter().flat_map(explain).flatten();
        group.bench_function(name, |bencher| {
            bencher.iter(|| steps().map(|it| it.to_string().len()).sum::<usize>())
        });
    }
}

criterion_group!(benches, rate, hints, explain);
criterion_main!(benches);
