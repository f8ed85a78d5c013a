//! Four words as plain integers, for targets with no vectors.

use super::Words;

#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub(crate) struct Quad([u32; 4]);

impl Quad {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> [u32; 4] {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        [combine(a, e), combine(b, f), combine(c, g), combine(d, h)]
    }
}

operators! { Quad, |a, b|
    BitAnd::bitand(Quad) = a.zip(b, |a, b| a & b);
    BitOr::bitor(Quad) = a.zip(b, |a, b| a | b);
    BitXor::bitxor(Quad) = a.zip(b, |a, b| a ^ b);
    Add::add(Quad) = a.zip(b, u32::wrapping_add);
    Sub::sub(Quad) = a.zip(b, u32::wrapping_sub);
    Shl::shl(u8) = a.zip(a, |a, _| a << b);
    Shr::shr(u8) = a.zip(a, |a, _| a >> b);
}

impl Words for Quad {
    one_group!();

    #[inline(always)]
    fn rotate_three(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([b, c, a, d])
    }

    #[inline(always)]
    fn max_halves(self, other: Self) -> Self {
        Self(self.zip(other, |a, b| {
            (a.max(b) & !0xFFFF) | (a & 0xFFFF).max(b & 0xFFFF)
        }))
    }

    #[inline(always)]
    fn zero_words(self) -> u32 {
        (0..4)
            .map(|word| u32::from(self.0[word] == 0) << word)
            .sum()
    }
}
