//! The methods of [`Walls`](super::Walls) for a type that wraps another map. None can then be forgotten.

/// Writes every method of `Walls`, each as a call on the map that `|this| …` names.
#[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
#[macro_export]
macro_rules! forward_walls {
    (|$this:ident| $map:expr) => {
        $crate::forward_cells!(|$this| $map);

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
}

/// The same for all methods but `known_region`, `edge_walls` and `links`.
#[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
#[macro_export]
macro_rules! forward_cells {
    (|$this:ident| $map:expr) => {
        $crate::forward_cells! {
            |$this| $map;
            is_solid(hex: $crate::Hex) -> bool;
            bounds() -> $crate::Bounds;
            is_loaded(area: $crate::Bounds) -> bool;
            is_solid_within(cell: $crate::Hex) -> bool;
            solid_bits(start: $crate::Hex, len: u32) -> u64;
            is_known_clear(area: $crate::Bounds) -> bool;
        }
    };
    (|$this:ident| $map:expr; $($name:ident($($input:ident: $type:ty),*) -> $output:ty;)+) => {$(
        #[inline(always)]
        fn $name(&self, $($input: $type),*) -> $output {
            let $this = self;
            $crate::Walls::$name(&$map, $($input),*)
        }
    )+};
}
