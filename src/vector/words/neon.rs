//! Four words in the baseline vector of 64-bit ARM.

use core::arch::aarch64::*;

use super::Words;

#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub(crate) struct Quad(uint32x4_t);

operators! { Quad, |a, b|
    BitAnd::bitand(Quad) = vandq_u32(a.0, b.0);
    BitOr::bitor(Quad) = vorrq_u32(a.0, b.0);
    BitXor::bitxor(Quad) = veorq_u32(a.0, b.0);
    Add::add(Quad) = vaddq_u32(a.0, b.0);
    Sub::sub(Quad) = vsubq_u32(a.0, b.0);
    Shl::shl(u8) = vshlq_u32(a.0, vdupq_n_s32(b.into()));
    Shr::shr(u8) = vshlq_u32(a.0, vdupq_n_s32(-i32::from(b)));
}

impl Words for Quad {
    one_group!();

    #[inline(always)]
    fn rotate_three(self) -> Self {
        let [a, b, c, d] = self.words();
        Self::new([b, c, a, d])
    }

    #[inline(always)]
    fn max_halves(self, other: Self) -> Self {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe {
            let larger = vmaxq_u16(
                vreinterpretq_u16_u32(self.0),
                vreinterpretq_u16_u32(other.0),
            );
            Self(vreinterpretq_u32_u16(larger))
        }
    }

    #[inline(always)]
    fn zero_words(self) -> u32 {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe { vaddvq_u32(vandq_u32(vceqzq_u32(self.0), Self::new([1, 2, 4, 8]).0)) }
    }
}
