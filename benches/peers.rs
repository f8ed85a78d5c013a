//! This crate beside the `sudoku` crate. That one is AGPL, so it is built only on request:
//!
//! ```sh
//! RUSTFLAGS="--cfg peers" cargo bench --bench peers
//! ```

#[cfg(peers)]
mod support;

#[cfg(peers)]
mod side_by_side {
    use criterion::{Criterion, Throughput};
    use pencilmark::{Generator, Grid, seeded};
    use sudoku::Sudoku;

    use crate::support::{bench_solver_paths, classic_sets, run_on_each};

    fn for_peer(puzzles: &[Grid]) -> Vec<Sudoku> {
        let convert = |puzzle: &Grid| Sudoku::from_bytes_slice(puzzle.values()).unwrap();
        puzzles.iter().map(convert).collect()
    }

    pub fn solving(criterion: &mut Criterion) {
        for (name, puzzles) in classic_sets() {
            let theirs = for_peer(&puzzles);
            let mut group = criterion.benchmark_group(format!("solve/{name}"));
            group.sample_size(10);
            group.throughput(Throughput::Elements(puzzles.len() as u64));
            bench_solver_paths(&mut group, &puzzles);
            group.bench_function("sudoku crate", |b| {
                b.iter(|| run_on_each(&theirs, |puzzle| puzzle.solution()));
            });
            group.finish();
        }
    }

    pub fn generating(criterion: &mut Criterion) {
        let (generator, mut rng) = (Generator::new(), seeded(1));
        let mut group = criterion.benchmark_group("full grid");
        group.bench_function("pencilmark", |b| b.iter(|| generator.full_grid(&mut rng)));
        group.bench_function("sudoku crate", |b| b.iter(Sudoku::generate_solved));
        group.finish();

        let mut group = criterion.benchmark_group("minimal puzzle");
        group.bench_function("pencilmark", |b| b.iter(|| generator.generate(&mut rng)));
        group.bench_function("sudoku crate", |b| {
            b.iter(|| Sudoku::generate_with_symmetry(sudoku::Symmetry::None));
        });
        group.finish();
    }

    pub fn canonical_forms(criterion: &mut Criterion) {
        let puzzles = crate::support::minimal_puzzles(1000);
        let theirs = for_peer(&puzzles);
        let mut group = criterion.benchmark_group("canonical form");
        group.sample_size(10);
        group.throughput(Throughput::Elements(puzzles.len() as u64));
        group.bench_function("pencilmark", |b| {
            b.iter(|| run_on_each(&puzzles, Grid::canonical));
        });
        group.bench_function("sudoku crate", |b| {
            b.iter(|| run_on_each(&theirs, Sudoku::canonicalized));
        });
        group.finish();
    }
}

#[cfg(peers)]
fn main() {
    let mut criterion = criterion::Criterion::default().configure_from_args();
    side_by_side::solving(&mut criterion);
    side_by_side::generating(&mut criterion);
    side_by_side::canonical_forms(&mut criterion);
    criterion.final_summary();
}

#[cfg(not(peers))]
fn main() {
    eprintln!(r#"The peer is built only by: RUSTFLAGS="--cfg peers" cargo bench --bench peers"#);
}
