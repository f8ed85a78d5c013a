//! What can't be made, and is refused before any search.

use core::ops::RangeInclusive;

use super::kind::Kind;
use crate::sudoku::generator::Variant::{self, *};
use crate::sudoku::generator::{GenerateError, Remark};
use crate::sudoku::grid::{Constraint, Layout};
use crate::sudoku::logic::{Difficulty, Technique};

const LARGEST: u8 = 16;

/// Rules of the whole grid, and the sizes at which together they leave no grid, or so few that a
/// search finds none within seconds.
const TOO_TIGHT: &[(&[Variant], RangeInclusive<u8>)] = &[
    (&[AntiKing], 4..=4),
    (&[NonConsecutive], 4..=4),
    (&[X, AntiKnight], 4..=7),
    (&[X, AntiKing], 6..=7),
    (&[X, NonConsecutive], 4..=7),
    (&[X, NonConsecutive], 10..=LARGEST),
    (&[X, Disjoint], 6..=6),
    (&[Windoku, NonConsecutive], 4..=LARGEST),
    (&[Windoku, Disjoint], 16..=16),
    (&[Jigsaw, NonConsecutive], 10..=LARGEST),
    (&[AntiKnight, AntiKing], 4..=7),
    (&[AntiKnight, NonConsecutive], 4..=7),
    (&[AntiKnight, NonConsecutive], 11..=LARGEST),
    (&[AntiKnight, Disjoint], 4..=4),
    (&[AntiKnight, Disjoint], 16..=16),
    (&[AntiKing, NonConsecutive], 4..=8),
    (&[AntiKing, NonConsecutive], 10..=LARGEST),
    (&[NonConsecutive, Disjoint], 6..=6),
    (&[NonConsecutive, Disjoint], 12..=LARGEST),
    (&[X, Windoku, AntiKnight], 4..=LARGEST),
    (&[X, Jigsaw, AntiKnight], 10..=LARGEST),
    (&[X, AntiKnight, AntiKing], 4..=LARGEST),
    (&[X, AntiKnight, NonConsecutive], 4..=LARGEST),
    (&[X, AntiKnight, Disjoint], 10..=LARGEST),
    (&[X, AntiKing, NonConsecutive], 4..=LARGEST),
    (&[Windoku, AntiKnight, AntiKing], 4..=LARGEST),
    (&[Jigsaw, AntiKnight, AntiKing], 9..=LARGEST),
    (&[Jigsaw, AntiKnight, NonConsecutive], 9..=LARGEST),
    (&[Jigsaw, AntiKing, NonConsecutive], 9..=LARGEST),
    (&[AntiKnight, AntiKing, Disjoint], 8..=8),
];

/// Refuses modern `variants` that don't go with each other, or with `layout`.
pub fn check_variants(variants: &[Variant], layout: &Layout) -> Result<(), GenerateError> {
    let (size, has_rule) = (layout.size(), |rule| layout.constraints().contains(&rule));
    let is_jigsaw = layout.box_shape().is_none();
    let is_non_consecutive =
        variants.contains(&NonConsecutive) || has_rule(Constraint::NonConsecutive);
    for &variant in variants.iter().filter(|it| it.is_modern()) {
        let other = Remark(match variant {
            _ if size > LARGEST => "a grid larger than 16x16",
            Kropki if is_non_consecutive => {
                "non-consecutive, which leaves no place for a white dot"
            }
            Kropki if has_rule(Constraint::NegativeRatio) => {
                "the rule that all black dots are given"
            }
            Xv if has_rule(Constraint::NegativeXv) => "the rule that all X and V are given",
            Disjoint if is_jigsaw => "a jigsaw, whose regions have no places in common",
            AntiKnight if size == 4 && variants.contains(&Windoku) => {
                "windoku, which it implies on 4x4"
            }
            Disjoint if size == 4 && variants.contains(&X) => "x, which implies it on 4x4",
            _ => continue,
        });
        return Err(GenerateError::VariantWith { variant, other });
    }
    let (kinds, most) = (
        variants.iter().filter_map(|&it| Kind::of(it)),
        2 * usize::from(size) / 3,
    );
    if kinds.count() > most {
        return Err(GenerateError::TooManyVariants { size, most });
    }
    Ok(())
}

/// Refuses `variants` for which no full grid can be had, with the usual boxes or a random jigsaw.
pub fn check_fillable(variants: &[Variant], size: u8) -> Result<(), GenerateError> {
    let applies = |(rules, sizes): &&(&[Variant], RangeInclusive<u8>)| {
        sizes.contains(&size) && rules.iter().all(|it| variants.contains(it))
    };
    match TOO_TIGHT.iter().find(applies) {
        Some(&(variants, _)) => Err(GenerateError::TooTight { variants, size }),
        None => Ok(()),
    }
}

/// Whether the clues of `variants` can ever call for `technique`.
pub fn can_call_for(variants: &[Variant], technique: Technique) -> bool {
    variants.iter().any(|variant| {
        let is_sum = matches!(variant, Arrow | RegionSum | LittleKiller);
        let is_rising = matches!(variant, Thermo | GreaterThan);
        let is_pair = matches!(
            variant,
            Kropki | Xv | Whispers | Palindrome | NonConsecutive
        );
        let has_cases = matches!(variant, Sandwich | XSums);
        let is_automaton = has_cases || matches!(variant, Between | Quadruples | Skyscrapers);
        let joins_cells = is_sum || is_rising || is_pair || is_automaton || *variant == Renban;
        match technique {
            Technique::ClueSingle => joins_cells || *variant == OddEven,
            Technique::ClueDigits => is_pair || is_automaton || matches!(variant, Renban | OddEven),
            Technique::ClueBounds => is_sum || is_rising,
            Technique::CluePair => is_pair,
            Technique::ClueCombination => is_sum || has_cases || *variant == Renban,
            Technique::ClueLock | Technique::BrokenClue => joins_cells,
            Technique::ClueTotal => is_sum || *variant == Xv,
            Technique::ClueChain => is_pair || is_rising,
            _ => true,
        }
    })
}

/// Harder puzzles of modern `variants` on a grid of that size are rare, if there are any.
pub fn hardest(variants: &[Variant], size: u8) -> Difficulty {
    // Each of these is read at a glance on so small a grid.
    let is_plain = |it: &Variant| {
        matches!(
            it,
            X | Windoku | OddEven | Quadruples | XSums | AntiKnight | Disjoint
        )
    };
    match size {
        4 if variants.iter().all(is_plain) => Difficulty::Easy,
        4 => Difficulty::Medium,
        _ => Difficulty::Extreme,
    }
}

/// No puzzle of `variants` has fewer givens, since its clues would not notice if digits were exchanged.
pub fn fewest_givens(variants: &[Variant], size: u8) -> usize {
    let is_blind = |it| {
        matches!(
            it,
            X | Windoku | Jigsaw | AntiKnight | AntiKing | Disjoint | Palindrome
        )
    };
    let all_others =
        |test: fn(Variant) -> bool| variants.iter().all(|&it| is_blind(it) || test(it));
    if all_others(|_| false) {
        // Any two digits that are not given could trade places.
        usize::from(size) - 1
    } else if all_others(|it| it == OddEven) {
        usize::from(size) - 2
    } else {
        // The lowest digit could trade places with the highest, the next with the next, and so on.
        let is_mirrored =
            all_others(|it| matches!(it, Whispers | Renban | Between | NonConsecutive));
        (is_mirrored || all_others(|it| it == Sandwich)).into()
    }
}
