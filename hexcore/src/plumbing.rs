//! Trait implementations that many types have in the same form.

/// The arithmetic and the conversions of a pair of numbers, given how to add, subtract and multiply its parts.
macro_rules! vector_ops {
    ([$($generics:tt)*] $vector:ty { $a:ident, $b:ident }: $part:ty, $add:path, $sub:path, $mul:path) => {
        impl<$($generics)*> core::ops::Add for $vector {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self::new($add(self.$a, other.$a), $add(self.$b, other.$b))
            }
        }

        impl<$($generics)*> core::ops::Sub for $vector {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self::new($sub(self.$a, other.$a), $sub(self.$b, other.$b))
            }
        }

        impl<$($generics)*> core::ops::AddAssign for $vector {
            #[inline]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl<$($generics)*> core::ops::SubAssign for $vector {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl<$($generics)*> core::ops::Neg for $vector {
            type Output = Self;
            /// Zero stays +0, so that a normal never prints as `-0`.
            #[inline]
            fn neg(self) -> Self {
                Self::ZERO - self
            }
        }

        impl<$($generics)*> core::ops::Mul<$part> for $vector {
            type Output = Self;
            #[inline]
            fn mul(self, factor: $part) -> Self {
                Self::new($mul(self.$a, factor), $mul(self.$b, factor))
            }
        }

        impl<$($generics)*> From<[$part; 2]> for $vector {
            #[inline]
            fn from([$a, $b]: [$part; 2]) -> Self {
                Self::new($a, $b)
            }
        }

        impl<$($generics)*> From<($part, $part)> for $vector {
            #[inline]
            fn from(($a, $b): ($part, $part)) -> Self {
                Self::new($a, $b)
            }
        }

        impl<$($generics)*> From<$vector> for [$part; 2] {
            #[inline]
            fn from(vector: $vector) -> Self {
                [vector.$a, vector.$b]
            }
        }
    };
}

pub(crate) use vector_ops;

/// `Debug` that shows only the named fields, for a type whose others are closures or bulk memory.
macro_rules! debug_fields {
    ([$($generics:tt)*] $name:ident $(<$($argument:tt),*>)? $(: $($field:ident),*)?) => {
        impl<$($generics)*> core::fmt::Debug for $name $(<$($argument),*>)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name))
                    $($(.field(stringify!($field), &self.$field))*)?
                    .finish_non_exhaustive()
            }
        }
    };
}

pub(crate) use debug_fields;
