//! Tokens for the instruction sets of x86-64 beyond its baseline.

/// Defines a token that exists only on a CPU with all the listed features.
macro_rules! token {
    ($(#[$doc:meta])* $name:ident: $($feature:tt),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) struct $name(());

        impl $name {
            /// Without `std` the CPU can't be asked, so only the target's own features count.
            pub(super) fn detect() -> Option<Self> {
                #[cfg(feature = "std")]
                let present = $(std::is_x86_feature_detected!($feature))&&+;
                #[cfg(not(feature = "std"))]
                let present = cfg!(all($(target_feature = $feature),+));
                present.then_some(Self(()))
            }

            /// Runs `work` in a function compiled with the features.
            #[inline(always)]
            pub(super) fn enable<T>(self, work: impl FnOnce() -> T) -> T {
                $(#[target_feature(enable = $feature)])+
                fn enabled<T>(work: impl FnOnce() -> T) -> T {
                    work()
                }
                // SAFETY: only `detect` makes the token, and only where the features are present.
                unsafe { enabled(work) }
            }
        }
    };
}

token! {
    /// Proof of 256-bit vectors and the bit instructions that came with them.
    Avx2: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt"
}

token! {
    /// Proof of 512-bit vectors as Ice Lake and Zen 4 have them. The older kind slows the clock.
    Avx512: "avx512f", "avx512bw", "avx512dq", "avx512vl", "avx512vbmi2", "avx512vpopcntdq",
        "avx2", "bmi1", "bmi2", "lzcnt", "popcnt"
}

/// The features of the one include those of the other.
impl From<Avx512> for Avx2 {
    fn from(_: Avx512) -> Self {
        Self(())
    }
}
