//! Sets of ASCII characters, and searching a text for their members.
//!
//! The standard patterns decode UTF-8, and each of them compiles to a searcher of its own. The
//! reader looks only for ASCII, in a hundred places, so one search by table serves them all.

/// A set of ASCII characters.
pub(super) struct Chars([bool; 256]);

pub(super) const DIGITS: &Chars = &Chars::of("0123456789");
pub(super) const SMALL_LETTERS: &Chars = &Chars::of("abcdefghijklmnopqrstuvwxyz");
pub(super) const LETTERS: &Chars = &SMALL_LETTERS.and("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
pub(super) const LETTERS_AND_DIGITS: &Chars = &LETTERS.and("0123456789");

/// The set of the characters in a literal.
macro_rules! chars {
    ($members:expr) => {
        const { &$crate::sudoku::text::chars::Chars::of($members) }
    };
}
pub(super) use chars;

impl Chars {
    pub(super) const fn of(members: &str) -> Self {
        Self([false; 256]).and(members)
    }

    pub(super) const fn and(&self, more: &str) -> Self {
        // So a text is only ever cut between its characters.
        assert!(more.is_ascii());
        let (mut table, mut rest) = (self.0, more.as_bytes());
        while let [member, others @ ..] = rest {
            table[*member as usize] = true;
            rest = others;
        }
        Self(table)
    }

    pub(super) fn has(&self, found: char) -> bool {
        self.0.get(found as usize) == Some(&true)
    }

    pub(super) fn occur_in(&self, text: &str) -> bool {
        self.first_in(text).is_some()
    }

    /// Whether `text` has no other characters.
    pub(super) fn make_up(&self, text: &str) -> bool {
        self.trim_start(text).is_empty()
    }

    #[inline(never)]
    pub(super) fn first_in(&self, text: &str) -> Option<usize> {
        text.bytes().position(|byte| self.has(byte.into()))
    }

    #[inline(never)]
    pub(super) fn count_in(&self, text: &str) -> usize {
        text.bytes().filter(|&byte| self.has(byte.into())).count()
    }

    #[inline(never)]
    pub(super) fn trim_start<'a>(&self, text: &'a str) -> &'a str {
        let first = text.bytes().position(|byte| !self.has(byte.into()));
        &text[first.unwrap_or(text.len())..]
    }

    #[inline(never)]
    pub(super) fn trim_end<'a>(&self, text: &'a str) -> &'a str {
        let last = text.bytes().rposition(|byte| !self.has(byte.into()));
        &text[..last.map_or(0, |last| last + 1)]
    }

    pub(super) fn trim<'a>(&self, text: &'a str) -> &'a str {
        self.trim_end(self.trim_start(text))
    }

    /// What stands before and after the first member in `text`.
    #[inline(never)]
    pub(super) fn split_once<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let at = self.first_in(text)?;
        Some((&text[..at], &text[at + 1..]))
    }

    /// The parts of `text` between the members, empty ones too.
    pub(super) fn split<'a>(&'static self, text: &'a str) -> Parts<'a> {
        Parts {
            rest: Some(text),
            gaps: self,
            keeps_empty: true,
        }
    }

    /// The parts of `text` between the members that are not empty.
    pub(super) fn words<'a>(&'static self, text: &'a str) -> Parts<'a> {
        Parts {
            keeps_empty: false,
            ..self.split(text)
        }
    }
}

/// The parts of a text between the members of a set.
pub(super) struct Parts<'a> {
    rest: Option<&'a str>,
    gaps: &'static Chars,
    keeps_empty: bool,
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        loop {
            let mut part = self.rest.take()?;
            if let Some((first, rest)) = self.gaps.split_once(part) {
                (part, self.rest) = (first, Some(rest));
            }
            if self.keeps_empty || !part.is_empty() {
                return Some(part);
            }
        }
    }
}

/// Where `part` first stands in `text`.
#[inline(never)]
pub(super) fn find(text: &str, part: &str) -> Option<usize> {
    let first = *part.as_bytes().first()?;
    let bytes = text.as_bytes();
    (0..bytes.len()).find(|&at| bytes[at] == first && bytes[at..].starts_with(part.as_bytes()))
}

pub(super) fn contains(text: &str, part: &str) -> bool {
    find(text, part).is_some()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn searches_agree_with_the_standard_patterns(text in "[a,;é¬]{0,8}") {
            let (set, pattern) = (chars!(",;"), [',', ';']);
            assert_eq!(set.first_in(&text), text.find(pattern));
            assert_eq!(set.count_in(&text), text.matches(pattern).count());
            assert_eq!(set.make_up(&text), text.chars().all(|c| pattern.contains(&c)));
            assert_eq!(set.trim(&text), text.trim_matches(pattern));
            assert!(set.split(&text).eq(text.split(pattern)));
            assert!(set.words(&text).eq(text.split(pattern).filter(|part| !part.is_empty())));
            assert_eq!(find(&text, "a,"), text.find("a,"));
        }
    }
}
