//! Reads one branch of a proof off the trail.

use alloc::vec::Vec;

use super::trail::{Ancestry, Cause, Lemma, Trail};
use crate::sudoku::grid::CellId;
use crate::sudoku::logic::clues::Clues;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::{self, Inference, Reason};
use crate::sudoku::logic::story::Story;
use crate::sudoku::logic::{Mark, Step};

/// Finds a lemma again, as a step.
pub(super) type Retell<'a> = &'a dyn Fn(&Lemma) -> Option<Step>;

/// The entries `ends` and all that they need, in order. Their arrows get the branch's `number`.
pub(super) fn branch(
    story: &mut Story<'_>,
    trail: &Trail,
    clues: &Clues,
    retell: Retell<'_>,
    ends: &[usize],
    number: usize,
) -> Vec<Inference> {
    let mut entries = Ancestry::default().of(trail, ends).to_vec();
    entries.sort_unstable();
    let mut inferences = Vec::new();
    // The entries of one lemma follow each other.
    let (mut last_lemma, mut its_place) = (None, None);
    for &entry in &entries {
        let claim = trail.entries[entry].fact.tell(story);
        let mut last_parent = None;
        for parent in trail.parents(entry) {
            let parent = trail.entries[parent].fact;
            let from = parent.tell(story);
            story.link(from, claim, number);
            last_parent = Some(parent.candidate());
        }
        let cause = match trail.entries[entry].cause {
            Cause::Assumed => Some(reason::Cause::Assumed),
            Cause::Rival => last_parent.map(|rival| {
                let (own, mark) = (trail.entries[entry].fact.candidate(), story.name(rival));
                match clues.tie_between(rival, own) {
                    Some(kind) if !story.position.are_rivals(rival, own) => {
                        reason::Cause::Tied(mark, kind)
                    }
                    _ => reason::Cause::Rival(mark),
                }
            }),
            Cause::Last(unit) => Some(reason::Cause::Last(story.unit(unit))),
            Cause::Lemma(lemma) => {
                if last_lemma.replace(lemma) != Some(lemma) {
                    its_place = retell(&trail.lemmas[lemma as usize]).map(|mut step| {
                        widen_locks(&mut step, story.position);
                        let is_its = |it: &&usize| trail.entries[**it].cause == Cause::Lemma(lemma);
                        let used = entries
                            .iter()
                            .filter(is_its)
                            .map(|&it| story.name(trail.entries[it].fact.candidate()));
                        trim_to(&mut step, &Vec::from_iter(used));
                        story.lemma(step)
                    });
                }
                its_place.map(reason::Cause::Lemma)
            }
        };
        inferences.extend(cause.map(|cause| Inference { claim, cause }));
    }
    inferences
}

/// A clue may rule out much more than its proof has `used`, and the rest need not be told.
fn trim_to(lemma: &mut Step, used: &[Mark]) {
    match &mut lemma.reason {
        Reason::ClueLimits { limits, .. } | Reason::ClueTotal { limits, .. } => {
            let mut left = used.to_vec();
            limits.retain_mut(|limit| {
                limit.leaves.retain(|holding| {
                    let count = left.len();
                    left.retain(|it| it.cell != holding.cell || holding.digits.contains(it.digit));
                    left.len() < count
                });
                !limit.leaves.is_empty()
            });
        }
        Reason::ClueWays { .. } => {}
        _ => return,
    }
    lemma.eliminations.retain(|mark| used.contains(mark));
}

/// A branch may have struck out some places of a lock for reasons that its proof neither needs nor
/// tells. So a lock within it lists all the places that `origin` has where its two houses meet.
fn widen_locks(lemma: &mut Step, origin: Position<'_>) {
    if let Reason::Locked {
        digit,
        base,
        cover,
        cells,
        ..
    } = &mut lemma.reason
    {
        let geometry = origin.geometry;
        let both = geometry
            .houses()
            .filter(|&it| [*base, *cover].contains(&geometry.house(it)));
        let is_in_both = |&cell: &CellId| both.clone().all(|house| geometry.is_in(cell, house));
        let places = origin.cells_where(|digits| digits.contains(*digit));
        *cells = places
            .filter(is_in_both)
            .map(|it| geometry.cell(it))
            .collect();
    }
    (lemma.lemmas.iter_mut()).for_each(|inner| widen_locks(inner, origin));
}
