//! Reading and writing, in time per puzzle.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use pencilmark::sudoku::Puzzle;
use pencilmark::sudoku::text::{self, Format, Writer};
use pencilmark::{Generator, Grid};

const COUNT: usize = 1000;

fn puzzles() -> Vec<Puzzle> {
    let mut rng = pencilmark::seeded(1);
    let puzzle = |_| Generator::new().generate(&mut rng).unwrap();
    (0..COUNT).map(puzzle).collect()
}

fn written(format: Format, puzzles: &[Puzzle]) -> String {
    let (mut writer, mut text) = (Writer::new(format), String::new());
    puzzles
        .iter()
        .for_each(|puzzle| writer.write(puzzle.grid(), &mut text));
    writer.finish(&mut text);
    text
}

/// A table like the Kaggle sets.
fn table(puzzles: &[Puzzle]) -> String {
    let row = |(p, id): (&Puzzle, u32)| format!("{id},{},{},24,2.5\n", p.grid(), p.solution());
    let rows: String = puzzles.iter().zip(1..).map(row).collect();
    format!("id,puzzle,solution,clues,difficulty\n{rows}")
}

fn reading(criterion: &mut Criterion) {
    let puzzles = puzzles();
    let mut group = criterion.benchmark_group("read");
    group.throughput(Throughput::Elements(COUNT as u64));
    let texts = Format::ALL
        .iter()
        .map(|&f| (f.name(), written(f, &puzzles)));
    for (name, text) in texts.chain([("table", table(&puzzles))]) {
        let count = || {
            text::read(black_box(&text))
                .flatten()
                .map(black_box)
                .count()
        };
        assert_eq!(count(), COUNT);
        group.bench_function(name, |bencher| bencher.iter(count));
    }
    let lines = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.grid().to_string()));
    let parse = |line: &String| drop(black_box(black_box(line).parse::<Grid>()));
    group.bench_function("parse", |bencher| {
        bencher.iter(|| lines.iter().for_each(parse))
    });
}

fn writing(criterion: &mut Criterion) {
    let puzzles = puzzles();
    let mut group = criterion.benchmark_group("write");
    group.throughput(Throughput::Elements(COUNT as u64));
    for &format in Format::ALL {
        group.bench_function(format.name(), |bencher| {
            bencher.iter(|| written(format, black_box(&puzzles)));
        });
    }
}

criterion_group!(benches, reading, writing);
criterion_main!(benches);
