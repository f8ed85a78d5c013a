//! The classic solver: one puzzle at a time, in batches, on the portable path, and on the grids
//! that trip other solvers up.

mod support;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use pencilmark::sudoku::Candidates;
use pencilmark::{Grid, Solver, seeded};

fn proper_puzzles(criterion: &mut Criterion) {
    for (name, puzzles) in support::classic_sets() {
        let mut group = criterion.benchmark_group(format!("solve/{name}"));
        group.sample_size(10);
        group.throughput(Throughput::Elements(puzzles.len() as u64));
        support::bench_solver_paths(&mut group, &puzzles);
        group.finish();
    }
}

/// Each grid is timed as it stands and in 100 disguises, as a solver may be lucky with one.
fn awkward_grids(criterion: &mut Criterion) {
    let (solver, mut rng) = (Solver::new(), seeded(1));
    let empty = Grid::default();
    let mut grids = vec![
        ("full".to_owned(), solver.solve(&empty).unwrap()),
        ("empty".to_owned(), empty),
    ];
    let public = support::public_set("awkward.txt").unwrap_or_default();
    grids.extend(
        (1..)
            .zip(public)
            .map(|(line, grid)| (format!("line {line}"), grid)),
    );

    for (name, grid) in grids {
        let mut group = criterion.benchmark_group(format!("awkward/{name}"));
        group.sample_size(10);
        group.bench_function("as given", |b| {
            b.iter(|| solver.solve_unique(black_box(&grid)));
        });
        let disguises: Vec<_> = (0..100)
            .map(|_| grid.random_equivalent(&mut rng).unwrap())
            .collect();
        group.throughput(Throughput::Elements(disguises.len() as u64));
        group.bench_function("shuffled", |b| {
            b.iter(|| support::run_on_each(&disguises, |grid| solver.solve_unique(grid)));
        });
        group.finish();
    }
}

fn hard_marks(criterion: &mut Criterion) {
    let Some(text) = support::public_text("hard-marks.txt") else {
        return;
    };
    let boards = Vec::from_iter(text.lines().map(|line| line.parse::<Candidates>().unwrap()));
    let mut group = criterion.benchmark_group("solve/hard-marks");
    group.sample_size(10);
    for (name, threads) in [("single", 1), ("two threads", 2)] {
        let solver = Solver::new().threads(threads);
        group.bench_function(name, |b| {
            b.iter(|| support::run_on_each(&boards, |it| solver.solve_unique(it).unwrap()));
        });
    }
    group.finish();
}

fn counting(criterion: &mut Criterion) {
    const SOLUTIONS: u64 = 100_000;
    let mut group = criterion.benchmark_group("count");
    group.throughput(Throughput::Elements(SOLUTIONS));
    group.bench_function("empty grid", |b| {
        b.iter(|| Solver::new().count(black_box(&Grid::default()), SOLUTIONS));
    });
    group.finish();
}

criterion_group!(benches, proper_puzzles, awkward_grids, hard_marks, counting);
criterion_main!(benches);
