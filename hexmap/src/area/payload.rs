//! The area payload, in which a server sends an area with its portals.

use hexcore::{Offset, OffsetKind};

use super::Area;
use super::extras::{extras, is_extra};
use super::members::{Header, Rows};
use crate::ReadError;
use crate::files::format::Warnings;
use crate::files::format::json::{Json, Object};
use crate::files::format::message::{quoted, suggestion};
use crate::files::format::text;
use crate::files::{Warning, WarningKind};

const KEYS: [&str; 6] = ["slug", "width", "height", "layers", "ground", "portals"];

/// How many of the portals that lie off the area an error names.
const MOST_NAMED: usize = 10;
const PORTAL_KEYS: [&str; 4] = ["id", "x", "y", "layer"];

impl Area {
    /// Reads an area from the JSON `{"slug", "width", "height", "layers", "ground", "portals"}`.
    ///
    /// `ground` holds rows as a ground file does, and a portal is `{"id", "x", "y"}` with an optional
    /// `"layer"`. Without `ground` the area is plain grass. With too short a `ground` it is plain grass too,
    /// and a warning gives both lengths.
    ///
    /// ```
    /// let payload = r#"{"slug": "yard", "width": 4, "height": 3, "layers": 1, "portals": [{"id": "gate", "x": 0, "y": 2}]}"#;
    /// let (area, _warnings) = hexmap::Area::from_area_payload(payload)?;
    /// assert_eq!(area.portal_at(0, hexmap::Hex::new(0, 2)), Some("gate"));
    /// # Ok::<(), hexmap::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// For anything malformed or past a limit. One error names the first ten portals that are off the area, and counts the rest.
    pub fn from_area_payload(payload: impl AsRef<[u8]>) -> Result<(Self, Vec<Warning>), ReadError> {
        let text = text::decode(payload.as_ref())?;
        Self::from_payload_json(
            &Json::parse(&text)?.object("an area payload, which is a JSON object")?,
        )
    }

    pub(crate) fn from_payload_json(
        object: &Object<'_>,
    ) -> Result<(Self, Vec<Warning>), ReadError> {
        let header = Header::read(object)?;
        let mut warnings = Warnings::default();
        let mut extras = extras(object, &KEYS, &mut warnings);
        extras.retain(|(key, json)| is_extra(key, json));

        let mut ground = None;
        if let Some(list) = object.get("ground")? {
            let rows = Rows::read(list)?;
            let (given, cells) = (
                rows.texts.iter().map(|row| row.split_whitespace().count()).sum::<usize>(),
                header.cells,
            );
            if given < cells {
                let cause = format!(
                    "the ground has {given} values, but the area has {cells} cells, so it is plain grass"
                );
                warnings.add(|| Warning::new(WarningKind::Ignored, list.place(), cause));
            } else {
                ground = Some(header.decode(&rows)?);
            }
        }
        let mut area = Self { extras, ..header.area(ground.as_deref())? };
        if let Some(portals) = object.get("portals")? {
            area.read_portals(portals, &mut warnings)?;
        }
        Ok((area, warnings.finish()))
    }

    fn read_portals(&mut self, list: Json<'_>, warnings: &mut Warnings) -> Result<(), ReadError> {
        let (mut outside, mut more) = (Vec::new(), 0);
        for portal in list.array("an array of portals")? {
            let portal = portal.object("a portal, which is an object")?;
            let whole = |value: Json<'_>| value.whole::<i64>("a whole number");
            let id = portal.require("id")?;
            if id.text.starts_with(['{', '[']) {
                return Err(id.expected("a portal's id, which is a string or a number"));
            }
            let (id, x, y) =
                (id.scalar(), whole(portal.require("x")?)?, whole(portal.require("y")?)?);
            let layer = portal.get("layer")?.map_or(Ok(0), whole)?;
            let named = format!(
                "{} at ({x}, {y}){}",
                quoted(&id),
                if layer == 0 { String::new() } else { format!(" of layer {layer}") }
            );
            for (key, _) in portal
                .members
                .iter()
                .filter(|(key, _)| !PORTAL_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key)))
            {
                let cause = format!(
                    "unknown key {} of portal {named} is not used{}",
                    quoted(key),
                    suggestion(key, PORTAL_KEYS)
                );
                warnings.add(|| Warning::new(WarningKind::Unknown, None, cause));
            }
            if ![x, y, layer]
                .into_iter()
                .zip(self.size)
                .all(|(place, side)| (0..side.into()).contains(&place))
            {
                if outside.len() < MOST_NAMED {
                    outside.push(named)
                } else {
                    more += 1
                }
                continue;
            }
            let (layer, hex) =
                (layer as u32, Offset::new(x as i32, y as i32).to_hex(OffsetKind::OddQ));
            if let Some(old) = self.portal_at(layer, hex) {
                warnings.add(|| {
                    Warning::new(
                        WarningKind::Repeated,
                        None,
                        format_args!("portal {named} takes the cell of {}", quoted(old)),
                    )
                });
            }
            if let Some(blocked) =
                self.set_portal(layer, hex, id).map_err(|error| ReadError::invalid(None, error))?
            {
                warnings.add(|| blocked);
            }
        }
        if outside.is_empty() {
            return Ok(());
        }
        outside.extend((more > 0).then(|| format!("and {more} more")));
        let [width, height, layers] = self.size;
        Err(ReadError::invalid(
            list.place(),
            format_args!(
                "portals lie off the area of {width} x {height} x {layers} cells: {}",
                outside.join(", ")
            ),
        ))
    }
}
