//! Making puzzles: with no option, for each difficulty, for targets that are rare, and of each modern variant.

use criterion::{Criterion, criterion_group, criterion_main};
use pencilmark::sudoku::{Difficulty, Pattern, Rating, Symmetry, Technique, Variant};
use pencilmark::{Generator, seeded};

/// Each round makes the next puzzle of a seed, so that the time is a mean over many.
fn time(
    criterion: &mut Criterion,
    kind: &str,
    cases: impl IntoIterator<Item = (String, Generator)>,
) {
    let mut group = criterion.benchmark_group(format!("generate/{kind}"));
    group.sample_size(10);
    for (name, generator) in cases {
        let mut rng = seeded(1);
        group.bench_function(name, |b| b.iter(|| generator.generate(&mut rng).unwrap()));
    }
    group.finish();
}

fn plain(criterion: &mut Criterion) {
    let (generator, mut rng) = (Generator::new(), seeded(1));
    criterion.bench_function("generate/full grid", |b| {
        b.iter(|| generator.full_grid(&mut rng).unwrap());
    });
    time(criterion, "plain", [("minimal".into(), generator)]);
}

fn difficulties(criterion: &mut Criterion) {
    for symmetry in [Symmetry::None, Symmetry::HalfTurn] {
        let generator = |difficulty| Generator::new().symmetry(symmetry).difficulty(difficulty);
        let cases = Difficulty::ALL
            .iter()
            .map(|&it| (it.to_string(), generator(it)));
        time(criterion, &format!("symmetry {symmetry}"), cases);
    }
}

fn rare_targets(criterion: &mut Criterion) {
    let new = Generator::new;
    let shape = Pattern::from(new().generate_nth(1, 0).unwrap().grid());
    let cases = [
        ("20 givens", new().givens(..=20)),
        ("swordfish", new().technique(Technique::Swordfish)),
        ("from 9.0", new().rating(Rating::from_tenths(90)..)),
        ("pattern", new().pattern(shape)),
    ];
    time(criterion, "rare", cases.map(|(name, it)| (name.into(), it)));
}

fn modern_variants(criterion: &mut Criterion) {
    let variants = Variant::ALL.iter().filter(|&&it| it > Variant::Killer);
    let medium = Generator::new().difficulty(Difficulty::Medium);
    let cases = variants.map(|&it| (it.to_string(), medium.clone().variant(it)));
    time(criterion, "modern", cases);
}

criterion_group!(benches, plain, difficulties, rare_targets, modern_variants);
criterion_main!(benches);
