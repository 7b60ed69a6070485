//! Puts the tiles of each layer in their cells.

use hexcore::{Point, Region};

use super::Reader;
use super::data::{Encoding, decode};
use super::element::{Element, Tiles};
use crate::files::format::message::quoted;
use crate::files::{Warning, WarningKind};
use crate::limits::SizeError;
use crate::tiled::grid::TiledGrid;
use crate::tiled::ids::Stored;
use crate::tiled::rect::TileRect;
use crate::tiled::{Layer, TileLayer};
use crate::{HexMap, ReadError};

/// The rectangle of a map that is not infinite.
pub(super) fn fixed_rect<'a>(root: &impl Element<'a>) -> Result<Option<TileRect>, ReadError> {
    let infinite = root.choice(
        "infinite",
        Some(false),
        &[("0", false), ("1", true), ("false", false), ("true", true)],
    )?;
    Ok(if infinite { None } else { Some(TileRect { min: [0; 2], size: size_of(root, None)? }) })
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

/// A tile layer whose data has been found, but not decoded.
pub(super) struct Undecoded<E> {
    name: String,
    is_visible: bool,
    offset: Point,
    encoding: Encoding,
    pieces: Vec<(TileRect, E)>,
}

impl<E> Undecoded<E> {
    fn rect(&self) -> Option<TileRect> {
        self.pieces.iter().map(|&(rect, _)| rect).reduce(TileRect::union)
    }

    /// Its own rectangle, if that reaches out of the map's.
    fn overhang(&self, map: TileRect) -> Option<TileRect> {
        self.rect().filter(|&own| !map.holds(own))
    }
}

impl Reader<'_> {
    pub(super) fn find_tiles<'a, E: Element<'a>>(
        &mut self,
        layer: &Layer,
        element: E,
        fixed: Option<TileRect>,
    ) -> Result<Undecoded<E>, ReadError> {
        let shift = ["x", "y"].map(|name| self.whole::<i32>(&element, name).map_or(0, i64::from));
        let child = element.data()?;
        let data = child.as_ref().unwrap_or(&element);
        let (encoding, mut pieces) = (Encoding::of(data)?, Vec::new());
        for chunk in data.chunks()? {
            let min = [
                i64::from(chunk.whole::<i32>("x", None)?) + shift[0],
                i64::from(chunk.whole::<i32>("y", None)?) + shift[1],
            ];
            pieces.push((TileRect { min, size: size_of(&chunk, None)? }, chunk));
        }
        if !data.tiles()?.is_empty() {
            let rect = TileRect { min: shift, size: size_of(&element, fixed.map(|map| map.size))? };
            pieces.push((rect, child.unwrap_or(element)));
        }
        Ok(Undecoded {
            name: layer.name.clone(),
            is_visible: layer.total.visible,
            offset: layer.total.offset,
            encoding,
            pieces,
        })
    }

    /// `least` is what an infinite map covers even without tiles.
    pub(super) fn decode_layers<'a, E: Element<'a>>(
        &mut self,
        root: &E,
        grid: &TiledGrid,
        fixed: Option<TileRect>,
        least: Option<TileRect>,
        found: Vec<Undecoded<E>>,
    ) -> Result<(Region, Vec<TileLayer>), ReadError> {
        let rect = fixed
            .or(found.iter().filter_map(Undecoded::rect).reduce(TileRect::union))
            .unwrap_or_default();
        let too_large =
            |error| ReadError::limit(root.place(), format_args!("over all layers, {error}"));
        let pieces = found.iter().flat_map(|layer| &layer.pieces).map(|(piece, _)| piece.cells());
        let overhangs = found.iter().filter_map(|layer| layer.overhang(rect)).map(TileRect::cells);
        SizeError::check([rect.cells(), found.len().max(1) as u64]).map_err(too_large)?;
        SizeError::check([pieces.fold(0, u64::saturating_add)]).map_err(too_large)?;
        SizeError::check([overhangs.fold(0, u64::saturating_add)]).map_err(too_large)?;
        let region_of = |rect: TileRect| {
            rect.region(grid.kind).map_err(|error| ReadError::limit(root.place(), error))
        };
        let mut assembled = Vec::with_capacity(found.len());
        for layer in &found {
            let own = layer.overhang(rect).unwrap_or(rect);
            let all = HexMap::from_values(region_of(own)?, self.assemble(layer, own)?);
            assembled.push(all.map_err(|error| ReadError::invalid(None, error))?);
        }
        // Chunks have a size of the editor's choosing, so an infinite map ends with its tiles.
        let painted = assembled.iter().filter_map(|all| TileRect::around(all, grid.kind));
        let rect =
            fixed.or_else(|| painted.chain(least).reduce(TileRect::union)).unwrap_or_default();
        SizeError::check([rect.cells(), found.len().max(1) as u64]).map_err(too_large)?;
        let region = region_of(rect)?;

        let mut layers = Vec::with_capacity(found.len());
        for (layer, all) in found.into_iter().zip(assembled) {
            let (stored, overhanging) = if all.region() == region {
                (all, None)
            } else {
                self.cut_to(region, all, &layer.name).map_err(too_large)?
            };
            let layout = grid.shifted(layer.offset).map_err(|error| {
                ReadError::limit(
                    None,
                    format_args!(
                        "the offset of layer {} is too large: {error}",
                        quoted(&layer.name)
                    ),
                )
            })?;
            layers.push(TileLayer {
                overhanging,
                ..TileLayer::new(layer.name, layout, layer.is_visible, stored)
            });
        }
        Ok((region, layers))
    }

    /// The tiles on the map; and all of them, if some lie off it.
    fn cut_to(
        &mut self,
        region: Region,
        all: HexMap<Stored>,
        name: &str,
    ) -> Result<(HexMap<Stored>, Option<HexMap<Stored>>), SizeError> {
        let off_map =
            all.iter().filter(|(hex, stored)| stored.id() != 0 && !region.contains(*hex)).count();
        if off_map > 0 {
            let cause = || {
                format!(
                    "layer {} has {off_map} tiles off the map, which are drawn but have no cells",
                    quoted(name)
                )
            };
            self.warnings.add(|| Warning::new(WarningKind::Ignored, None, cause()));
        }
        Ok((
            HexMap::from_fn(region, |hex| all.get(hex).copied().unwrap_or_default())?,
            (off_map > 0).then_some(all),
        ))
    }

    /// A layer's stored values, row by row over `rect`.
    fn assemble<'a, E: Element<'a>>(
        &mut self,
        layer: &Undecoded<E>,
        rect: TileRect,
    ) -> Result<Vec<Stored>, ReadError> {
        let mut all = Vec::new();
        for (piece, holder) in &layer.pieces {
            let (mut tiles, count) = (holder.tiles()?, piece.cells() as usize);
            if let Tiles::Listed(values) = &mut tiles
                && (1..count).contains(&values.len())
            {
                self.warn(WarningKind::Irregular, holder, holder.raw(), || {
                    format!("the data holds {} tiles of {count}; the rest are empty", values.len())
                });
                values.resize(count, 0);
            }
            let values = decode(holder, tiles, layer.encoding, count)?.into_iter().map(Stored);
            if layer.pieces.len() == 1 && *piece == rect {
                return Ok(values.collect());
            }
            all.resize(rect.cells() as usize, Stored(0));
            for (value, at) in values.zip(0..).filter(|&(value, _)| value != Stored(0)) {
                let (column, row) =
                    (piece.min[0] + at % piece.size[0], piece.min[1] + at / piece.size[0]);
                let old = std::mem::replace(
                    &mut all[((row - rect.min[1]) * rect.size[0] + column - rect.min[0]) as usize],
                    value,
                );
                if old != Stored(0) && old != value {
                    return Err(ReadError::invalid(
                        holder.place(),
                        format_args!("two chunks give column {column}, row {row} different tiles"),
                    ));
                }
            }
        }
        all.resize(rect.cells() as usize, Stored(0));
        Ok(all)
    }
}
