//! What can't be made, and is refused before any search.

use crate::sudoku::generator::Variant::{self, *};
use crate::sudoku::generator::{GenerateError, Remark};
use crate::sudoku::grid::Layout;

/// Refuses `variants` that don't go together, or not on a grid of that size.
pub fn check_variants(variants: &[Variant], _layout: &Layout) -> Result<(), GenerateError> {
    let clashes = [
        (Kropki, NonConsecutive, "a white dot joins consecutive digits"),
        (Jigsaw, Disjoint, "irregular regions have no places in common"),
    ];
    for (one, other, cause) in clashes {
        if variants.contains(&one) && variants.contains(&other) {
            let cause = Remark(cause);
            return Err(GenerateError::VariantsClash { one, other, cause });
        }
    }
    Ok(())
}

/// No puzzle of `variants` has fewer givens, since its digits could be exchanged without their clues noticing.
pub fn fewest_givens(variants: &[Variant], size: u8) -> usize {
    let size = usize::from(size);
    let alone = |variant| match variant {
        X | Windoku | Jigsaw | AntiKnight | AntiKing | Disjoint | Palindrome => size - 1,
        // Two odd digits that are not given could trade places, and so could two even ones.
        OddEven => size - 2,
        // Each digit could become as far from the top as it is from the bottom.
        Whispers | Renban | Between | NonConsecutive => 1,
        // The lowest and the highest digit could trade places.
        Sandwich => 1,
        _ => 0,
    };
    let mut telling = variants.iter().copied().filter(|&it| alone(it) < size - 1);
    let is_mirrored = |it| matches!(it, Whispers | Renban | Between | NonConsecutive);
    match (telling.clone().count(), telling.clone().all(is_mirrored)) {
        (0, _) => size - 1,
        (1, _) => telling.next().map_or(0, alone),
        (_, is_mirrored) => is_mirrored.into(),
    }
}
