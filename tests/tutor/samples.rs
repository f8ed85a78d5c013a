//! A puzzle for each technique that is often the hardest one needed.

use pencilmark::Grid;
use pencilmark::sudoku::Technique::{self, *};
use pencilmark::sudoku::{Rating, Tutor};

use crate::checker::follow;

pub const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub struct Sample {
    pub tenths: u8,
    pub hardest: Technique,
    pub puzzle: &'static str,
}

/// The last is Arto Inkala's puzzle of 2012. The others are random, and Sudoku Explainer 1.2.1
/// gave their ratings.
#[rustfmt::skip]
pub const SAMPLES: &[Sample] = &[
    Sample::new(15, HiddenSingle, "..7....2..6....4...9....3.79.1.5......6...5....59...833....56.....869.......4..19"),
    Sample::new(17, DirectPointing, "..32..6.....3...4..1..69.......7.....46.9.21..3.....5....5....4.....48.2.98..7.3."),
    Sample::new(20, DirectHiddenPair, "4...2..9.9.8....7....1.54..18...4.....9....37........5....1.72.....5...4...9.6..."),
    Sample::new(23, NakedSingle, ".5........93.2615......4............14.7.......6...8.47....86.13.9........8.4.3.."),
    Sample::new(25, DirectHiddenTriple, "5....1....3.59...7.......8.....1.9.8.......71...6.4....9..63.5.86.......7.3.8..4."),
    Sample::new(26, Pointing, "..3.7..5.6......1.7...8..3..69..4.......1..7.8....6...3....1....26.......9.3...48"),
    Sample::new(28, Claiming, ".4.5...2..53...619....91..........4.7.23......3...2.5...........29.13.7.....5.1.3"),
    Sample::new(30, NakedPair, "..14.....9.....12.......754.76...3.5.....6..7..319........4...9....6324...8.2...."),
    Sample::new(32, XWing, ".5.9.....6.8.2.9....1.4.28....7..3.9.......1.9..8...7......61.7..6.5...3..2....4."),
    Sample::new(34, HiddenPair, "6.1...2..8.3....9....4.........8......2...7...7..3.84.2..5.1....5.3...8.....263.."),
    Sample::new(36, NakedTriple, ".........6.4.98....1.....358..9..2..4............6..51.5.6..7.....7.586.....1...."),
    Sample::new(38, Swordfish, "6.9.........82.9...4..7......7.5.16.........5..8....39.9516...37..........19..7.."),
    Sample::new(40, HiddenTriple, "3.6........7.6.4........1...5.2....88.1..49.....78....9.24.5......3...6....9...2."),
    Sample::new(42, XyWing, "8...435..74..8.........6..7..3.........35..1..7.......9215..37..5....4......1..9."),
    Sample::new(44, XyzWing, ".8...9..2...7.36..1..26.7..63...8.9...9.35.76......8.......6.4............4927..."),
    Sample::new(45, UniqueRectangle, "......3.15..2....4....51.............6...3.7.2..5.69....7.39...813..7.....2....8."),
    Sample::new(46, UniqueLoop, "8..........74...25..6..14.3.8...2.9..35..8.6.......7..6..85.......1..9..4.......2"),
    Sample::new(50, NakedQuad, "2...6.938......26.....8......8..15..4.17.8..........9......5....6...7.4.9.....1.."),
    Sample::new(52, Jellyfish, ".2...7.4....9..51.........64..2..1...6...8..728.7.4...1.4.9...2.9...1.6...5......"),
    Sample::new(56, BivalueUniversalGrave, "8.5..7.9...4..56..3..192......6........7..3.96.298...5........7.1....2....7...83."),
    Sample::new(62, AlignedPairExclusion, "9....4.15..26...4.17.3..9..3..4....8..5...3.6.6..........8..4.9...213...5........"),
    Sample::new(65, XCycle, "........39..4..2......3...9..8....3.7....5.4...4..26.14.3.1..7.2..64.1......7...."),
    Sample::new(66, Skyscraper, "....62..4...518..62.............3.....4....17..678..5.59........4..76....1...5.72"),
    Sample::new(66, TwoStringKite, ".36..15.49...............73..3....58....1..6.2.17.5....5.9.7.3....4..8..4........"),
    Sample::new(66, TurbotFish, "5..1.7..2.9.......4..8.53.181.........63.9...753...8...7....9.....5..2.8..5..3..."),
    Sample::new(67, XChain, "..67....8....6..4.........2........49..47.....5...21.921..95...7......2.6.41....3"),
    Sample::new(68, XyCycle, "61...3..........53.79......4.2.7.....9.6.1.....15...7....3.9..6..62..9.......78.2"),
    Sample::new(71, WWing, "........2.3..48.5....63.....8...3..4..9...1...17..62...7..1.4.614.8..7.....3....9"),
    Sample::new(71, MixedCycle, "2...74......3.5....4.8......9....8.3.5.......371...4.2..5.9.2.48......31....3...7"),
    Sample::new(72, ForcingChain, "...53......5...9..38..7....6..72........6....9.....7.3.53..624.....1.5.8.7..5...."),
    Sample::new(72, XyChain, "7...4....26..7...........2..3...1......8..3....7...9.845.1.2..3..156.4.....9..5.."),
    Sample::new(75, AlignedTripleExclusion, "8.....6....3...8.2..7.6.....6.97....7....1..9........64......13.8..23....9.1....4"),
    Sample::new(78, Nishio, "...3..857..8....1.....4..93.......3.1....37.8.7.9.6....1......9.3.5.7..454.8...7."),
    Sample::new(84, HouseForcingChains, "...5..2...7....1....2..4.5..6.....7..38..2....51.7.98.4....7......34.8..3..1...9."),
    Sample::new(84, CellForcingChains, ".5.....9....63....2..48..1....29..6747..6...5..........29...75.1.5.7.8.....9....."),
    Sample::new(89, DynamicChains, "..2.......6..2.5..4.861.......9....13.1....9.....4.6.....17..6.2..38..471..2....3"),
    Sample::new(107, NestedChains, "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."),
];

impl Sample {
    const fn new(tenths: u8, hardest: Technique, puzzle: &'static str) -> Self {
        Self {
            tenths,
            hardest,
            puzzle,
        }
    }

    pub fn grid(&self) -> Grid {
        self.puzzle.parse().unwrap()
    }
}

pub fn needing(technique: Technique) -> Grid {
    let mut samples = SAMPLES.iter();
    samples.find(|it| it.hardest == technique).unwrap().grid()
}

#[test]
fn each_sample_is_explained_soundly_and_keeps_its_rating() {
    for sample in SAMPLES {
        let grade = follow(Tutor::new(), &sample.grid().candidates());
        assert!(grade.is_exact());
        assert_eq!(
            (grade.rating(), grade.hardest()),
            (Rating::from_tenths(sample.tenths), Some(sample.hardest))
        );
    }
}

#[test]
fn a_hint_is_among_the_steps_of_its_technique() {
    for sample in SAMPLES.iter().filter(|sample| sample.tenths < 95) {
        let mut board = sample.grid().candidates();
        while let Ok(hint) = Tutor::new().hint(&board) {
            if hint.technique() == sample.hardest {
                let steps = Tutor::new().steps(&board, sample.hardest).unwrap();
                let mut results = steps.iter().map(|it| (it.placements(), it.eliminations()));
                let result = (hint.placements(), hint.eliminations());
                assert!(results.any(|other| other == result), "{hint}");
            }
            hint.apply(&mut board).unwrap();
        }
        assert!(board.grid().is_solved());
    }
}
