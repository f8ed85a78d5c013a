//! What each seed gives, which is promised for good. If one of these fails, mend the code and not
//! the test.

use pencilmark::sudoku::{Difficulty, Rating, Symmetry, Technique, Variant};
use pencilmark::{Generator, seeded};

use crate::check::HEART;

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
        "987d161c 3bd43a9d 4c8c23f7 3704c719 61c66a60",
    );
}

#[test]
fn symmetries() {
    let generators = Symmetry::ALL
        .iter()
        .map(|&it| Generator::new().symmetry(it));
    assert_pinned(
        generators,
        "11c0741d 20cb9e64 ee5b59f8 4f91cebd cf58a984 17887185 6d0b3bcb d09fbedb a2972193 007f5b5f",
    );
}

#[test]
fn newspaper_puzzles() {
    let generator = Generator::new().symmetry(Symmetry::HalfTurn);
    assert_pinned(
        each_difficulty(generator),
        "79d84b30 0c897928 1e53fe8e 8b1eb46e 6cd5c9a3",
    );
}

#[test]
fn small_sizes() {
    let sizes = [4, 6, 8, 10, 12, 14, 15, 16];
    assert_pinned(
        sizes.map(|size| Generator::new().size(size)),
        "bb2c25b3 6a7cb4f8 f37c7ea7 8e1ae08f 4a9cc882 7a6b346c 63166111 1d59fc0b",
    );
}

#[test]
fn large_sizes() {
    let sizes = [18, 20, 21, 22, 24, 25];
    assert_pinned(
        sizes.map(|size| Generator::new().size(size)),
        "81275f52 ce480671 bf063aad 4d79373b 79baead9 69e01d81",
    );
}

#[test]
fn difficulties_of_a_large_size() {
    assert_pinned(
        each_difficulty(Generator::new().size(12)),
        "1ae6bd18 4a9cc882 046b36ff c051ffb6 e825cbb8",
    );
}

#[test]
fn variants() {
    let variants = Variant::ALL.iter().map(|&it| Generator::new().variant(it));
    let both = variants.flat_map(|it| [it.clone(), it.difficulty(Difficulty::Medium)]);
    assert_pinned(
        both,
        "cc329455 303965c5 08c82570 0eabe0e3 cb10ce43 8c414c8f 047b6cf1 21f1cb1b",
    );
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
    assert_pinned(generators, "e3c226e1 c1857b2c 912dfd2a d81a4c97");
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
        "c950d63d d53b46d3 7de09d88 7998ad6e cec35a10 3bb40f22 c2e0e858 1682e81b",
    );
}
