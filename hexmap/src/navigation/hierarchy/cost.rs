//! Costs in integers of four widths. Narrow ones take less memory, and more of them fit in a vector register.
//!
//! A stored cost is at most half of its type's [`Cost::NONE`], so the sum of two is never mistaken for "no way".

use bytemuck::Pod;

/// Wide enough for any route.
pub(crate) type Total = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Width {
    Byte,
    Short,
    Int,
    Long,
}

impl Width {
    const ALL: [Self; 4] = [Self::Byte, Self::Short, Self::Int, Self::Long];

    /// The narrowest that can store a cost.
    pub(super) fn holding(cost: Total) -> Self {
        let holds = |&width: &Self| by_width!(width, T => cost <= T::MOST.raw());
        Self::ALL.into_iter().find(holds).unwrap_or(Self::Long)
    }

    pub(super) const fn bytes(self) -> usize {
        1 << self as usize
    }

    /// The result of the first attempt that has one, from this width up.
    pub(super) fn or_wider<R>(self, attempt: impl FnMut(Self) -> Option<R>) -> R {
        let mut widths = Self::ALL[self as usize..].iter().copied();
        widths.find_map(attempt).expect("2²⁶ steps of 2³² each fit in the widest")
    }
}

pub(crate) trait Cost: Pod + Ord {
    /// There is no way, or it costs too much for this type.
    const NONE: Self;
    /// The most that may be stored.
    const MOST: Self;
    const ZERO: Self;

    /// At least [`Cost::NONE`] if either is.
    fn plus(self, other: Self) -> Self;
    fn raw(self) -> i64;
    fn from_raw(raw: i64) -> Self;

    /// The same in another type, or none if it is too much for that.
    #[inline(always)]
    fn to<C: Cost>(self) -> C {
        match self.raw() {
            raw if size_of::<C>() <= size_of::<Self>() => C::from_raw(raw.min(C::NONE.raw())),
            _ if self == Self::NONE => C::NONE,
            raw => C::from_raw(raw),
        }
    }
}

macro_rules! costs {
    ($($int:ty: $none:expr, $plus:ident;)*) => {$(
        impl Cost for $int {
            const NONE: Self = $none;
            const MOST: Self = $none / 2;
            const ZERO: Self = 0;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.$plus(other)
            }
            #[inline(always)]
            fn raw(self) -> i64 {
                self.into()
            }
            #[inline(always)]
            fn from_raw(raw: i64) -> Self {
                raw as Self
            }
        }
    )*};
}

// Vector units saturate only the narrow types. The others leave room for a sum instead.
costs! {
    u8: u8::MAX, saturating_add;
    i16: i16::MAX, saturating_add;
    i32: i32::MAX / 2, wrapping_add;
    i64: i64::MAX / 2, wrapping_add;
}

/// Evaluates an expression with a name for the type of a width.
macro_rules! by_width {
    ($width:expr, $name:ident => $body:expr) => {
        match $width {
            Width::Byte => by_width!(@ $name = u8, $body),
            Width::Short => by_width!(@ $name = i16, $body),
            Width::Int => by_width!(@ $name = i32, $body),
            Width::Long => by_width!(@ $name = i64, $body),
        }
    };
    (@ $name:ident = $int:ty, $body:expr) => {{
        type $name = $int;
        $body
    }};
}
pub(super) use by_width;

/// Evaluates an expression with a name for the slice in some [`Costs`].
macro_rules! with_slice {
    ($costs:expr, $name:ident => $body:expr) => {
        match $costs {
            Costs::Byte($name) => $body,
            Costs::Short($name) => $body,
            Costs::Int($name) => $body,
            Costs::Long($name) => $body,
        }
    };
}
pub(super) use with_slice;

/// A list of costs, in the narrowest type that holds them.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Costs {
    Byte(Box<[u8]>),
    Short(Box<[i16]>),
    Int(Box<[i32]>),
    Long(Box<[i64]>),
}

impl Costs {
    /// `None` if one is more than its type may store, since a sum on the way to them may then have been lost.
    pub(super) fn new<T: Cost>(costs: &[T]) -> Option<Self> {
        fn converted<T: Cost, C: Cost>(costs: &[T]) -> Box<[C]> {
            costs.iter().map(|cost| cost.to()).collect()
        }
        let most = greatest(costs);
        (most <= T::MOST).then(|| match Width::holding(most.raw()) {
            Width::Byte => Self::Byte(converted(costs)),
            Width::Short => Self::Short(converted(costs)),
            Width::Int => Self::Int(converted(costs)),
            Width::Long => Self::Long(converted(costs)),
        })
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Total {
        with_slice!(self, costs => costs[index].to())
    }

    pub(super) const fn width(&self) -> Width {
        match self {
            Self::Byte(_) => Width::Byte,
            Self::Short(_) => Width::Short,
            Self::Int(_) => Width::Int,
            Self::Long(_) => Width::Long,
        }
    }

    /// Whether a type can store them all.
    pub(super) const fn fit<T: Cost>(&self) -> bool {
        self.width().bytes() <= size_of::<T>()
    }

    pub(super) fn bytes(&self) -> usize {
        with_slice!(self, costs => size_of_val(&**costs))
    }
}

/// The greatest that is not [`Cost::NONE`], or zero.
#[inline]
pub(super) fn greatest<T: Cost>(costs: &[T]) -> T {
    costs.iter().fold(T::ZERO, |most, &cost| most.max(if cost == T::NONE { T::ZERO } else { cost }))
}

#[inline]
pub(super) fn least<T: Cost>(costs: &[T]) -> T {
    costs.iter().fold(T::NONE, |least, &cost| least.min(cost))
}

/// Lowers each of `costs` to `first` plus its counterpart in `onward`, if that is less.
#[inline(always)]
pub(super) fn lower<C: Cost, T: Cost>(costs: &mut [C], first: C, onward: &[T]) {
    for (cost, onward) in costs.iter_mut().zip(onward) {
        *cost = (*cost).min(first.plus(onward.to()));
    }
}

/// Ends the body of a loop over vectors. Without it the compiler makes vectors across the loop instead, which is far slower.
#[inline(always)]
pub(super) fn keep_lanes() {
    std::hint::black_box(());
}

/// Memory that is lent out as costs of any width.
#[derive(Default)]
pub(crate) struct Slate(Vec<u64>);

impl Slate {
    /// So many times [`Cost::NONE`].
    pub(super) fn blank<T: Cost>(&mut self, len: usize) -> &mut [T] {
        let words = (len * size_of::<T>()).div_ceil(size_of::<u64>());
        self.0.resize(words.max(self.0.len()), 0);
        let costs = &mut bytemuck::cast_slice_mut(&mut self.0)[..len];
        costs.fill(T::NONE);
        costs
    }
}
