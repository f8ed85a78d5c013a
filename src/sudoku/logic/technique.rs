//! What the table says of each technique: its name, its ratings and where it applies.

use super::Rating;
use super::techniques::table_of_techniques;
use crate::spelling::by_name;

/// What sets some techniques apart.
#[derive(Clone, Copy)]
pub(crate) enum Trait {
    /// It can fill the last cell of a puzzle.
    Single,
    /// It has nothing to work on but in a killer.
    NeedsCages,
    /// It has nothing to work on but the constraints of the modern variants.
    NeedsConstraints,
    /// It rules out what would give a second solution. Digits that swap without upsetting a row, a
    /// column or a box may still upset any other rule, so it is unsound where there is one.
    AssumesUniqueness,
}

/// Defines [`Technique`] from the table.
macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident $name:literal ($tenths:literal..=$highest:literal)
        [$($trait:ident)*] $searches:tt,)*) => {
        /// A way to make progress without guessing.
        ///
        /// It prints as players write it, `X-Wing`, and parses from that in any case, with or
        /// without spaces and hyphens.
        ///
        /// ```
        /// use pencilmark::sudoku::Technique;
        ///
        /// let technique: Technique = "hidden-pair".parse()?;
        /// assert_eq!(format!("{technique} {}", technique.rating()), "Hidden Pair 3.4");
        /// # Ok::<(), pencilmark::ParseNameError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(
            feature = "serde",
            derive(serde::Serialize, serde::Deserialize),
            serde(rename_all = "kebab-case")
        )]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique, from the easiest. Any that a later version adds will come last.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The lowest rating that a step of this technique has. Larger patterns and longer
            /// chains rate higher. The modern ladder [has a few elsewhere](super::TechniqueSet::rating_of).
            #[inline]
            pub const fn rating(self) -> Rating {
                Rating::from_tenths(match self {
                    $(Self::$variant => $tenths,)*
                })
            }

            /// No step of it on a grid of everyday size is rated higher.
            pub(crate) const fn highest_rating(self) -> Rating {
                Rating::from_tenths(match self {
                    $(Self::$variant => $highest,)*
                })
            }

            pub(crate) const fn has(self, wanted: Trait) -> bool {
                match self {
                    $(Self::$variant => false $(|| wanted as u8 == Trait::$trait as u8)*,)*
                }
            }

            /// Its name, as players write it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

table_of_techniques!(techniques);

by_name!(
    Technique,
    "technique",
    "aic" => Technique::AlternatingInferenceChain,
    "bug" => Technique::BivalueUniversalGrave,
    "y-wing" => Technique::XyWing,
    "simple-colouring" => Technique::SimpleColoring,
    "multi-colouring" => Technique::MultiColoring
);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::TechniqueSet;

    #[test]
    fn every_technique_reads_back_from_its_name() {
        for &technique in Technique::ALL {
            assert_eq!(technique.name().parse(), Ok(technique));
        }
        assert_eq!("xy_wing".parse(), Ok(Technique::XyWing));
        assert!("wing".parse::<Technique>().is_err());
    }

    #[test]
    fn the_standard_techniques_run_from_easy_to_hard() {
        assert!(
            TechniqueSet::STANDARD
                .iter()
                .is_sorted_by_key(Technique::rating)
        );
    }
}
