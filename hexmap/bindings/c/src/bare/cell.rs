//! Cells and their symmetries.

use core::mem::MaybeUninit;

use hexcore::{GridCell, Hex, Offset, OffsetKind, Transform};

use super::pointers::{List, put, put_six};
use super::status::{Checked, ask, hx_status, numbered, status};

/// A cell in axial coordinates. On a square world, `q` is its x and `r` its y.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct hx_cell {
    pub q: i32,
    pub r: i32,
}

impl From<Hex> for hx_cell {
    fn from(Hex { q, r }: Hex) -> Self {
        Self { q, r }
    }
}

impl From<GridCell> for hx_cell {
    fn from(cell: GridCell) -> Self {
        Hex::from(cell).into()
    }
}

impl From<hx_cell> for Hex {
    fn from(hx_cell { q, r }: hx_cell) -> Self {
        Self { q, r }
    }
}

impl From<hx_cell> for GridCell {
    fn from(cell: hx_cell) -> Self {
        Hex::from(cell).into()
    }
}

/// One of the 12 symmetries. 0 to 5 are so many turns of 60 degrees, and `HX_MIRROR` plus a turn mirrors first.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct hx_transform(u32);

pub const HX_IDENTITY: hx_transform = hx_transform(0);
pub const HX_MIRROR: hx_transform = hx_transform(6);
pub const HX_TRANSFORM_COUNT: u32 = 12;

impl hx_transform {
    pub(crate) fn checked(self) -> Checked<Transform> {
        numbered(&Transform::ALL, self.0)
    }
}

impl From<Transform> for hx_transform {
    fn from(transform: Transform) -> Self {
        Self(transform.index() as u32)
    }
}

/// Which columns or rows of a rectangular map are shifted by half a cell.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct hx_offset_kind(u32);

pub const HX_ODD_Q: hx_offset_kind = hx_offset_kind(0);
pub const HX_EVEN_Q: hx_offset_kind = hx_offset_kind(1);
pub const HX_ODD_R: hx_offset_kind = hx_offset_kind(2);
pub const HX_EVEN_R: hx_offset_kind = hx_offset_kind(3);

impl hx_offset_kind {
    fn checked(self) -> Checked<OffsetKind> {
        numbered(
            &[OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR],
            self.0,
        )
    }
}

/// A cell's place in a rectangular map.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct hx_offset {
    pub column: i32,
    pub row: i32,
}

/// How many steps lie between two cells.
#[unsafe(no_mangle)]
pub extern "C" fn hx_cell_distance(a: hx_cell, b: hx_cell) -> u64 {
    ask(Some(Hex::from(a)), |a| a.distance(b.into()))
}

/// Writes a cell's six neighbors, in turn from the one at q + 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_cell_neighbors(cell: hx_cell, six: *mut hx_cell) -> hx_status {
    status(|| unsafe { put_six(six, Hex::from(cell).neighbors()) })
}

/// Lists the cells of a line, with both ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_cell_line_to(
    from: hx_cell,
    to: hx_cell,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hx_status {
    status(|| {
        let line = Hex::from(from).line_to(to.into());
        unsafe { List::new(cells, capacity, count) }?.fill_exactly(line.len(), line)
    })
}

/// Lists the cells within `radius` steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_cell_range(
    center: hx_cell,
    radius: u32,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hx_status {
    status(|| {
        let range = Hex::from(center).range(radius);
        unsafe { List::new(cells, capacity, count) }?.fill_exactly(range.len(), range)
    })
}

/// Lists the cells that are exactly `radius` steps away, in turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_cell_ring(
    center: hx_cell,
    radius: u32,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hx_status {
    status(|| {
        let ring = Hex::from(center).ring(radius);
        unsafe { List::new(cells, capacity, count) }?.fill_exactly(ring.len(), ring)
    })
}

/// A cell's column and row.
#[unsafe(no_mangle)]
pub extern "C" fn hx_cell_to_offset(
    cell: hx_cell,
    kind: hx_offset_kind,
    offset: Option<&mut MaybeUninit<hx_offset>>,
) -> hx_status {
    status(|| {
        let Offset { column, row } = Hex::from(cell).to_offset(kind.checked()?);
        put(offset, hx_offset { column, row })
    })
}

/// The cell at a column and row.
#[unsafe(no_mangle)]
pub extern "C" fn hx_cell_from_offset(
    offset: hx_offset,
    kind: hx_offset_kind,
    cell: Option<&mut MaybeUninit<hx_cell>>,
) -> hx_status {
    status(|| put(cell, Offset::new(offset.column, offset.row).to_hex(kind.checked()?)))
}

/// Turns and mirrors a cell about `center`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_transform_apply_about(
    transform: hx_transform,
    cell: hx_cell,
    center: hx_cell,
    moved: Option<&mut MaybeUninit<hx_cell>>,
) -> hx_status {
    status(|| put(moved, transform.checked()?.apply_about(cell.into(), center.into())))
}

/// The transform that does `first` and then `second`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_transform_then(
    first: hx_transform,
    second: hx_transform,
    both: Option<&mut MaybeUninit<hx_transform>>,
) -> hx_status {
    status(|| put(both, first.checked()?.then(second.checked()?)))
}

/// The transform that undoes this one.
#[unsafe(no_mangle)]
pub extern "C" fn hx_transform_inverse(
    transform: hx_transform,
    inverse: Option<&mut MaybeUninit<hx_transform>>,
) -> hx_status {
    status(|| put(inverse, transform.checked()?.inverse()))
}
