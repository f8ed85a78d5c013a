//! Two groups in an AVX2 vector, and four in an AVX-512 one.
//!
//! The first value of each type comes from its CPU token, and every other from a value that exists
//! already. So holding one proves that its instructions are there.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::baseline::ROTATE_THREE;
use super::{Quad, Words};
use crate::vector::x86::{Avx2, Avx512};

macro_rules! wide_words {
    (
        $name:ident($native:ty), $quads:literal groups, proven by $token:ty, |$a:ident, $b:ident|
        splat = $splat:expr;
        rotate_three = $rotate:expr;
        max_halves = $max:expr;
        zero_words = $zeros:expr;
    ) => {
        #[derive(Clone, Copy, Debug)]
        #[repr(transparent)]
        pub(crate) struct $name($native);

        impl $name {
            #[inline(always)]
            pub(crate) fn zero(_: $token) -> Self {
                // SAFETY: the sizes are equal, and any bits are a vector.
                Self(unsafe { transmute::<[Quad; $quads], $native>([Quad::ZERO; $quads]) })
            }
        }

        impl Words for $name {
            const QUADS: usize = $quads;

            #[inline(always)]
            fn splat(self, $a: Quad) -> Self {
                // SAFETY: `self` proves the instruction set.
                Self(unsafe { $splat })
            }

            #[inline(always)]
            fn quads(&self) -> &[Quad] {
                // SAFETY: the vector is that many quads, aligned at least as well as one.
                unsafe { transmute::<&Self, &[Quad; $quads]>(self) }
            }

            #[inline(always)]
            fn quads_mut(&mut self) -> &mut [Quad] {
                // SAFETY: as in `quads`, and any bits that are written are a vector.
                unsafe { transmute::<&mut Self, &mut [Quad; $quads]>(self) }
            }

            #[inline(always)]
            fn rotate_three(self) -> Self {
                let $a = self;
                // SAFETY: `self` proves the instruction set.
                Self(unsafe { $rotate })
            }

            #[inline(always)]
            fn max_halves(self, $b: Self) -> Self {
                let $a = self;
                // SAFETY: `self` proves the instruction set.
                Self(unsafe { $max })
            }

            #[inline(always)]
            fn zero_words(self) -> u32 {
                let $a = self;
                // SAFETY: `self` proves the instruction set.
                unsafe { $zeros as u32 }
            }
        }
    };
}

wide_words! { TwoQuads(__m256i), 2 groups, proven by Avx2, |a, b|
    splat = _mm256_broadcastsi128_si256(a.0);
    rotate_three = _mm256_shuffle_epi32::<ROTATE_THREE>(a.0);
    max_halves = _mm256_max_epi16(a.0, b.0);
    zero_words = _mm256_movemask_ps(_mm256_castsi256_ps(
        _mm256_cmpeq_epi32(a.0, _mm256_setzero_si256())
    ));
}

operators! { TwoQuads, |a, b|
    BitAnd::bitand(TwoQuads) = _mm256_and_si256(a.0, b.0);
    BitOr::bitor(TwoQuads) = _mm256_or_si256(a.0, b.0);
    BitXor::bitxor(TwoQuads) = _mm256_xor_si256(a.0, b.0);
    Add::add(TwoQuads) = _mm256_add_epi32(a.0, b.0);
    Sub::sub(TwoQuads) = _mm256_sub_epi32(a.0, b.0);
    Shl::shl(u8) = _mm256_sll_epi32(a.0, _mm_cvtsi32_si128(b.into()));
    Shr::shr(u8) = _mm256_srl_epi32(a.0, _mm_cvtsi32_si128(b.into()));
}

wide_words! { FourQuads(__m512i), 4 groups, proven by Avx512, |a, b|
    splat = _mm512_broadcast_i32x4(a.0);
    rotate_three = _mm512_shuffle_epi32::<ROTATE_THREE>(a.0);
    max_halves = _mm512_max_epi16(a.0, b.0);
    zero_words = _mm512_testn_epi32_mask(a.0, a.0);
}

operators! { FourQuads, |a, b|
    BitAnd::bitand(FourQuads) = _mm512_and_si512(a.0, b.0);
    BitOr::bitor(FourQuads) = _mm512_or_si512(a.0, b.0);
    BitXor::bitxor(FourQuads) = _mm512_xor_si512(a.0, b.0);
    Add::add(FourQuads) = _mm512_add_epi32(a.0, b.0);
    Sub::sub(FourQuads) = _mm512_sub_epi32(a.0, b.0);
    Shl::shl(u8) = _mm512_sll_epi32(a.0, _mm_cvtsi32_si128(b.into()));
    Shr::shr(u8) = _mm512_srl_epi32(a.0, _mm_cvtsi32_si128(b.into()));
}
