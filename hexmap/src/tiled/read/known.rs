//! The attributes, children and keys that each part of a file may have. Any other is a warning.
//!
//! Some only serve the editor, and are only kept for saving: Wang sets, terrains, and settings for export and for painting.

/// Names between spaces, in XML and JSON alike.
#[derive(Clone, Copy)]
pub(super) struct Known(pub(super) &'static str);

pub(super) const MAP: Known = Known(
    "version tiledversion type class orientation renderorder compressionlevel width height tilewidth tileheight \
     hexsidelength staggeraxis staggerindex skewx skewy parallaxoriginx parallaxoriginy backgroundcolor nextlayerid \
     nextobjectid infinite properties propertytypes editorsettings tileset tilesets layers layer objectgroup imagelayer \
     group schemaLocation",
);
macro_rules! layer {
    ($own:literal) => {
        Known(concat!(
            "id name type class x y width height opacity visible locked tintcolor offsetx offsety parallaxx parallaxy mode ",
            "properties propertytypes ",
            $own
        ))
    };
}
pub(super) const TILE_LAYER: Known = layer!("data encoding compression chunks startx starty");
pub(super) const OBJECT_LAYER: Known = layer!("color draworder object objects");
pub(super) const IMAGE_LAYER: Known =
    layer!("image imagewidth imageheight transparentcolor repeatx repeaty");
pub(super) const GROUP: Known = layer!("layers layer objectgroup imagelayer group");
pub(super) const PROPERTIES: Known = Known("property");
pub(super) const PROPERTY: Known = Known("name type propertytype value default properties item");
pub(super) const IMAGE: Known = Known("id format source trans width height data");
pub(super) const TEMPLATE: Known = Known("type tileset object");
pub(super) const FRAME: Known = Known("tileid duration");
pub(super) const TEXT: Known = Known(
    "text fontfamily pixelsize wrap color bold italic underline strikeout kerning halign valign",
);
pub(super) const OBJECT: Known = Known(
    "id name type class x y width height rotation opacity gid visible template properties propertytypes ellipse capsule \
     point polygon polyline text",
);
pub(super) const TILESET: Known = Known(
    "version tiledversion type firstgid source name class tilewidth tileheight spacing margin tilecount columns \
     objectalignment tilerendersize fillmode backgroundcolor image imagewidth imageheight transparentcolor tileoffset grid \
     properties propertytypes tile tiles tileproperties tilepropertytypes terraintypes terrains wangsets transformations \
     editorsettings",
);
pub(super) const TILE: Known = Known(
    "id type class terrain probability x y width height properties propertytypes image imagewidth imageheight objectgroup \
     animation",
);
