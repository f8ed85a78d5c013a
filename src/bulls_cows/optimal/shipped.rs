//! The optimal trees of the three presets, as the search found them.
//!
//! `docs/code-breaking.md` has the command that writes each file afresh.

use crate::bulls_cows::rules::Rules;
use crate::bulls_cows::tree::Tree;

/// The stored tree for these rules, if they are a preset.
pub(in crate::bulls_cows) fn text(rules: Rules) -> Option<&'static str> {
    match rules {
        Rules::DEFAULT => Some(include_str!("trees/default.txt")),
        Rules::MOO => Some(include_str!("trees/moo.txt")),
        Rules::MASTERMIND => Some(include_str!("trees/mastermind.txt")),
        _ => None,
    }
}

pub(in crate::bulls_cows) fn tree(rules: Rules) -> Option<Tree> {
    Some(text(rules)?.parse().expect("the shipped trees are valid"))
}
