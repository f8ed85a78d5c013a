//! Vectors of 32-bit words, in groups of four.
//!
//! A [`Quad`] is one group, in whatever the target always has: SSE2, NEON, WebAssembly's SIMD, or
//! plain integers. The wider vectors hold two or four groups side by side, and no operation moves
//! anything from one group to another. So code written for [`Words`] does the same to each group
//! at any width.

/// Implements the operators of [`Words`] for a wrapper around a native vector.
macro_rules! operators {
    ($name:ident, |$a:ident, $b:ident| $($op:ident::$call:ident($right:ty) = $body:expr;)+) => {$(
        impl core::ops::$op<$right> for $name {
            type Output = Self;

            #[inline(always)]
            #[allow(unused_unsafe, reason = "some targets' intrinsics are safe")]
            fn $call(self, $b: $right) -> Self {
                let $a = self;
                // SAFETY: these instructions touch no memory, and a value of this type exists
                // only where the CPU has them.
                Self(unsafe { $body })
            }
        }
    )+};
}

/// The part of [`Words`] that is the same for every kind of [`Quad`].
macro_rules! one_group {
    () => {
        const QUADS: usize = 1;

        #[inline(always)]
        fn splat(self, quad: Self) -> Self {
            quad
        }

        #[inline(always)]
        fn quads(&self) -> &[Self] {
            core::slice::from_ref(self)
        }

        #[inline(always)]
        fn quads_mut(&mut self) -> &mut [Self] {
            core::slice::from_mut(self)
        }
    };
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[path = "sse2.rs"]
mod baseline;
#[cfg(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
#[path = "neon.rs"]
mod baseline;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[path = "simd128.rs"]
mod baseline;
#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(
        target_arch = "aarch64",
        target_feature = "neon",
        target_endian = "little"
    ),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
#[path = "plain.rs"]
mod baseline;
#[cfg(test)]
mod tests;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(super) mod wide;

use core::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

pub(crate) use baseline::Quad;

/// The most groups that any vector holds.
pub(crate) const MOST_QUADS: usize = 4;

/// Groups of four 32-bit words. Operators work word by word, and wrap around.
pub(crate) trait Words:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u8, Output = Self>
    + Shr<u8, Output = Self>
{
    /// The number of groups.
    const QUADS: usize;

    /// A vector with `quad` in each group. It takes `self` as proof that the CPU has this type.
    fn splat(self, quad: Quad) -> Self;

    /// The groups.
    fn quads(&self) -> &[Quad];

    /// The groups, to change one of them.
    fn quads_mut(&mut self) -> &mut [Quad];

    /// Turns each group `[a, b, c, d]` into `[b, c, a, d]`.
    fn rotate_three(self) -> Self;

    /// The larger of each pair of 16-bit halves, which must be below 2¹⁵.
    fn max_halves(self, other: Self) -> Self;

    /// A bit for each word, from the lowest, that is set if the word is 0.
    fn zero_words(self) -> u32;

    /// The bits that are not in `other`.
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & (other ^ self.splat(Quad::new([!0; 4])))
    }
}

/// What a vector of any width is to do.
pub(crate) trait WordsJob {
    type Output;

    /// `zero` is a vector of the chosen type. Mark this `#[inline(always)]`, with all that it calls.
    fn run<W: Words>(self, zero: W) -> Self::Output;
}

impl Quad {
    pub(crate) const ZERO: Self = Self::new([0; 4]);

    #[inline(always)]
    pub(crate) const fn new(words: [u32; 4]) -> Self {
        // SAFETY: a `Quad` is 16 bytes of integers in the order of its words, and any bits will do.
        unsafe { core::mem::transmute(words) }
    }

    #[inline(always)]
    pub(crate) const fn words(self) -> [u32; 4] {
        // SAFETY: as in `new`.
        unsafe { core::mem::transmute(self) }
    }
}
