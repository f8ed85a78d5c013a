//! A step as a whole: its technique, its reason and what follows, or only the first stages of that.

use alloc::string::String;
use core::fmt::{self, Display};

use super::Words;
use crate::sudoku::logic::Technique::{SashimiJellyfish, SashimiSwordfish, SashimiXWing};
use crate::sudoku::logic::reason::{DeadlyType, Holding, Reason};
use crate::sudoku::logic::{Claim, Focus, Reveal, Step};

impl Words {
    /// The name of its technique and its [sentence](Self::sentence), on one line. With `{:#}`, each
    /// part of a long proof starts a new one.
    pub fn step(&self, step: &Step) -> impl Display + use<> {
        self.hint(step, Reveal::Step)
    }

    /// As much of a step as `reveal` allows. [`Reveal`] has an example.
    pub fn hint(&self, step: &Step, reveal: Reveal) -> impl Display + use<> {
        let technique = self.technique(step.technique());
        let text = match reveal {
            Reveal::Place => match self.focus(step) {
                Spot::Cage(cage) => say!(self, "hint-place-cage", cage),
                Spot::Clue(clue) => say!(self, "hint-place-clue", clue),
                Spot::Other(place) => say!(self, "hint-place", place),
            },
            Reveal::Technique => match self.focus(step) {
                Spot::Cage(cage) => say!(self, "hint-technique-cage", technique, cage),
                Spot::Clue(clue) => say!(self, "hint-technique-clue", technique, clue),
                Spot::Other(place) => say!(self, "hint-technique", technique, place),
            },
            Reveal::Step => say!(self, "hint-step", technique, sentence = self.sentence(step)),
        };
        Lines {
            text,
            space: say!(self, "list-space"),
        }
    }

    /// Why a step holds and what follows, with a line for each part of a long proof. A step that
    /// version 1 saved has only the English that it was saved with.
    pub fn sentence(&self, step: &Step) -> String {
        use Reason::*;
        let shows_values = matches!(
            step.reason(),
            CageSum { .. }
                | RuleOf45 { .. }
                | CageNeeds { .. }
                | ClueSingle { .. }
                | ClueLimits { .. }
                | ClueWays { .. }
                | ClueNeeds { .. }
                | ClueTotal { .. }
        );
        let words = Self {
            shows_values,
            ..self.clone()
        };
        let (reason, result) = (words.reason(step), words.result(step));
        let in_each_of = |count: usize| say!(self, "step-in-each-case", reason, result, count);
        match step.reason() {
            Sentence { .. } => reason,
            Proof { .. } => [reason, say!(self, "proof-result", result)].join("\n"),
            ClueSingle { .. }
            | ClueLimits { .. }
            | ClueWays { .. }
            | ClueNeeds { .. }
            | ClueTotal { .. } => self.clue_step(step, reason, result),
            Chain { .. } | SetChain { .. } if !step.placements().is_empty() => {
                say!(self, "step-so", reason, result)
            }
            CluePointing { cells, .. } => in_each_of(cells.len()),
            Wing { includes_pivot, .. } => in_each_of(2 + usize::from(*includes_pivot)),
            TwoLinks { .. }
            | WWing { .. }
            | Chain { .. }
            | SetChain { .. }
            | EmptyRectangle { .. }
            | LinkedSets { .. } => in_each_of(2),
            FinnedFish { fins, .. } if !fins.is_empty() => in_each_of(2),
            DeathBlossom { petals, .. } => in_each_of(petals.len()),
            Uniqueness {
                kind: DeadlyType::Two | DeadlyType::Five,
                extras,
                ..
            } => in_each_of(extras.len()),
            Locked {
                leaves: Some(_), ..
            }
            | HiddenSubset {
                leaves: Some(_), ..
            } => self.direct_step(reason, step),
            _ => say!(self, "step-so", reason, result),
        }
    }

    fn reason(&self, step: &Step) -> String {
        use Reason::*;
        match *step.reason() {
            Sentence { ref text } => text.clone(),
            FullHouse { house, digit } => say!(
                self,
                "full-house",
                house = self.house(house),
                digit = self.digit(digit)
            ),
            HiddenSingle(ref place) => self.hidden_single(place),
            NakedSingle {
                cell,
                digit,
                ref blockers,
                struck,
                ref ties,
            } => self.naked_single(cell, digit, blockers, struck, ties),
            Locked {
                digit,
                base,
                cover,
                ref cells,
                ref leaves,
            } => self.leaving(
                self.locked("locked", digit, base, cells, self.house(cover)),
                leaves,
            ),
            LockedInCage {
                digit,
                house,
                ref cage,
                ref cells,
            } => self.locked("locked-in-cage", digit, house, cells, self.cage(cage)),
            NakedSubset {
                house,
                ref cells,
                digits,
            } => self.subset("naked-subset", house, cells, digits),
            HiddenSubset {
                house,
                ref cells,
                digits,
                ref leaves,
            } => self.leaving(self.subset("hidden-subset", house, cells, digits), leaves),
            Fish {
                digit,
                ref bases,
                ref covers,
            } => self.fish(digit, bases, covers),
            Wing {
                pivot,
                pincers,
                triggers,
                digit,
                includes_pivot,
            } => self.wing(pivot, pincers, triggers, digit, includes_pivot),
            Uniqueness {
                ref pattern,
                ref extras,
                ref kind,
            } => self.uniqueness(pattern, extras, kind, step.eliminations()),
            Exclusion {
                ref bases,
                ref fillings,
            } => self.exclusion(bases, step.eliminations(), fillings),
            TwoLinks {
                digit,
                houses,
                joints,
                ends,
                joined_in,
            } => {
                let joint = self.joint(step.technique(), digit, joints, ends, joined_in);
                self.two_links(digit, houses, joints, ends, joint)
            }
            WWing {
                wings,
                digit,
                bridge,
                bridge_digit,
                house,
            } => self.w_wing(wings, digit, bridge, bridge_digit, house),
            Chain { ref links } => self.chain(links, &[]),
            Loop {
                ref links,
                ref cuts,
            } => self.closed_chain(links, &[], cuts),
            Proof {
                cases,
                ref branches,
            } => self.proof(cases, branches, step.lemmas()),
            CageSum {
                ref cage,
                ref remainder,
            } => self.cage_sum(cage, remainder),
            RuleOf45 {
                ref houses,
                total,
                ref cages,
                side,
                ref cells,
                sum,
                ref remainder,
            } => {
                let rule = self.rule_of_45(houses, total, cages, side, cells, sum);
                self.with_remainder(rule, sum, remainder)
            }
            CageNeeds {
                ref cage,
                total,
                digit,
                ref cells,
                ref sets,
            } => self.cage_needs(cage, total, digit, cells, sets),
            ClueSingle {
                ref part,
                ref limit,
                ref blockers,
                struck,
                ref ties,
            } => {
                let losses = |it: &Holding| self.losses(it.cell, blockers, struck, ties);
                self.clue_single(part, limit, limit.leaves.iter().flat_map(losses).collect())
            }
            ClueLimits {
                ref part,
                ref limits,
            } => self.clue_limits(part, limits, step.eliminations()),
            ClueWays {
                ref part, ref ways, ..
            } => self.clue_ways(part, ways),
            ClueNeeds {
                ref part,
                ref given,
                ref ways,
                digit,
                ref cells,
                others,
            } => self.clue_needs(part, given, ways.as_ref(), others | digit, cells),
            CluePointing {
                house,
                digit,
                ref cells,
                ref ties,
            } => self.clue_pointing(house, digit, cells, ties),
            ClueTotal {
                house,
                ref sums,
                ref rest,
                ref limits,
                ref ways,
            } => self.clue_total(
                house,
                sums,
                rest,
                limits,
                ways.as_ref(),
                step.eliminations(),
            ),
            FinnedFish {
                digit,
                ref bases,
                ref covers,
                ref fins,
            } => match (
                step.technique(),
                self.finned_fish(digit, bases, covers, fins),
            ) {
                (SashimiXWing | SashimiSwordfish | SashimiJellyfish, fish) => {
                    say!(self, "sashimi-fish", fish)
                }
                (_, fish) => fish,
            },
            EmptyRectangle {
                digit,
                house,
                arms,
                pair_house,
                pair,
            } => self.empty_rectangle(digit, house, arms, pair_house, pair),
            RemotePair { ref cells, digits } => self.remote_pair(cells, digits),
            Coloring { ref clusters, rule } => self.coloring(clusters, rule, step),
            SueDeCoq {
                ref core,
                digits,
                ref wings,
            } => self.sue_de_coq(core, digits, wings),
            LinkedSets {
                ref sets,
                ref links,
            } => self.linked_sets(sets, links, step.eliminations()),
            DoublyLinkedSets { ref sets, links } => self.doubly_linked_sets(sets, links),
            DeathBlossom {
                stem,
                ref petals,
                digits,
            } => self.death_blossom(stem, petals, digits),
            SetChain {
                ref links,
                ref sets,
            } => self.chain(links, sets),
            SetLoop {
                ref links,
                ref sets,
                ref cuts,
            } => self.set_loop(links, sets, cuts, step.eliminations()),
        }
    }

    /// The single comes first. Any eliminations follow from the pattern, not from that digit.
    fn direct_step(&self, reason: String, step: &Step) -> String {
        let sentence = say!(
            self,
            "step-so",
            reason,
            result = self.clauses(self.placed(step))
        );
        match step.eliminations() {
            [] => sentence,
            marks => say!(self, "step-also", sentence, result = self.none_of(marks)),
        }
    }

    fn result(&self, step: &Step) -> String {
        let struck = (!step.eliminations().is_empty()).then(|| self.none_of(step.eliminations()));
        self.clauses(self.placed(step).chain(struck))
    }

    fn placed(&self, step: &Step) -> impl Iterator<Item = String> {
        (step.placements().iter()).map(|&mark| self.claim(Claim { mark, holds: true }))
    }

    fn focus(&self, step: &Step) -> Spot {
        use Reason::*;
        if let ClueSingle { part, .. }
        | ClueLimits { part, .. }
        | ClueWays { part, .. }
        | ClueNeeds { part, .. } = step.reason()
        {
            return Spot::Clue(self.clue_name(part));
        }
        match step.focus() {
            Focus::Houses(houses) => Spot::Other(self.houses(&houses)),
            Focus::Cage(cage) => Spot::Cage(self.cage(&cage)),
            Focus::Cells(cells) | Focus::Clue(_, cells) => Spot::Other(self.and(cells)),
        }
    }
}

/// The name of where to look. A cage or a clue may take another preposition, as it does in German.
enum Spot {
    Cage(String),
    Clue(String),
    Other(String),
}

/// Text that prints on one line, or with `{:#}` on its own lines, all but the first indented.
struct Lines {
    text: String,
    /// What stands between two sentences.
    space: String,
}

impl Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.text.lines();
        f.write_str(lines.next().unwrap_or_default())?;
        lines.try_for_each(|line| match f.alternate() {
            true => write!(f, "\n  {line}"),
            false => write!(f, "{}{}", self.space, line.trim_start()),
        })
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Words::default().step(self).fmt(f)
    }
}
