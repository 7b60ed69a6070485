//! From a map's tree to its layout and layers.

use hexcore::{Layout, Offset, OffsetKind, Orientation, Region, YAxis};

use super::data::{Encoding, decode};
use super::element::{Element, LayerKind};
use super::{TileLayer, TiledMap};
use crate::format::Warnings;
use crate::format::message::quoted;
use crate::limits::{MAX_NESTING, SizeError};
use crate::{HexMap, ReadError, Warning, WarningKind};

/// A rectangle of columns and rows.
#[derive(Clone, Copy, PartialEq)]
struct TileRect {
    min: [i64; 2],
    size: [i64; 2],
}

impl TileRect {
    fn union(self, other: Self) -> Self {
        let min = [0, 1].map(|axis| self.min[axis].min(other.min[axis]));
        let end = |axis: usize| {
            (self.min[axis] + self.size[axis]).max(other.min[axis] + other.size[axis])
        };
        Self { min, size: [0, 1].map(|axis| end(axis) - min[axis]) }
    }

    fn cells(self) -> u64 {
        (self.size[0] as u64).saturating_mul(self.size[1] as u64)
    }
}

/// A tile layer whose data has been found, but not decoded.
struct Found<E> {
    name: String,
    encoding: Encoding,
    pieces: Vec<(TileRect, E)>,
}

pub(super) fn map<'a, E: Element<'a>>(root: &E) -> Result<(TiledMap, Vec<Warning>), ReadError> {
    root.choice("orientation", None, &[("hexagonal", ())])?;
    let (layout, offset_kind) = geometry(root)?;
    let infinite = root.choice(
        "infinite",
        Some(false),
        &[("0", false), ("1", true), ("false", false), ("true", true)],
    )?;
    let fixed =
        if infinite { None } else { Some(TileRect { min: [0; 2], size: size_of(root, None)? }) };
    let (mut found, mut warnings) = (Vec::new(), Warnings::default());
    find_layers(root, 0, fixed, &mut found, &mut warnings)?;

    let pieces = || found.iter().flat_map(|layer| &layer.pieces).map(|&(rect, _)| rect);
    let rect = fixed
        .or(pieces().reduce(TileRect::union))
        .unwrap_or(TileRect { min: [0; 2], size: [0; 2] });
    let too_large =
        |error| ReadError::limit(root.place(), format_args!("over all layers, {error}"));
    SizeError::check([rect.cells(), found.len().max(1) as u64]).map_err(too_large)?;
    SizeError::check([pieces().fold(0, |sum: u64, piece| sum.saturating_add(piece.cells()))])
        .map_err(too_large)?;
    let [width, height] = rect.size.map(|side| u32::try_from(side).unwrap_or(u32::MAX));
    let region = Region::try_rectangle(
        offset_kind,
        Offset::new(rect.min[0] as i32, rect.min[1] as i32),
        width,
        height,
    );
    let region = region.map_err(|error| ReadError::limit(root.place(), error))?;

    let layers = found.into_iter().map(|layer| {
        let stored = HexMap::from_values(region, assemble(&layer, rect)?)
            .map_err(|error| ReadError::invalid(None, error))?;
        Ok(TileLayer { name: layer.name, layout, stored })
    });
    Ok((
        TiledMap { layout, offset_kind, region, layers: layers.collect::<Result<_, ReadError>>()? },
        warnings.finish(),
    ))
}

fn size_of<'a>(
    element: &impl Element<'a>,
    default: Option<[i64; 2]>,
) -> Result<[i64; 2], ReadError> {
    let side = |name, axis: usize| {
        element.whole::<u32>(name, default.map(|size| size[axis] as u32)).map(i64::from)
    };
    Ok([side("width", 0)?, side("height", 1)?])
}

fn geometry<'a>(root: &impl Element<'a>) -> Result<(Layout, OffsetKind), ReadError> {
    let orientation = root.choice(
        "staggeraxis",
        Some(Orientation::Pointy),
        &[("x", Orientation::Flat), ("y", Orientation::Pointy)],
    )?;
    let is_even = root.choice("staggerindex", Some(false), &[("odd", false), ("even", true)])?;
    let pixels = |name, default| root.whole::<u32>(name, default).map(i64::from);
    let (width, height, side) = (
        pixels("tilewidth", None)?,
        pixels("tileheight", None)?,
        pixels("hexsidelength", Some(0))?,
    );

    // Pairs are along the stagger axis, then across it, until `ordered` makes them x and y.
    let ordered = |[a, b]: [f64; 2]| if orientation == Orientation::Flat { [a, b] } else { [b, a] };
    let (along, across) =
        if orientation == Orientation::Flat { (width, height) } else { (height, width) };
    let (tip, half, side) = ((along - side).div_euclid(2) as f64, (across / 2) as f64, side as f64);
    let origin = ordered([tip + side / 2.0, if is_even { 2.0 * half } else { half }]);
    let layout = Layout::from_spacing(orientation, ordered([tip + side, 2.0 * half]))
        .and_then(|layout| layout.with_origin(origin));
    let layout = layout.map_err(|error| {
        ReadError::invalid(
            root.place(),
            format_args!(
                "tiles of {width} x {height} pixels with sides of {side} make no grid: {error}"
            ),
        )
    })?;
    let kind = match (orientation, is_even) {
        (Orientation::Flat, false) => OffsetKind::OddQ,
        (Orientation::Flat, true) => OffsetKind::EvenQ,
        (Orientation::Pointy, false) => OffsetKind::OddR,
        (Orientation::Pointy, true) => OffsetKind::EvenR,
    };
    Ok((layout.with_y_axis(YAxis::Down), kind))
}

/// `fixed` is the rectangle of a map that is not infinite.
fn find_layers<'a, E: Element<'a>>(
    parent: &E,
    depth: usize,
    fixed: Option<TileRect>,
    found: &mut Vec<Found<E>>,
    warnings: &mut Warnings,
) -> Result<(), ReadError> {
    if depth == MAX_NESTING {
        return Err(ReadError::too_deep(parent.place()));
    }
    for (kind, layer) in parent.layers()? {
        let name = layer.attribute("name")?.map_or_else(String::new, |(name, _)| name.into_owned());
        let is_moved = |key| {
            layer
                .read(key, Some(false), "a number", |value| Some(value.parse::<f64>().ok()? != 0.0))
        };
        if !matches!(kind, LayerKind::Other) && (is_moved("offsetx")? || is_moved("offsety")?) {
            warnings.add(|| {
                Warning::new(
                    WarningKind::Ignored,
                    None,
                    format_args!(
                        "layer {} is drawn with a pixel offset, which the layout leaves out",
                        quoted(&name)
                    ),
                )
            });
        }
        match kind {
            LayerKind::Tiles => found.push(find_data(name, layer, fixed)?),
            LayerKind::Group => find_layers(&layer, depth + 1, fixed, found, warnings)?,
            LayerKind::Other => {}
        }
    }
    Ok(())
}

fn find_data<'a, E: Element<'a>>(
    name: String,
    layer: E,
    fixed: Option<TileRect>,
) -> Result<Found<E>, ReadError> {
    if let Some(TileRect { size, .. }) = fixed {
        let own = size_of(&layer, Some(size))?;
        if own != size {
            let cause = format!(
                "layer {} is {} x {}, but the map is {} x {}",
                quoted(&name),
                own[0],
                own[1],
                size[0],
                size[1]
            );
            return Err(ReadError::invalid(layer.place(), cause));
        }
    }
    let data = layer.data()?.unwrap_or(layer);
    let (encoding, chunks) = (Encoding::of(&data)?, data.chunks()?);
    let pieces = match fixed {
        Some(_) if !chunks.is_empty() => {
            return Err(ReadError::invalid(
                data.place(),
                "the layer has chunks, but the map is not `infinite`",
            ));
        }
        Some(rect) => vec![(rect, data)],
        None => {
            if !data.tiles()?.is_empty() {
                return Err(ReadError::invalid(
                    data.place(),
                    "the map is `infinite`, but the layer has tiles outside any chunk",
                ));
            }
            let with_rect = |chunk: E| {
                let min =
                    [chunk.whole::<i32>("x", None)?.into(), chunk.whole::<i32>("y", None)?.into()];
                Ok((TileRect { min, size: size_of(&chunk, None)? }, chunk))
            };
            chunks.into_iter().map(with_rect).collect::<Result<_, ReadError>>()?
        }
    };
    Ok(Found { name, encoding, pieces })
}

/// A layer's stored values, row by row over `rect`.
fn assemble<'a, E: Element<'a>>(layer: &Found<E>, rect: TileRect) -> Result<Vec<u32>, ReadError> {
    let mut all = Vec::new();
    for (piece, holder) in &layer.pieces {
        let values = decode(holder, layer.encoding, piece.cells() as usize)?;
        if layer.pieces.len() == 1 && *piece == rect {
            return Ok(values);
        }
        all.resize(rect.cells() as usize, 0);
        for (value, at) in values.into_iter().zip(0..).filter(|&(value, _)| value != 0) {
            let (column, row) =
                (piece.min[0] + at % piece.size[0], piece.min[1] + at / piece.size[0]);
            let old = std::mem::replace(
                &mut all[((row - rect.min[1]) * rect.size[0] + column - rect.min[0]) as usize],
                value,
            );
            if old != 0 && old != value {
                return Err(ReadError::invalid(
                    holder.place(),
                    format_args!("two chunks give column {column}, row {row} different tiles"),
                ));
            }
        }
    }
    all.resize(rect.cells() as usize, 0);
    Ok(all)
}
