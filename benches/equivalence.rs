//! Canonical forms and random equivalents.

mod support;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use pencilmark::{Generator, Grid, seeded};

const GRIDS: usize = 500;

fn sets() -> Vec<(&'static str, Vec<Grid>)> {
    let nth = |index| Generator::new().generate_nth(1, index as u64).unwrap();
    let puzzles = (0..GRIDS).map(nth);
    let (minimal, full) = (puzzles.map(|it| (it.grid().clone(), it.solution().clone()))).unzip();
    let mut sets = vec![("minimal", minimal), ("full", full)];
    sets.extend(support::public_set("17-clue.txt").map(|set| ("17-clue", set[..GRIDS].to_vec())));
    sets
}

fn equivalence(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("equivalence");
    group.throughput(Throughput::Elements(GRIDS as u64));
    let rng = &mut seeded(1);
    for (name, grids) in sets() {
        let mut time = |job: &str, form: &mut dyn FnMut(&Grid) -> Grid| {
            group.bench_function(format!("{job}/{name}"), |bencher| {
                bencher.iter(|| grids.iter().for_each(|grid| drop(black_box(form(grid)))));
            });
        };
        time("canonical", &mut |grid| grid.canonical().unwrap());
        time("random", &mut |grid| grid.random_equivalent(rng).unwrap());
    }
}

criterion_group!(benches, equivalence);
criterion_main!(benches);
