use core::cmp::Ordering;

/// An exact number from 0 to 1: how far along its way a line or a box meets a wall.
///
/// Fractions compare by value. They are not reduced, since that would cost more than finding them.
///
/// ```
/// use hexcore::integer::Fraction;
///
/// let third = Fraction::new(2, 6).unwrap();
/// assert_eq!((third, third.of(-100)), (Fraction::new(1, 3).unwrap(), -33));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Fraction {
    numerator: u64,
    denominator: u64,
}

impl Fraction {
    /// None of the way.
    pub const ZERO: Self = Self::ratio(0, 1);
    /// All of the way.
    pub const ONE: Self = Self::ratio(1, 1);

    /// `numerator / denominator`, if that is from 0 to 1 and the denominator is below 2⁶³.
    #[must_use]
    pub const fn new(numerator: u64, denominator: u64) -> Option<Self> {
        if numerator <= denominator && denominator as i64 > 0 {
            Some(Self { numerator, denominator })
        } else {
            None
        }
    }

    /// A fraction that is known to be from 0 to 1.
    #[inline]
    pub(super) const fn ratio(numerator: i64, denominator: i64) -> Self {
        debug_assert!(0 <= numerator && numerator <= denominator && denominator > 0);
        Self { numerator: numerator as u64, denominator: denominator as u64 }
    }

    /// The number above the line.
    #[must_use]
    pub const fn numerator(self) -> u64 {
        self.numerator
    }

    /// The number below the line, which is never 0.
    #[must_use]
    pub const fn denominator(self) -> u64 {
        self.denominator
    }

    /// This fraction of `whole`, rounded toward zero.
    ///
    /// ```
    /// use hexcore::integer::Fraction;
    ///
    /// assert_eq!(Fraction::new(1, 4).unwrap().of(100), 25);
    /// ```
    #[must_use]
    pub fn of(self, whole: i32) -> i32 {
        self.around(whole)[0]
    }

    /// About the same number as a float.
    #[must_use]
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// This fraction of `whole`, rounded toward zero and away from it.
    #[inline(never)]
    pub(super) fn around(self, whole: i32) -> [i32; 2] {
        let (size, Self { numerator, denominator }) = (whole.unsigned_abs(), self);
        let (quotient, is_exact) = if denominator >> 31 == 0 {
            scaled(size, numerator as u32, denominator as u32)
        } else {
            scaled(size, numerator, denominator)
        };
        let ends = [quotient, quotient + u32::from(!is_exact)];
        if whole < 0 {
            [ends[0].wrapping_neg() as i32, ends[1].wrapping_neg() as i32]
        } else {
            [ends[0] as i32, ends[1] as i32]
        }
    }
}

/// `⌊size · numerator / denominator⌋`, and whether that is exact.
///
/// It multiplies and divides at once, a bit of `size` at a time, so nothing grows past twice the denominator.
#[inline]
fn scaled<T>(size: u32, numerator: T, denominator: T) -> (u32, bool)
where
    T: Copy + Default + Ord + core::ops::Add<Output = T> + core::ops::Sub<Output = T>,
{
    let (mut quotient, mut rest, mut bit) =
        (0, T::default(), if size >> 8 == 0 { 1u32 } else { 256 });
    while bit <= size >> 1 {
        bit <<= 1;
    }
    while bit != 0 {
        (quotient, rest) = (quotient << 1, rest + rest);
        if rest >= denominator {
            (quotient, rest) = (quotient + 1, rest - denominator);
        }
        if size & bit != 0 {
            rest = rest + numerator;
            if rest >= denominator {
                (quotient, rest) = (quotient + 1, rest - denominator);
            }
        }
        bit >>= 1;
    }
    (quotient, rest == T::default())
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        if (self.denominator | other.denominator) >> 32 == 0 {
            return (self.numerator * other.denominator).cmp(&(other.numerator * self.denominator));
        }
        let wide = |a: u64, b: u64| u128::from(a) * u128::from(b);
        wide(self.numerator, other.denominator).cmp(&wide(other.numerator, self.denominator))
    }
}

impl PartialOrd for Fraction {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}
