//! Shows what a strategy costs.

use pencilmark::bulls_cows::Tree;

use crate::code_console::tell;

const LONGEST_BAR: u64 = 50;

/// Draws how many secrets take each number of guesses, and ends with the totals.
pub fn histogram(tree: &Tree) -> anyhow::Result<()> {
    if let Some(guess) = tree.guess_after(tree.start()) {
        tell(format_args!("first guess {guess}"))?;
    }
    tell("guesses  secrets")?;
    let most = tree.histogram().iter().copied().max().unwrap_or(1);
    for (guesses, secrets) in (1..).zip(tree.histogram()) {
        let bar = "#".repeat((secrets * LONGEST_BAR).div_ceil(most) as usize);
        tell(format!("{guesses:>7}  {secrets:>7}  {bar}").trim_end())?;
    }
    let (total, average, worst) = (tree.total(), tree.average(), tree.worst());
    tell(format!("total {total} average {average:.4} worst {worst}"))
}
