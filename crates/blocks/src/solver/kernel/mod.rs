//! [`Mask`] for each kind of processor. All give the same answers as the plain one.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_arch = "wasm32", path = "simd128.rs")]
#[cfg_attr(target_arch = "x86_64", path = "sse2.rs")]
#[cfg(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_feature = "simd128"
))]
mod half;
#[cfg(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_feature = "simd128"
))]
mod halves;
mod plain;
#[cfg(test)]
mod tests;

pub(super) use plain::Plain;

use super::{
    mask::Mask,
    shape::{Large, Shape, Small},
};

/// Something to do on masks, whichever kernel they are of.
pub(super) trait Work<S> {
    /// It must be inlined, as a mask's methods are.
    fn with<M: Mask<Shape = S>>(&mut self);
    /// How many columns, from the left, its boards use.
    #[allow(dead_code, reason = "only some kernels gain by it")]
    fn width(&self) -> usize;
}

pub(super) trait Kernels: Shape {
    /// Does the work with the fastest kernel that this processor has.
    fn fastest(work: &mut impl Work<Self>);
}

impl Kernels for Small {
    fn fastest(work: &mut impl Work<Self>) {
        #[cfg(target_arch = "x86_64")]
        if avx2::small(work) {
            return;
        }
        without_avx2(work);
    }
}

#[cfg(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_feature = "simd128"
))]
fn without_avx2(work: &mut impl Work<Small>) {
    // A level is this narrow.
    if work.width() <= 8 {
        apart::<halves::Halves<1>>(work);
    } else {
        apart::<halves::Halves<2>>(work);
    }
}

#[cfg(not(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_feature = "simd128"
)))]
fn without_avx2(work: &mut impl Work<Small>) {
    apart::<Plain<u16, 16>>(work);
}

impl Kernels for Large {
    fn fastest(work: &mut impl Work<Self>) {
        #[cfg(target_arch = "x86_64")]
        if avx2::large(work) {
            return;
        }
        apart::<Plain<u32, 32>>(work);
    }
}

/// Gives each kernel's work a function of its own.
#[inline(never)]
pub(super) fn apart<M: Mask>(work: &mut impl Work<M::Shape>) {
    work.with::<M>();
}
