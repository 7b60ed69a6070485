//! The serde form of an area, which holds all of it.

use std::error::Error;

use hexcore::{Hex, Layout};
use serde::{Deserialize, Serialize};

use super::codec::encode_row;
use super::extras::is_extra;
use super::{Area, Placement, count_cells, decode_ground};
use crate::version::Version1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Area")]
pub(super) struct Stored {
    version: Version1,
    slug: String,
    size: [u32; 3],
    layout: Layout,
    rows: Vec<String>,
    placed: Vec<(u32, Hex, Placement)>,
    portals: Vec<(u32, Hex, String)>,
    extras: Vec<(String, String)>,
}

impl From<Area> for Stored {
    fn from(area: Area) -> Self {
        let cells = (0..area.layer_count())
            .flat_map(|layer| area.region.iter().map(move |hex| (layer, hex)));
        let placed =
            cells.zip(&area.placed).filter(|(_, placement)| **placement != Placement::Open);
        Self {
            version: Version1,
            size: area.size,
            layout: area.layout,
            rows: area.ground.chunks(area.width() as usize).map(encode_row).collect(),
            placed: placed.map(|((layer, hex), &placement)| (layer, hex, placement)).collect(),
            portals: area.portals.into_iter().map(|((layer, hex), id)| (layer, hex, id)).collect(),
            slug: area.slug,
            extras: area.extras,
        }
    }
}

impl TryFrom<Stored> for Area {
    type Error = Box<dyn Error>;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let (cells, [width, height, layers]) = (count_cells(stored.size)?, stored.size);
        let ground = decode_ground(stored.rows, width as usize, cells / width as usize)?;
        if let Some((key, _)) = stored.extras.iter().find(|(key, json)| !is_extra(key, json)) {
            return Err(format!("the extra member {key:?} could not stand in a ground file").into());
        }
        let mut area = Self {
            ground,
            layout: stored.layout,
            extras: stored.extras,
            ..Self::new(stored.slug, width, height, layers)?
        };
        area.walls = area.planes();
        for (layer, hex, placement) in stored.placed {
            area.place(layer, hex, placement)?;
        }
        for (layer, hex, id) in stored.portals {
            area.set_portal(layer, hex, id)?;
        }
        Ok(area)
    }
}
