//! Solving and generating other sizes and variants.

mod support;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use pencilmark::sudoku::text::Entry;
use pencilmark::sudoku::{Difficulty, Layout, Tutor, Variant};
use pencilmark::{Budget, Generator, Grid, Solver};

/// One iteration takes this many puzzles, and the same ones every time.
const PUZZLES: u64 = 10;

fn kinds() -> [(&'static str, Generator); 8] {
    let sized = |size| Generator::new().size(size);
    [
        ("6x6", sized(6)),
        ("16x16", sized(16)),
        ("25x25", sized(25)),
        ("x", sized(9).variant(Variant::X)),
        ("windoku", sized(9).variant(Variant::Windoku)),
        ("jigsaw", sized(9).variant(Variant::Jigsaw)),
        ("killer", sized(9).variant(Variant::Killer)),
        ("16x16-killer", sized(16).variant(Variant::Killer)),
    ]
}

fn puzzles(generator: &Generator) -> Vec<Grid> {
    let nth = |index| generator.generate_nth(1, index).unwrap().grid().clone();
    (0..PUZZLES).map(nth).collect()
}

fn solve(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solve");
    group.throughput(Throughput::Elements(PUZZLES));
    let minimal = ("16x16-minimal", Generator::new().size(16).minimal(true));
    for (name, generator) in kinds().into_iter().chain([minimal]) {
        let (solver, puzzles) = (Solver::new(), puzzles(&generator));
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                for puzzle in &puzzles {
                    black_box(solver.solve_unique(puzzle).unwrap());
                }
            });
        });
    }
}

fn count(criterion: &mut Criterion) {
    let limit = 10_000;
    let empty = Grid::empty(Layout::sized(6).unwrap());
    let mut group = criterion.benchmark_group("count");
    group.throughput(Throughput::Elements(limit));
    group.bench_function("6x6", |bencher| {
        bencher.iter(|| Solver::new().count(black_box(&empty), limit).unwrap());
    });
}

fn generate(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("generate-medium");
    group.throughput(Throughput::Elements(PUZZLES));
    group.sample_size(10);
    for (name, generator) in kinds() {
        let generator = generator.difficulty(Difficulty::Medium);
        group.bench_function(name, |bencher| bencher.iter(|| puzzles(&generator)));
    }
}

/// The links of a group of the public set of variants.
fn public_links(name: &str) -> Option<Vec<String>> {
    let text = support::public_text("variants.tsv")?;
    let rows = text.lines().map(|line| Vec::from_iter(line.split('\t')));
    let link = |row: Vec<&str>| format!("https://f-puzzles.com/?load={}", row[6]);
    Some(rows.filter(|row| row[1] == name).map(link).collect())
}

/// From the link to the proof that there is no second solution, or to a million guesses.
fn public_variants(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("variants");
    group.sample_size(10);
    for name in ["everyday", "tarek", "hard", "mathemagic", "unfinished"] {
        let Some(links) = public_links(name) else {
            return;
        };
        let solver = match name {
            "unfinished" => Solver::new().budget(Budget::steps(1_000_000)),
            _ => Solver::new(),
        };
        let count = |link: &String| solver.count(&link.parse::<Entry>().unwrap(), 2);
        group.throughput(Throughput::Elements(links.len() as u64));
        group.bench_function(name, |b| b.iter(|| support::run_on_each(&links, count)));
    }
}

/// Without every fifth of its givens, of its cages and of its constraints.
fn draft_of(puzzle: &Grid) -> Grid {
    fn thinned<T: Clone>(clues: &[T]) -> Vec<T> {
        clues
            .chunks(5)
            .flat_map(|five| five.iter().take(4).cloned())
            .collect()
    }
    let layout = puzzle.layout();
    let caged = layout.with_cages(thinned(layout.cages())).unwrap();
    let mut draft = Grid::empty(
        caged
            .with_constraints(thinned(layout.constraints()))
            .unwrap(),
    );
    for (cell, digit) in thinned(&Vec::from_iter(puzzle.filled())) {
        draft.set(cell, Some(digit)).unwrap();
    }
    draft
}

fn true_candidates(criterion: &mut Criterion) {
    let Some(links) = public_links("everyday") else {
        return;
    };
    let draft = |link: &String| draft_of(link.parse::<Entry>().unwrap().grid());
    let drafts = Vec::from_iter(links.iter().map(draft));
    let mut group = criterion.benchmark_group("true-candidates");
    group.sample_size(10);
    group.throughput(Throughput::Elements(drafts.len() as u64));
    group.bench_function("everyday", |b| {
        b.iter(|| support::run_on_each(&drafts, |it| Solver::new().true_candidates(it)));
    });
}

/// The slowest things that are asked of a 9x9 killer.
fn hard_killers(criterion: &mut Criterion) {
    let killers = |difficulty| {
        Generator::new()
            .variant(Variant::Killer)
            .difficulty(difficulty)
    };
    let (expert, extreme) = (
        killers(Difficulty::Expert),
        puzzles(&killers(Difficulty::Extreme)),
    );
    let mut group = criterion.benchmark_group("killer");
    group.sample_size(10);
    group.throughput(Throughput::Elements(PUZZLES));
    group.bench_function("generate-expert", |b| b.iter(|| puzzles(&expert)));
    group.bench_function("rate-extreme", |b| {
        b.iter(|| support::run_on_each(&extreme, |it| Tutor::new().rate(it).unwrap()));
    });
}

criterion_group!(
    benches,
    solve,
    public_variants,
    true_candidates,
    count,
    generate,
    hard_killers
);
criterion_main!(benches);
