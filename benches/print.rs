//! Benchmarks: a page in each format, and a whole book.

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use pencilmark::Generator;
use pencilmark::sudoku::print::{Answers, Sheet};

fn sheet(count: u64) -> Sheet {
    let puzzle = |index| Generator::new().generate(&mut pencilmark::seeded_stream(7, index));
    Sheet::new((0..count).map(|index| puzzle(index).unwrap())).title("Sudoku")
}

fn page(criterion: &mut Criterion) {
    let sheet = sheet(4);
    let mut group = criterion.benchmark_group("print/page of four");
    group.sample_size(20);
    group.bench_function("svg", |bencher| bencher.iter(|| sheet.to_svg().unwrap()));
    #[cfg(feature = "pdf")]
    group.bench_function("pdf", |bencher| bencher.iter(|| sheet.to_pdf().unwrap()));
    #[cfg(feature = "png")]
    group.bench_function("png", |bencher| {
        bencher.iter(|| sheet.to_png(Default::default()).unwrap());
    });
}

fn book(criterion: &mut Criterion) {
    let sheet = sheet(1000).answers(Answers::Back);
    let mut group = criterion.benchmark_group("print/book of a thousand");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("svg", |bencher| bencher.iter(|| sheet.to_svg().unwrap()));
    #[cfg(feature = "pdf")]
    group.bench_function("pdf", |bencher| bencher.iter(|| sheet.to_pdf().unwrap()));
}

criterion_group!(benches, page, book);
criterion_main!(benches);
