//! The vector types, a module for each instruction set. The walk's unsafe code is all here.
//!
//! It only calls intrinsics on values in registers, so it is sound if the processor has the
//! instructions. Each vector type is private to its module, and the only way to reach it is through
//! the module's `kernels`, which returns nothing until it has found those instructions.

/// Calls intrinsics that take no pointer, and need only what the module's `kernels` looks for.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! intrinsics {
    ($call:expr) => {
        // SAFETY: `kernels` has found the instructions, or this code could not be reached.
        unsafe { $call }
    };
}

/// Calls the intrinsic for lanes of type `L`.
#[cfg(target_arch = "x86_64")]
macro_rules! by_width {
    ($for_16:ident | $for_32:ident | $for_64:ident $arguments:tt) => {
        intrinsics!(match size_of::<L>() {
            2 => $for_16 $arguments,
            4 => $for_32 $arguments,
            _ => $for_64 $arguments,
        })
    };
}

/// Implements `&`, `|` and `^` for a vector type, given each as an expression in two vectors.
macro_rules! operators {
    ($generics:tt $type:ty: |$a:ident, $b:ident| $and:expr, $or:expr, $xor:expr) => {
        operators!($generics $type, BitAnd, bitand, |$a, $b| $and);
        operators!($generics $type, BitOr, bitor, |$a, $b| $or);
        operators!($generics $type, BitXor, bitxor, |$a, $b| $xor);
    };
    ([$($generics:tt)*] $type:ty, $trait:ident, $method:ident, |$a:ident, $b:ident| $body:expr) => {
        impl<$($generics)*> std::ops::$trait for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $body
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod sse;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
mod to_front;

use super::walk::Kernel;
use crate::Result;
use crate::base::error::invalid;

/// The walk for lanes of 16, 32 and 64 bits.
pub(super) type Kernels = [Kernel; 3];

/// An instruction set that the walk is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) enum Backend {
    Avx512Vbmi2,
    Avx512,
    Avx2,
    /// SSE4.2, NEON or SIMD128.
    Bits128,
    Portable,
}

impl Backend {
    /// The first of `backends` that this processor can run.
    pub fn first_supported(backends: &[Self]) -> Option<Self> {
        backends.iter().copied().find(|backend| backend.kernels().is_some())
    }

    /// The kernels of that one.
    pub(super) fn best_kernels(backends: &[Self]) -> Result<Kernels> {
        backends.iter().find_map(|backend| backend.kernels()).ok_or_else(|| {
            let needed = backends.last().map_or("", |backend| backend.instructions());
            invalid!(Unsupported, "this processor has no {needed}")
                .with_remedy("take lockstep, which uses what it has")
        })
    }

    /// Nothing if this processor lacks the instructions.
    fn kernels(self) -> Option<Kernels> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512Vbmi2 => avx512::kernels::<true>(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::kernels::<false>(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::kernels(),
            #[cfg(target_arch = "x86_64")]
            Self::Bits128 => sse::kernels(),
            #[cfg(target_arch = "aarch64")]
            Self::Bits128 => neon::kernels(),
            #[cfg(target_feature = "simd128")]
            Self::Bits128 => Some(simd128::kernels()),
            Self::Portable => Some(portable::kernels()),
            #[cfg(not(target_arch = "x86_64"))]
            _ => None,
        }
    }

    /// What a processor needs for it.
    fn instructions(self) -> &'static str {
        match self {
            Self::Avx512Vbmi2 => "AVX-512 with VBMI2",
            Self::Avx512 => "AVX-512",
            Self::Avx2 => "AVX2",
            Self::Bits128 => "SSE4.2, NEON or SIMD128",
            Self::Portable => "instructions",
        }
    }
}
