//! The methods of [`Walls`](super::Walls) for a type that wraps another map. None can then be forgotten.

/// Makes a type of your own a map, by writing every method of [`Walls`](crate::Walls) as a call on the map that it holds.
///
/// With `is_solid` alone, it would lose that map's seams, edge walls and links, and its speed.
///
/// ```
/// use hexcore::{Hex, Region, Walls, Wrap};
///
/// struct Level {
///     ground: Region,
/// }
///
/// impl Walls for Level {
///     hexcore::forward_walls!(|level| level.ground);
/// }
///
/// let ground = Region::parallelogram(Hex::ZERO, 8, 8).with_wrap(Wrap::Both)?;
/// assert_eq!(Level { ground }.known_region(), Some(ground));
/// # Ok::<(), hexcore::RegionError>(())
/// ```
#[macro_export]
macro_rules! forward_walls {
    (|$this:ident| $map:expr) => {
        $crate::forward_walls!(@cells |$this| $map);

        #[inline]
        fn known_region(&self) -> Option<$crate::Region> {
            let $this = self;
            $crate::Walls::known_region(&$map)
        }
        #[inline]
        fn edge_walls(&self) -> Option<&dyn $crate::walls::EdgeWalls> {
            let $this = self;
            $crate::Walls::edge_walls(&$map)
        }
        #[inline]
        fn links(&self) -> Option<$crate::walls::Links<&[$crate::walls::Link]>> {
            let $this = self;
            $crate::Walls::links(&$map)
        }
    };
    // All but `known_region`, `edge_walls` and `links`.
    (@cells |$this:ident| $map:expr) => {
        $crate::forward_walls! {
            @each |$this| $map;
            is_solid(hex: $crate::Hex) -> bool;
            bounds() -> $crate::Bounds;
            is_loaded(area: $crate::Bounds) -> bool;
            is_own_cell_solid(cell: $crate::Hex) -> bool;
            solid_bits(start: $crate::Hex, len: u32) -> u64;
            is_known_clear(area: $crate::Bounds) -> bool;
        }
    };
    (@each |$this:ident| $map:expr; $($name:ident($($input:ident: $type:ty),*) -> $output:ty;)+) => {$(
        #[inline(always)]
        fn $name(&self, $($input: $type),*) -> $output {
            let $this = self;
            $crate::Walls::$name(&$map, $($input),*)
        }
    )+};
}
