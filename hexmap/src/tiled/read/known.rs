//! The attributes, children and keys that each part of a file may have. Any other is a warning.
//!
//! Some only serve the editor, and are passed over: Wang sets, terrains, and settings for export and for painting.

/// Names between spaces, in XML and JSON alike.
#[derive(Clone, Copy)]
pub(super) struct Known(pub(super) &'static str);

pub(super) const MAP: Known = Known(
    "version tiledversion type class orientation renderorder compressionlevel width height tilewidth tileheight \
     hexsidelength staggeraxis staggerindex skewx skewy parallaxoriginx parallaxoriginy backgroundcolor nextlayerid \
     nextobjectid infinite properties propertytypes editorsettings tileset tilesets layers layer objectgroup imagelayer \
     group schemaLocation",
);
pub(super) const LAYER: Known = Known(
    "id name type class x y width height opacity visible locked tintcolor offsetx offsety parallaxx parallaxy mode \
     properties propertytypes data encoding compression chunks startx starty color draworder object objects image \
     imagewidth imageheight transparentcolor repeatx repeaty layers layer objectgroup imagelayer group",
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
