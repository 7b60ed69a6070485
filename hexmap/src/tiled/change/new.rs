//! A map from nothing.

use hexcore::{OffsetKind, Region, Wrap};

use super::error::{ChangeError, Fault, Part};
use super::fields::whole;
use crate::limits::SizeError;
use crate::tiled::TiledMap;
use crate::tiled::document::{Node, Syntax, Tag};
use crate::tiled::rect::TileRect;

/// The hexagon of a new map, in Tiled's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileShape {
    /// Which columns of flat-top cells are shifted, or which rows of pointy-top ones.
    pub kind: OffsetKind,
    /// The width and height of a cell in pixels. Keep them even: Tiled before 1.10.1 rounds an odd one down.
    pub size: [u32; 2],
    /// The length of the two sides that lie along an axis. In a regular hexagon it is half the larger size.
    pub side_length: u32,
}

impl TiledMap {
    /// A map without layers or tilesets, whose cells keep their coordinates.
    ///
    /// Its own region is the rectangle around `region`. If that starts at column 0 and row 0, the map has a fixed size. Any
    /// other is infinite, and grows when a tile is set beyond it, unless it wraps.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::TileShape;
    ///
    /// let shape = TileShape { kind: OffsetKind::OddR, size: [56, 64], side_length: 32 };
    /// let map = TiledMap::new(Region::hexagon(Hex::ZERO, 3), shape)?;
    /// assert_eq!(map.region().len(), 7 * 7);
    /// assert!(map.region().contains(Hex::new(-3, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// For a shape that is no hexagon, a region past the [limit](crate::limits::MAX_CELLS), or one that wraps and is not a
    /// rectangle of the shape's kind.
    pub fn new(region: Region, shape: TileShape) -> Result<Self, ChangeError> {
        Self::blank(region, shape).map_err(|fault| fault.of(Part::Map))
    }

    fn blank(region: Region, shape: TileShape) -> Result<Self, Fault> {
        SizeError::check([region.len() as u64])?;
        let rect = region
            .iter()
            .map(|hex| TileRect::one(hex.to_offset(shape.kind)))
            .reduce(TileRect::union);
        let (mut map, _) = Self::parse(Syntax::Xml.text_of(&root(rect, shape)?)?)?;
        if let Some(rect) = rect {
            map.check_size(rect, 1)?;
            map.region = rect.region(shape.kind)?;
        }
        if region.wrapping() != Wrap::None {
            let wrapped = map.region.with_wrap(region.wrapping());
            map.region = wrapped.ok().filter(|&own| own == region).ok_or(Fault::Wrap)?;
        }
        Ok(map)
    }
}

fn root(
    rect: Option<TileRect>,
    TileShape { kind, size, side_length }: TileShape,
) -> Result<Node, Fault> {
    let (axis, length) = match kind {
        OffsetKind::OddQ | OffsetKind::EvenQ => ("x", size[0]),
        OffsetKind::OddR | OffsetKind::EvenR => ("y", size[1]),
    };
    if side_length > length {
        return Err(Fault::value("side length", side_length, "at most the tile's length"));
    }
    let [width, height] = rect.map_or([1; 2], |rect| rect.size);
    Ok(Node::new(Tag::Map)
        .with("version", "1.10")
        .with("orientation", "hexagonal")
        .with("renderorder", "right-down")
        .with("width", width)
        .with("height", height)
        .with("tilewidth", whole("tile width", size[0])?)
        .with("tileheight", whole("tile height", size[1])?)
        .with("infinite", u8::from(rect.is_none_or(|rect| rect.min != [0; 2])))
        .with("hexsidelength", side_length)
        .with("staggeraxis", axis)
        .with(
            "staggerindex",
            if matches!(kind, OffsetKind::OddQ | OffsetKind::OddR) { "odd" } else { "even" },
        )
        .with("nextlayerid", 1)
        .with("nextobjectid", 1))
}
