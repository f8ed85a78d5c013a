//! Four words in a WebAssembly vector, for builds with `-C target-feature=+simd128`.

use core::arch::wasm32::*;

use super::Words;

#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub(crate) struct Quad(v128);

operators! { Quad, |a, b|
    BitAnd::bitand(Quad) = v128_and(a.0, b.0);
    BitOr::bitor(Quad) = v128_or(a.0, b.0);
    BitXor::bitxor(Quad) = v128_xor(a.0, b.0);
    Add::add(Quad) = u32x4_add(a.0, b.0);
    Sub::sub(Quad) = u32x4_sub(a.0, b.0);
    Shl::shl(u8) = u32x4_shl(a.0, b.into());
    Shr::shr(u8) = u32x4_shr(a.0, b.into());
}

impl Words for Quad {
    one_group!();

    #[inline(always)]
    fn rotate_three(self) -> Self {
        Self(u32x4_shuffle::<1, 2, 0, 3>(self.0, self.0))
    }

    #[inline(always)]
    fn max_halves(self, other: Self) -> Self {
        Self(i16x8_max(self.0, other.0))
    }

    #[inline(always)]
    fn zero_words(self) -> u32 {
        u32x4_bitmask(u32x4_eq(self.0, Self::ZERO.0)).into()
    }
}
