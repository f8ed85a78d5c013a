//! What each seed gives, which is promised for good. If one of these fails, mend the code and not
//! the test.

use pencilmark::sudoku::{Difficulty, Rating, Symmetry, Technique, TechniqueSet, Variant};
use pencilmark::{Generator, seeded};

use crate::check::HEART;
use crate::support::FIRST_VARIANTS;

/// The FNV-1a hash of the first three puzzles of seed 7, as lines.
fn digest(generator: &Generator) -> u32 {
    let line = |index| format!("{}\n", generator.generate_nth(7, index).unwrap());
    let text: String = (0..3).map(line).collect();
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811C_9DC5, mix)
}

#[track_caller]
fn assert_pinned(generators: impl IntoIterator<Item = Generator>, pins: &str) {
    let digests = generators
        .into_iter()
        .map(|it| format!("{:08x}", digest(&it)));
    assert_eq!(digests.collect::<Vec<_>>().join(" "), pins);
}

fn each_difficulty(generator: Generator) -> impl Iterator<Item = Generator> {
    (Difficulty::ALL.iter()).map(move |&it| generator.clone().difficulty(it))
}

#[test]
fn a_full_grid() {
    let grid = Generator::new().full_grid(&mut seeded(7)).unwrap();
    assert_eq!(
        grid.to_string(),
        "318547269679832415245196738736485192924613587851279643587961324462358971193724856"
    );
}

#[test]
fn a_plain_puzzle() {
    let puzzle = Generator::new().generate(&mut seeded(7)).unwrap();
    assert_eq!(
        puzzle.to_string(),
        "....472.9.....2.1...5...7..736.......2.......8.12.9......96..2..6.3.8..1.93....5."
    );
}

#[test]
fn difficulties() {
    assert_pinned(
        each_difficulty(Generator::new()),
        "51c30064 b84eba7e 6d489478 87264914 36ab80d3",
    );
}

#[test]
fn symmetries() {
    let generators = Symmetry::ALL
        .iter()
        .map(|&it| Generator::new().symmetry(it));
    assert_pinned(
        generators,
        "11c0741d 9cb5eec1 bbd65d48 ea4b3e66 ddec3865 98542652 c3b7595a 3e1867c5 af4f492e eff444ab",
    );
}

#[test]
fn newspaper_puzzles() {
    let generator = Generator::new().symmetry(Symmetry::HalfTurn);
    assert_pinned(
        each_difficulty(generator),
        "374bd229 7ee5730e 17d4f0f4 3630edbe 70faf6f9",
    );
}

#[test]
fn small_sizes() {
    let sizes = [4, 6, 8, 10, 12, 14, 15, 16];
    assert_pinned(
        sizes.map(|size| Generator::new().size(size)),
        "775f9d31 170e5628 dd990392 58770a86 eed9dd2c e1bc7b9c de139f9b ff5bbd1a",
    );
}

#[test]
fn large_sizes() {
    let sizes = [18, 20, 21, 22, 24, 25];
    assert_pinned(
        sizes.map(|size| Generator::new().size(size)),
        "6164cd36 e333d9ef 5ed8ed1c acd56c36 1ec0aef2 ad972042",
    );
}

#[test]
fn difficulties_of_a_large_size() {
    assert_pinned(
        each_difficulty(Generator::new().size(12)),
        "353121fb ca8b2c9f 00c5cad6 d442d8b0 0b97c11a",
    );
}

#[test]
fn variants() {
    let variants = FIRST_VARIANTS
        .iter()
        .map(|&it| Generator::new().variant(it));
    let both = variants.flat_map(|it| [it.clone(), it.difficulty(Difficulty::Medium)]);
    assert_pinned(
        both,
        "87b1a278 becc9390 82bcdeee b6802ce4 4a4a9ef4 c91f1805 c8013841 d7359071",
    );
}

#[test]
fn modern_variants() {
    let variants = Variant::ALL.iter().filter(|&&it| it > Variant::Killer);
    assert_pinned(
        variants.map(|&it| Generator::new().variant(it).difficulty(Difficulty::Medium)),
        "ce6ce2bb 73f79067 010b411f 8c702734 47d74076 a291e3b0 11664270 6552d3b5 0d4a3751 dfcaa72e 3057fc4d a8d5c3b8 78d6d85a e3ea97b7 b7deec49 faba09b4 cb78e560 4c94773d 2ab95881 5358d7e5",
    );
}

#[test]
fn modern_variants_with_other_options() {
    let thermo = Generator::new().variant(Variant::Thermo);
    let generators = [
        thermo.clone().difficulty(Difficulty::Easy),
        thermo.clone().difficulty(Difficulty::Hard),
        thermo.clone().symmetry(Symmetry::HalfTurn),
        thermo
            .clone()
            .variant(Variant::Killer)
            .variant(Variant::Kropki),
        (thermo.size(6).variant(Variant::Jigsaw)).variant(Variant::AntiKing),
    ];
    assert_pinned(generators, "90857180 c0caf470 119a0f8a c12bf2ea 199dd501");
}

#[test]
fn small_variants() {
    let jigsaw = Generator::new().variant(Variant::Jigsaw);
    let killer = Generator::new().variant(Variant::Killer).size(6);
    let generators = [
        jigsaw.clone().size(5),
        jigsaw.size(7).variant(Variant::X),
        killer.clone().difficulty(Difficulty::Easy),
        killer.difficulty(Difficulty::Hard),
    ];
    assert_pinned(generators, "0d5adcf0 88feb929 6e911030 cc415d1d");
}

#[test]
fn other_options() {
    let new = Generator::new;
    let generators = [
        new().rating(Rating::from_tenths(85)..),
        new().technique(Technique::XWing),
        new().solvable_with([Technique::NakedSingle]),
        new().givens(..=21),
        new().givens(28..).minimal(true),
        new().givens(45..).difficulty(Difficulty::Hard),
        new().solution(new().full_grid(&mut seeded(1)).unwrap()),
        new().pattern(HEART.parse().unwrap()),
    ];
    assert_pinned(
        generators,
        "6b3872b2 7cc133a3 4115759c da95712d 7e3059f4 c518cf74 c2e0e858 f280f5a8",
    );
}

#[test]
fn killers() {
    let killer = Generator::new().variant(Variant::Killer);
    let others = [
        killer.clone().givens(6..).difficulty(Difficulty::Medium),
        killer.clone().size(12).difficulty(Difficulty::Medium),
        killer.clone().rating(..=Rating::from_tenths(23)),
        killer.clone().size(6).variant(Variant::Jigsaw),
    ];
    let up_to_expert = each_difficulty(killer).take(4);
    assert_pinned(
        up_to_expert.chain(others),
        "f417f480 d7359071 8a2ab9d0 ff880efe 7b3caba0 d1a9a322 edb53231 10540cbd",
    );
}

#[test]
fn hard_variants() {
    let variants = [Variant::X, Variant::Windoku, Variant::Jigsaw];
    let hard = Generator::new().difficulty(Difficulty::Hard);
    assert_pinned(
        variants.map(|it| hard.clone().variant(it)),
        "6772f4f2 76a1eea6 e7dcede2",
    );
}

#[test]
fn the_modern_ladder() {
    let modern = Generator::new().solvable_with(TechniqueSet::MODERN);
    let techniques = [Technique::EmptyRectangle, Technique::AlsXz];
    assert_pinned(
        each_difficulty(modern).chain(techniques.map(|it| Generator::new().technique(it))),
        "6479b299 10f9f324 8a2ba13f 66adcfd1 8f1571ff a63ccf3f 4b7035b9",
    );
}
