//! The default game, whose rules live in the types so that scoring can't fail.

use alloc::string::ToString;
use core::fmt;
use core::str::FromStr;

use rand::Rng;

use super::code::{Code, CodeError};
use super::rules::{Rules, RulesMismatch};
use super::score::Score;

/// Defines a code that always follows the default rules.
macro_rules! default_code {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(Code);

        impl $name {
            /// Checks a number from 1000 to 9999 with no repeated digit.
            ///
            /// # Errors
            ///
            /// If a digit is repeated, or the number has more or fewer than four.
            pub fn new(number: u32) -> Result<Self, CodeError> {
                number.to_string().parse()
            }

            /// The code as a number.
            pub fn number(self) -> u32 {
                let digits = self.0.symbols().iter();
                digits.fold(0, |number, &digit| number * 10 + u32::from(digit))
            }
        }

        impl FromStr for $name {
            type Err = CodeError;

            fn from_str(text: &str) -> Result<Self, CodeError> {
                Rules::DEFAULT.parse(text).map(Self)
            }
        }

        impl TryFrom<u32> for $name {
            type Error = CodeError;

            fn try_from(number: u32) -> Result<Self, CodeError> {
                Self::new(number)
            }
        }

        impl TryFrom<Code> for $name {
            type Error = RulesMismatch;

            fn try_from(code: Code) -> Result<Self, RulesMismatch> {
                RulesMismatch::check(Rules::DEFAULT, code.rules()).map(|()| Self(code))
            }
        }

        impl From<$name> for Code {
            fn from(code: $name) -> Self {
                code.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({self})", stringify!($name))
            }
        }
    };
}

default_code! {
    /// The number to be found in the default game: 1000 to 9999, with no repeated digit.
    ///
    /// For other rules, use [`Code`].
    Secret
}

default_code! {
    /// A try at a [`Secret`], under the same rules.
    Guess
}

impl Secret {
    /// One of the 4,536 secrets, each as likely as any other.
    pub fn random<R: Rng + ?Sized>(rng: &mut R) -> Self {
        Self(Rules::DEFAULT.random_code(rng))
    }
}

/// Counts the bulls and cows of a guess in the default game.
///
/// Codes under other rules have another type and [`Code::score`], so the two can't be mixed.
///
/// ```
/// use pencilmark::bulls_cows::{Secret, score};
///
/// let reply = score(&Secret::new(1234)?, &"1246".parse()?);
/// assert_eq!((reply.bulls, reply.cows), (2, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn score(secret: &Secret, guess: &Guess) -> Score {
    secret.0.judge_under(Rules::DEFAULT, &guess.0)
}
