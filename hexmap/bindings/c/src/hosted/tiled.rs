//! Maps that were made in Tiled: their walls, costs, properties and objects.

use std::ffi::{CString, c_char, c_void};
use std::io;
use std::mem::MaybeUninit;

use hexmap::tiled::{Object, ObjectShape, PropertyError, Value};
use hexmap::{Collide, TiledMap};

use super::arguments::{List, given, text};
use super::error::{Failure, Outcome, hx_error, make, report};
use super::seams::hx_wrap;
use super::values::hx_point;
use super::world::{Source, TiledWalls, file, hx_world};
use crate::bare::cell::hx_cell;
use crate::bare::pointers::hx_text;
use crate::bare::status::{HX_BAD_FILE, HX_BAD_VALUE, HX_NOT_FOUND, hx_status};

/// A hexagonal map from Tiled. Its world is in Tiled's pixels, with y down.
pub struct hx_tiled {
    map: TiledMap,
    warnings: Vec<Failure>,
}

/// Supplies the bytes of a tileset, a template or a picture, or returns false, which becomes a warning. They stay yours, and must last
/// until the next call or until parsing returns.
///
/// `path` is from the map's folder. It comes from the file, so do not trust it: it may start with `..`, or be absolute.
pub type hx_find_file = Option<
    unsafe extern "C" fn(
        user: *mut c_void,
        path: *const c_char,
        bytes: *mut *const c_void,
        length: *mut usize,
    ) -> bool,
>;

/// Reads the bytes of a Tiled map, in XML or JSON, and joins the sides that `wrap` names. `find_file` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_tiled_parse(
    bytes: *const c_void,
    length: usize,
    wrap: hx_wrap,
    find_file: hx_find_file,
    user: *mut c_void,
    tiled: Option<&mut MaybeUninit<*mut hx_tiled>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(tiled, "tiled", error, || {
        let mut resolver = |path: &str| -> io::Result<Vec<u8>> {
            let (path, mut bytes, mut length) = (CString::new(path)?, std::ptr::null(), 0);
            let is_found = find_file
                .is_some_and(|find| unsafe { find(user, path.as_ptr(), &mut bytes, &mut length) });
            let found = is_found.then(|| unsafe { file(bytes, length) }.ok()).flatten();
            Ok(found.ok_or(io::ErrorKind::NotFound)?.to_vec())
        };
        let (map, warnings) = TiledMap::parse_with(unsafe { file(bytes, length) }?, &mut resolver)?;
        let map = map
            .with_wrap(wrap.checked()?)
            .map_err(|error| Failure::new(HX_BAD_VALUE, error).within("`wrap`"))?;
        Ok(hx_tiled { map, warnings: warnings.into_iter().map(Into::into).collect() })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn hx_tiled_free(tiled: Option<Box<hx_tiled>>) {
    drop(tiled);
}

/// Lists the warnings of its parse.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_tiled_warnings(
    tiled: Option<&hx_tiled>,
    warnings: *mut hx_error,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        unsafe { List::new(warnings, capacity, count) }?.fill(&given!(tiled)?.warnings)
    })
}

impl From<PropertyError> for Failure {
    fn from(error: PropertyError) -> Self {
        Self::new(HX_BAD_FILE, error)
    }
}

/// Makes a world whose walls are the cells where the bool tile property `solid` holds. It does not keep the Tiled map.
///
/// Unless `cost` is NULL, it names the int property that a search without a callback pays to enter a cell, or `default_cost` without it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_tiled_walls(
    tiled: Option<&hx_tiled>,
    solid: *const c_char,
    cost: *const c_char,
    default_cost: u32,
    walls: Option<&mut MaybeUninit<*mut hx_world>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(walls, "walls", error, || {
        let map = &given!(tiled)?.map;
        let walls = map.walls(unsafe { text(solid, "solid") }?)?;
        let name = (!cost.is_null()).then(|| unsafe { text(cost, "cost") }).transpose()?;
        let costs = name.map(|name| map.step_costs(name, default_cost)).transpose()?;
        Ok(Source::Tiled(TiledWalls { layout: *walls.layout(), walls: Box::new(walls), costs })
            .into())
    })
}

/// Writes the value of a property as text.
unsafe fn write_value<'a>(
    list: List<'_, u8>,
    name: *const c_char,
    find: impl FnOnce(&str) -> Option<&'a Value>,
) -> Outcome {
    let name = unsafe { text(name, "name") }?;
    let missing =
        || Failure::new(HX_NOT_FOUND, format_args!("there is no property named `{name}`"));
    list.fill(find(name).ok_or_else(missing)?.to_string().bytes())
}

/// Writes a property of a cell's tiles as Tiled does, with no zero after it. If none has it, that is `HX_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_tiled_tile_property(
    tiled: Option<&hx_tiled>,
    cell: hx_cell,
    name: *const c_char,
    bytes: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (list, map) =
            (unsafe { List::new(bytes.cast(), capacity, length) }?, &given!(tiled)?.map);
        unsafe { write_value(list, name, |name| map.tile_property(cell.into(), name)) }
    })
}

/// What an object is.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct hx_object_shape(u32);

pub const HX_OBJECT_RECTANGLE: hx_object_shape = hx_object_shape(0);
pub const HX_OBJECT_ELLIPSE: hx_object_shape = hx_object_shape(1);
pub const HX_OBJECT_CAPSULE: hx_object_shape = hx_object_shape(2);
pub const HX_OBJECT_POINT: hx_object_shape = hx_object_shape(3);
pub const HX_OBJECT_POLYGON: hx_object_shape = hx_object_shape(4);
pub const HX_OBJECT_POLYLINE: hx_object_shape = hx_object_shape(5);
pub const HX_OBJECT_TEXT: hx_object_shape = hx_object_shape(6);
pub const HX_OBJECT_TILE: hx_object_shape = hx_object_shape(7);

/// An object on a Tiled map. Its texts last as long as the map.
#[repr(C)]
pub struct hx_object {
    /// Its id in Tiled, or 0.
    pub id: u32,
    pub shape: hx_object_shape,
    pub name: hx_text,
    pub class_name: hx_text,
    /// Its middle, and the corners of the upright box around it.
    pub center: hx_point,
    pub min: hx_point,
    pub max: hx_point,
    /// In degrees, clockwise.
    pub rotation: f64,
    pub visible: bool,
}

impl From<&Object> for hx_object {
    fn from(object: &Object) -> Self {
        let shape = match object.shape {
            ObjectShape::Ellipse => HX_OBJECT_ELLIPSE,
            ObjectShape::Capsule => HX_OBJECT_CAPSULE,
            ObjectShape::Point => HX_OBJECT_POINT,
            ObjectShape::Polygon(_) => HX_OBJECT_POLYGON,
            ObjectShape::Polyline(_) => HX_OBJECT_POLYLINE,
            ObjectShape::Text(_) => HX_OBJECT_TEXT,
            ObjectShape::Tile(_) => HX_OBJECT_TILE,
            _ => HX_OBJECT_RECTANGLE,
        };
        Self {
            id: object.id.map_or(0, |id| id.0),
            shape,
            name: (&*object.name).into(),
            class_name: (&*object.class).into(),
            center: object.center().into(),
            min: object.bounds().min.into(),
            max: object.bounds().max.into(),
            rotation: object.rotation,
            visible: object.visible,
        }
    }
}

/// Lists the objects of all layers. The functions below name one by its `index` in this list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_tiled_objects(
    tiled: Option<&hx_tiled>,
    objects: *mut hx_object,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        unsafe { List::new(objects, capacity, count) }?.fill(given!(tiled)?.map.objects())
    })
}

fn object(tiled: Option<&hx_tiled>, index: usize) -> Outcome<&Object> {
    let missing = || Failure::new(HX_BAD_VALUE, format_args!("there is no object {index}"));
    given!(tiled)?.map.objects().nth(index).ok_or_else(missing)
}

/// As `hx_tiled_tile_property`, for a property of an object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_tiled_object_property(
    tiled: Option<&hx_tiled>,
    index: usize,
    name: *const c_char,
    bytes: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (list, object) =
            (unsafe { List::new(bytes.cast(), capacity, length) }?, object(tiled, index)?);
        unsafe { write_value(list, name, |name| object.property(name)) }
    })
}

/// Lists the points of a polygon or a polyline, on the map. Other objects have none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_tiled_object_points(
    tiled: Option<&hx_tiled>,
    index: usize,
    points: *mut hx_point,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (list, object) =
            (unsafe { List::new(points, capacity, count) }?, object(tiled, index)?);
        let points = match &object.shape {
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => &points[..],
            _ => &[],
        };
        list.fill(points.iter().map(|&point| object.local_to_map(point)))
    })
}
