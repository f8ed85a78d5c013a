//! Four words in the baseline vector of x86-64.

use core::arch::x86_64::*;

use super::Words;

/// The shuffle that takes words 1, 2, 0 and 3.
pub(super) const ROTATE_THREE: i32 = 0b11_00_10_01;

#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub(crate) struct Quad(pub(super) __m128i);

operators! { Quad, |a, b|
    BitAnd::bitand(Quad) = _mm_and_si128(a.0, b.0);
    BitOr::bitor(Quad) = _mm_or_si128(a.0, b.0);
    BitXor::bitxor(Quad) = _mm_xor_si128(a.0, b.0);
    Add::add(Quad) = _mm_add_epi32(a.0, b.0);
    Sub::sub(Quad) = _mm_sub_epi32(a.0, b.0);
    Shl::shl(u8) = _mm_sll_epi32(a.0, _mm_cvtsi32_si128(b.into()));
    Shr::shr(u8) = _mm_srl_epi32(a.0, _mm_cvtsi32_si128(b.into()));
}

impl Words for Quad {
    one_group!();

    #[inline(always)]
    fn rotate_three(self) -> Self {
        // SAFETY: this module is compiled only for targets with SSE2.
        Self(unsafe { _mm_shuffle_epi32::<ROTATE_THREE>(self.0) })
    }

    #[inline(always)]
    fn max_halves(self, other: Self) -> Self {
        // SAFETY: this module is compiled only for targets with SSE2.
        Self(unsafe { _mm_max_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn zero_words(self) -> u32 {
        // SAFETY: this module is compiled only for targets with SSE2.
        unsafe { _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi32(self.0, Self::ZERO.0))) as u32 }
    }
}
