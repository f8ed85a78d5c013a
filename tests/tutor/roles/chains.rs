//! Chains, loops and proofs with branches.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use pencilmark::sudoku::reason::{Cases, Cause, Inference, Node, StrongLink};
use pencilmark::sudoku::{Claim, House, Mark, Reason, Step, Technique};

use super::{Proved, View};

impl View<'_> {
    pub(super) fn chain(&self, reason: &Reason, technique: Technique) -> Result<Proved> {
        Ok(match *reason {
            Reason::TwoLinks {
                digit,
                houses,
                joints,
                ends,
                joined_in,
                ..
            } => {
                (0..2)
                    .try_for_each(|at| self.confined(houses[at], digit, &[joints[at], ends[at]]))?;
                ensure!(self.layout.sees(joints[0], joints[1]));
                ensure!(
                    joined_in.is_none_or(|house| joints.iter().all(|&it| self.is_in(it, house)))
                );
                ensure!(has_shape(technique, houses, joined_in));
                self.in_one_of(digit, &ends)
            }
            Reason::WWing {
                wings,
                digit,
                bridge,
                bridge_digit,
                house,
                ..
            } => {
                self.confined(house, bridge_digit, &bridge)?;
                for (wing, near) in wings.into_iter().zip(bridge) {
                    ensure!(self.layout.sees(wing, near));
                    self.limited(wing, [digit, bridge_digit])?;
                }
                self.in_one_of(digit, &wings)
            }
            Reason::Chain { ref links, .. } => {
                let [start, end] = self.ends_of(links)?;
                self.one_of(&[&start.marks[..], &end.marks].concat())
            }
            Reason::Loop {
                ref links,
                ref cuts,
                ..
            } => {
                let [start, end] = self.ends_of(links)?;
                ensure!(self.exclude_each_other(start, end));
                let mut proved = Proved::default();
                for cut in cuts {
                    let [end, start] = &cut.nodes;
                    ensure!(
                        links.iter().any(|it| it.to == *end)
                            && links.iter().any(|it| it.from == *start)
                    );
                    let refuted = self.one_of(&[&start.marks[..], &end.marks].concat());
                    ensure!(
                        cut.removes
                            .iter()
                            .all(|it| refuted.false_marks.contains(it))
                    );
                    proved.false_marks.extend(&cut.removes);
                }
                proved
            }
            ref other => bail!("no check for {other:?}"),
        })
    }

    /// The start and the end of a chain whose links all hold.
    fn ends_of<'a>(&self, links: &'a [StrongLink]) -> Result<[&'a Node; 2]> {
        for link in links {
            let is_named =
                |mark: &Mark| link.from.marks.contains(mark) || link.to.marks.contains(mark);
            ensure!(self.options(link.unit)?.iter().all(is_named), "{link:?}");
        }
        ensure!(
            links
                .windows(2)
                .all(|it| self.exclude_each_other(&it[0].to, &it[1].from))
        );
        Ok([&links[0].from, &links[links.len() - 1].to])
    }

    fn exclude_each_other(&self, one: &Node, other: &Node) -> bool {
        (one.marks.iter()).all(|&one| other.marks.iter().all(|&it| self.are_rivals(one, it)))
    }

    pub(super) fn proof(
        &self,
        cases: Cases,
        branches: &[Vec<Inference>],
        lemmas: &[Step],
    ) -> Result<Proved> {
        let known = branches.iter().map(|it| self.follow(it, lemmas));
        let known = known.collect::<Result<Vec<_>>>()?;
        let assumed: Vec<_> = branches.iter().map(|it| it[0].claim).collect();
        let both = |mark| [false, true].map(|holds| Claim { mark, holds });
        let in_all = || {
            Vec::from_iter(
                (known[0].iter().copied())
                    .filter(|claim| known.iter().all(|it| it.contains(claim))),
            )
        };
        let results = match cases {
            Cases::Contradiction(mark) => {
                ensure!(known.len() == 1 && both(mark).iter().all(|it| known[0].contains(it)));
                vec![Claim {
                    holds: !assumed[0].holds,
                    ..assumed[0]
                }]
            }
            Cases::BothWays(mark) => {
                ensure!(assumed == both(mark));
                in_all()
            }
            Cases::EachOf(unit) => {
                let is_tried = |&mark: &Mark| assumed.contains(&Claim { mark, holds: true });
                ensure!(self.options(unit)?.iter().all(is_tried));
                in_all()
            }
            other => bail!("no check for {other:?}"),
        };
        let marks = |holds| {
            results
                .iter()
                .filter(|it| it.holds == holds)
                .map(|it| it.mark)
                .collect()
        };
        Ok(Proved {
            true_marks: marks(true),
            false_marks: marks(false),
        })
    }

    /// The claims of a branch, each of which must follow from those before it.
    fn follow(&self, branch: &[Inference], lemmas: &[Step]) -> Result<BTreeSet<Claim>> {
        let (mut view, mut known, mut confirmed) = (self.clone(), BTreeSet::new(), BTreeSet::new());
        for (place, &Inference { claim, cause, .. }) in branch.iter().enumerate() {
            let Claim { mark, holds } = claim;
            let follows = match cause {
                Cause::Assumed => place == 0,
                Cause::Rival(rival) => {
                    !holds
                        && self.are_rivals(rival, mark)
                        && known.contains(&Claim {
                            mark: rival,
                            holds: true,
                        })
                }
                Cause::Tied(rival, kind) => {
                    !holds
                        && self.are_tied(rival, mark, kind)
                        && known.contains(&Claim {
                            mark: rival,
                            holds: true,
                        })
                }
                Cause::Last(unit) => holds && view.options(unit)?.iter().all(|&it| it == mark),
                Cause::Lemma(index) => {
                    let lemma = &lemmas[index];
                    if confirmed.insert(index) {
                        view.confirm(lemma)
                            .with_context(|| format!("in {lemma:#}"))?;
                    }
                    let displaces = |&placed: &Mark| self.are_rivals(placed, mark);
                    !holds
                        && (lemma.eliminations().contains(&mark)
                            || lemma.placements().iter().any(displaces))
                }
                other => bail!("no check for {other:?}"),
            };
            ensure!(follows, "{claim} does not follow");
            known.insert(claim);
            if !holds {
                view.marks.remove(&mark);
            }
        }
        Ok(known)
    }
}

fn has_shape(technique: Technique, houses: [House; 2], joint: Option<House>) -> bool {
    use House::{Column, Row};
    match technique {
        Technique::Skyscraper => matches!(
            (houses, joint),
            ([Row(_), Row(_)], Some(Column(_))) | ([Column(_), Column(_)], Some(Row(_)))
        ),
        Technique::TwoStringKite => {
            matches!(houses, [Row(_), Column(_)] | [Column(_), Row(_)])
                && matches!(
                    joint,
                    Some(House::Box(_) | House::Region(_) | House::Window(_))
                )
        }
        _ => technique == Technique::TurbotFish,
    }
}
