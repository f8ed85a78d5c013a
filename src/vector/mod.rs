//! The vector back end: the only place that knows about CPUs, and the only `unsafe` code.
//!
//! A plain release build may assume no more than the target's baseline. Wider instructions are
//! chosen at run time: [`Cpu::detect`] hands out a token, and holding the token proves that its
//! instructions are there.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod x86;

/// The widest instruction set that may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cpu {
    /// Whatever the compilation target guarantees.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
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
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Self::Avx512),
        ]
        .into_iter()
        .flatten()
    }

    /// Runs plain code compiled for this instruction set, so that its loops are vectorised with
    /// it. Only what is inlined gains: mark the closure and what it calls `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Self::Portable => work(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(cpu) => cpu.enable(work),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(cpu) => cpu.enable(work),
        }
    }
}
