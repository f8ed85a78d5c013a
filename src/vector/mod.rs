//! The vector back end: the only place that knows about CPUs, and the only `unsafe` code.
//!
//! A plain release build may assume no more than the target's baseline. Wider instructions are
//! chosen at run time: [`Cpu::detect`] hands out a token, and holding the token proves that its
//! instructions are there.

#![allow(unsafe_code)]

mod words;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod x86;

pub(crate) use words::{MOST_QUADS, Quad, Words, WordsJob};

/// The widest instruction set that may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cpu {
    /// Whatever the compilation target guarantees.
    Portable,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx2(x86::Avx2),
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx512(x86::Avx512),
}

impl Cpu {
    /// The best that this CPU offers.
    pub(crate) fn detect() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    /// All that this CPU offers, narrowest first.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        [
            Some(Self::Portable),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            x86::Avx2::detect().map(Self::Avx2),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            x86::Avx512::detect().map(Self::Avx512),
        ]
        .into_iter()
        .flatten()
    }

    /// The groups of its widest [`Words`].
    pub(crate) fn quads(self) -> usize {
        struct Width;
        impl WordsJob for Width {
            type Output = usize;

            fn run<W: Words>(self, _: W) -> usize {
                W::QUADS
            }
        }
        self.run_widest(Width)
    }

    /// Runs plain code compiled for AVX2 if the CPU has it, so that its loops are vectorised with
    /// that. Only what is inlined gains: mark the closure and what it calls `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Self::Portable => work(),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::Avx2(cpu) => cpu.enable(work),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::Avx512(cpu) => x86::Avx2::from(cpu).enable(work),
        }
    }

    /// [`vectorize`](Self::vectorize), for code that is worth compiling for AVX-512 as well.
    #[inline(always)]
    pub(crate) fn vectorize_widest<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Self::Portable => work(),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::Avx2(cpu) => cpu.enable(work),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::Avx512(cpu) => cpu.enable(work),
        }
    }

    /// Runs `job` on the widest [`Words`] of this instruction set.
    #[inline(always)]
    pub(crate) fn run_widest<J: WordsJob>(self, job: J) -> J::Output {
        match self {
            Self::Portable => job.run(Quad::ZERO),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::Avx2(cpu) => cpu.enable(
                #[inline(always)]
                || job.run(words::wide::TwoQuads::zero(cpu)),
            ),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::Avx512(cpu) => cpu.enable(
                #[inline(always)]
                || job.run(words::wide::FourQuads::zero(cpu)),
            ),
        }
    }
}
