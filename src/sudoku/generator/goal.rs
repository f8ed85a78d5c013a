//! How hard a puzzle is to be, and how near a given one comes.

use super::Remark;
use super::effort_range::EffortRange;
use super::smallest::Bounds;
use super::{GenerateError, Generator};
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::grid::{Grid, Layout};
use crate::sudoku::logic::{
    Difficulty, Grade, Rating, Scale, Technique, TechniqueSet, Trait, Tutor,
};

/// Up to this rating no step assumes that the solution is unique, so solving a grid proves it.
pub(super) const SELF_PROVING: Rating = {
    let assuming = TechniqueSet::STANDARD.having(Trait::AssumesUniqueness);
    Rating::from_tenths(assuming.first().unwrap().rating().tenths() - 1)
};
/// Hidden singles solve exactly the puzzles up to this rating.
pub(super) const HIDDEN_SINGLES: Rating = *Difficulty::Easy.ratings().end();
/// From here on the rating grows with the length of a proof, so puzzles with close ratings are alike.
pub(super) const CHAINS: Rating = Technique::XCycle.rating();

/// The options that concern logic.
pub(super) struct Goal {
    pub least: Rating,
    pub most: Rating,
    technique: Option<Technique>,
    /// Whether `technique` must also be the hardest one.
    is_top: bool,
    toolbox: TechniqueSet,
    /// What its ratings are on.
    pub scale: Scale,
    pub efforts: Option<EffortRange>,
}

/// How a puzzle compares with the [`Goal`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Judgement {
    /// 0 if it is met, and larger the less a small change is likely to help.
    pub distance: u32,
    /// The seconds by which its effort misses. It is 0 too if the distance is not.
    pub effort_gap: u64,
    /// It needs something harder than is allowed, or takes too long.
    pub is_too_hard: bool,
    pub is_too_easy: bool,
    /// Its standard rating, if the tutor went all the way.
    pub rating: Option<Rating>,
    /// The highest rating that the tutor had to look for, which decides what that cost.
    pub depth: Rating,
}

impl Judgement {
    /// The distance of a puzzle that has the step that is wanted, but a harder one too.
    pub const NEAR: u32 = 1;
    /// The least distance of any other miss.
    const FAR: u32 = 2;
}

impl Goal {
    pub fn new(options: &Generator, layout: &Layout) -> Result<Self, GenerateError> {
        let all = Rating::MIN..=Rating::MAX;
        let band = options.difficulty.map_or(all.clone(), Difficulty::ratings);
        let range = options.ratings.clone().unwrap_or(all);
        let scale = options.scale();
        let mut goal = Self {
            least: *band.start().max(range.start()),
            most: *band.end().min(range.end()),
            technique: options.technique,
            is_top: options.difficulty.is_none() && options.ratings.is_none(),
            toolbox: options.toolbox.unwrap_or(match scale {
                Scale::Standard => TechniqueSet::standard_for(layout),
                Scale::Modern => TechniqueSet::MODERN,
            }),
            scale,
            efforts: options.efforts.map(EffortRange::check).transpose()?,
        };
        if let Some(technique) = goal.technique {
            goal.require(technique, layout)?;
        } else if options.difficulty == Some(Difficulty::Medium)
            && options.ratings.is_none()
            && layout.cages().is_empty()
            && layout.constraints().is_empty()
        {
            // The scale counts these as Medium, but players learn them after locked candidates.
            goal.toolbox = (goal.toolbox)
                .without(Technique::DirectHiddenPair)
                .without(Technique::DirectHiddenTriple);
        }
        if goal.limits_steps() {
            goal.check_scale(layout)?;
        }
        Ok(goal)
    }

    fn require(&mut self, technique: Technique, layout: &Layout) -> Result<(), GenerateError> {
        let refuse = |other| {
            Err(GenerateError::TechniqueWith {
                technique,
                other: Remark(other),
            })
        };
        let (lowest, highest) = self.scale.ratings(technique).into_inner();
        if TechniqueSet::from(technique).suited_to(layout).is_empty() {
            return refuse("the rules of this grid");
        }
        if !self.scale.techniques().contains(technique) {
            return refuse("the modern techniques, which replace it");
        }
        if lowest > self.most {
            return refuse("so low a rating");
        }
        if !self.toolbox.contains(technique) {
            return refuse("a set of techniques that lacks it");
        }
        self.least = self.least.max(lowest);
        if self.is_top {
            self.most = highest;
        }
        Ok(())
    }

    /// Refuses a range in which no step falls, and lowers its top to that of the allowed techniques.
    fn check_scale(&mut self, layout: &Layout) -> Result<(), GenerateError> {
        if self.bars_any() {
            if !self
                .toolbox
                .suited_to(layout)
                .iter()
                .any(|it| it.has(Trait::Single))
            {
                return Err(GenerateError::NoSingle);
            }
            let allowed = self.toolbox.suited_to(layout).iter();
            self.most = self.most.min(
                allowed
                    .map(|it| self.highest_rating(it))
                    .max()
                    .unwrap_or_default(),
            );
        }
        if !self.has_step_among(self.scale.techniques().suited_to(layout)) {
            return Err(GenerateError::NoSuchRating);
        }
        Ok(())
    }

    /// Refuses what is beyond the puzzles of a small grid.
    pub fn check_bounds(
        &self,
        Bounds {
            highest,
            techniques,
        }: Bounds,
        layout: &Layout,
    ) -> Result<(), GenerateError> {
        if self.least > highest {
            let layout = layout.clone();
            Err(GenerateError::TooHard { layout, highest })
        } else if let Some(technique) = self.technique.filter(|&it| !techniques.contains(it)) {
            let other = Remark("so small a grid");
            Err(GenerateError::TechniqueWith { technique, other })
        } else if !self.has_step_among(techniques) {
            Err(GenerateError::NoSuchRating)
        } else {
            Ok(())
        }
    }

    /// Whether a step of one of the `techniques` can fall in its range.
    fn has_step_among(&self, techniques: TechniqueSet) -> bool {
        let mut ranges = techniques
            .iter()
            .map(|it| self.scale.ratings(it).into_inner());
        ranges.any(|(lowest, highest)| lowest.max(self.least) <= highest.min(self.most))
    }

    fn highest_rating(&self, technique: Technique) -> Rating {
        *self.scale.ratings(technique).end()
    }

    /// Whether every puzzle meets it.
    pub fn is_any(&self) -> bool {
        !self.limits_steps() && self.efforts.is_none()
    }

    fn limits_steps(&self) -> bool {
        (self.least, self.most) != (Rating::MIN, Rating::MAX) || self.bars_any()
    }

    /// The techniques that a rating may rest on, but the puzzle must not need.
    fn barred(&self) -> TechniqueSet {
        (self.scale.techniques().minus(TechniqueSet::CLUES)).minus(self.toolbox)
    }

    fn bars_any(&self) -> bool {
        !self.barred().is_empty()
    }

    /// The numbers that tell it from other goals.
    pub fn signature(&self) -> impl Iterator<Item = usize> {
        let technique = self.technique.map_or(0, |it| 1 + it as usize);
        let first = [
            self.least.tenths().into(),
            self.most.tenths().into(),
            technique,
        ];
        first
            .into_iter()
            .chain(self.toolbox.iter().map(|it| it as usize))
            .chain(self.efforts.into_iter().flat_map(EffortRange::signature))
    }

    pub fn has_technique(&self) -> bool {
        self.technique.is_some()
    }

    /// A tutor that goes no further than the judgement needs.
    pub fn tutor(&self) -> Tutor {
        let just_below = Rating::from_tenths(self.least.tenths().saturating_sub(1));
        Tutor::on(self.scale).ceiling(match (self.most, self.technique) {
            (Rating::MAX, Some(technique)) => just_below.max(self.highest_rating(technique)),
            (Rating::MAX, None) => just_below,
            (most, _) => most,
        })
    }

    /// A tutor with the allowed techniques.
    pub fn pupil(&self) -> Tutor {
        Tutor::new().techniques(self.toolbox)
    }

    /// Its highest rating, or if it has none, one that the tutor soon gets to the end of.
    pub fn working_ceiling(&self) -> Rating {
        const MARGIN: u8 = 13;
        match self.least.difficulty().max(Difficulty::Hard) {
            _ if self.most < Rating::MAX => self.most,
            Difficulty::Extreme => Rating::from_tenths(self.least.tenths().saturating_add(MARGIN)),
            band => *band.ratings().end(),
        }
    }

    /// `grid` must have one solution.
    pub fn judge(&self, grid: &Grid, meter: &Meter<'_>) -> Result<Judgement, OutOfBudget> {
        if !self.limits_steps() {
            return self.with_effort(Judgement::default(), grid, meter);
        }
        let (grade, _) = self.tutor().attempt(grid, meter)?;
        self.judgement(grid, grade, meter)
    }

    /// The same for a grid that is known to be rated `ceiling` at most, if that spares the tutor
    /// the rest of the way once it has met a step that is hard enough.
    pub fn judge_below(
        &self,
        grid: &Grid,
        ceiling: Rating,
        meter: &Meter<'_>,
    ) -> Option<Result<Judgement, OutOfBudget>> {
        let allows_all = self.technique.is_none() && !self.bars_any() && self.efforts.is_none();
        let most = Rating::MAX;
        (allows_all && self.scale == Scale::Standard && ceiling <= self.most)
            .then(|| Self { most, ..*self }.judge(grid, meter))
    }

    /// `grade` must come from a tutor that solved `grid`, or that is [`tutor`](Self::tutor).
    pub fn judgement(
        &self,
        grid: &Grid,
        grade: Grade,
        meter: &Meter<'_>,
    ) -> Result<Judgement, OutOfBudget> {
        let has_technique = (self.technique).is_none_or(|it| grade.techniques().contains(it));
        let is_too_easy = grade.rating() < self.least;
        let is_too_hard = !is_too_easy && self.is_exceeded(grid, grade, meter)?;
        let reaches_least = grade
            .hardest()
            .is_some_and(|it| self.highest_rating(it) >= self.least);
        let distance = if is_too_easy {
            self.shortfall(grade.rating())
        } else if has_technique && !is_too_hard {
            0
        } else if has_technique && reaches_least {
            Judgement::NEAR
        } else {
            Judgement::FAR
        };
        let judgement = Judgement {
            distance,
            effort_gap: 0,
            is_too_hard,
            is_too_easy,
            rating: (grade.is_exact() && self.scale == Scale::Standard).then(|| grade.rating()),
            depth: grade.rating().min(self.most.max(self.least)),
        };
        self.with_effort(judgement, grid, meter)
    }

    /// Adds the effort to a judgement of the steps, if those are as they should be.
    fn with_effort(
        &self,
        judgement: Judgement,
        grid: &Grid,
        meter: &Meter<'_>,
    ) -> Result<Judgement, OutOfBudget> {
        let Some(efforts) = self.efforts.filter(|_| judgement.distance == 0) else {
            return Ok(judgement);
        };
        let timing = efforts.time(grid, meter)?;
        Ok(Judgement {
            effort_gap: timing.excess.unsigned_abs(),
            is_too_hard: timing.excess > 0,
            is_too_easy: timing.excess < 0,
            depth: judgement.depth.max(timing.depth),
            ..judgement
        })
    }

    fn is_exceeded(
        &self,
        grid: &Grid,
        grade: Grade,
        meter: &Meter<'_>,
    ) -> Result<bool, OutOfBudget> {
        let is_outdone =
            self.is_top && self.technique.is_some_and(|it| grade.hardest() != Some(it));
        if is_outdone || !grade.is_exact() && self.most < Rating::MAX {
            return Ok(true);
        }
        if !self.bars_any() || grade.is_exact() && !grade.techniques().meets(self.barred()) {
            return Ok(false);
        }
        let pupil = self.pupil().ceiling(self.most);
        Ok(!pupil.attempt(grid, meter)?.0.is_exact())
    }

    /// Below the chains, a Swordfish is no nearer to a Jellyfish than a pair is. All that matters
    /// there is that singles get stuck.
    fn shortfall(&self, rating: Rating) -> u32 {
        let gap = if self.least > CHAINS {
            self.least.tenths() - rating.tenths()
        } else {
            (rating < Technique::Pointing.rating()).into()
        };
        Judgement::FAR + u32::from(gap)
    }
}
