//! Squares and square roots past 64 bits. Small numbers take a quicker way, for chips that multiply only 32.

#[inline(never)]
pub(super) fn times(a: u64, b: u64) -> u128 {
    if (a | b) >> 32 == 0 { (a * b).into() } else { u128::from(a) * u128::from(b) }
}

#[inline]
pub(super) fn squared(value: i64) -> u128 {
    times(value.unsigned_abs(), value.unsigned_abs())
}

/// The square root, rounded up, of a number below 2¹²⁶. So a whole number is below it exactly when it is below the true root.
#[inline(never)]
pub(super) fn root_up(value: u128) -> i64 {
    let Some(below) = value.checked_sub(1) else { return 0 };
    u64::try_from(below).map_or_else(|_| below.isqrt() as i64, |small| small.isqrt() as i64) + 1
}
