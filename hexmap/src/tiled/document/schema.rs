//! Tiled's elements and attributes, and what each is in JSON.

/// The kind of an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tiled) enum Tag {
    Map,
    EditorSettings,
    ChunkSize,
    Export,
    Tileset,
    TileOffset,
    Grid,
    Transformations,
    Image,
    TerrainTypes,
    Terrain,
    Tile,
    Animation,
    Frame,
    WangSets,
    WangSet,
    WangColor,
    WangCornerColor,
    WangEdgeColor,
    WangTile,
    Layer,
    Data,
    /// Only JSON has it: the array of an infinite layer's chunks, which may be empty.
    Chunks,
    Chunk,
    ObjectGroup,
    ImageLayer,
    Group,
    Object,
    Ellipse,
    Capsule,
    Point,
    Polygon,
    Polyline,
    Text,
    Properties,
    Property,
    Item,
    /// Its text is an XML comment or instruction, which stands before its parent.
    Comment,
    /// Its text is XML that stands inside its parent, as it is.
    Verbatim,
}

/// A kind of child, with its key and its form in JSON.
#[derive(Clone, Copy)]
pub(in crate::tiled) struct Held {
    pub(in crate::tiled) tag: Tag,
    pub(in crate::tiled) key: &'static str,
    pub(in crate::tiled) form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::tiled) enum Form {
    /// An object.
    One,
    /// An array of objects, one for each such child.
    Many,
    /// An array of the child's own children.
    Wrapper,
    /// `true`.
    Flag,
    /// An array of points.
    Points,
    /// Some of the parent's own keys: [`PICTURE_KEYS`].
    Picture,
    /// Likewise: [`DATA_KEYS`].
    Data,
    /// The value of a property.
    Value,
}

/// The attributes of an image, each with its key.
pub(in crate::tiled) const PICTURE_KEYS: [(&str, &str); 4] = [
    ("source", "image"),
    ("width", "imagewidth"),
    ("height", "imageheight"),
    ("trans", "transparentcolor"),
];
pub(in crate::tiled) const DATA_KEYS: [&str; 6] =
    ["data", "chunks", "startx", "starty", "encoding", "compression"];
/// What JSON before 1.2 keeps beside `properties` and `tiles`.
pub(in crate::tiled) const OLD_KEYS: [&str; 3] =
    ["propertytypes", "tileproperties", "tilepropertytypes"];
/// The key under which JSON keeps the comments and unknown elements of XML.
pub(in crate::tiled) const XML_KEY: &str = "xml";

macro_rules! held {
    ($($tag:ident $key:literal $form:ident),*) => {
        &[$(Held { tag: Tag::$tag, key: $key, form: Form::$form }),*]
    };
}

impl Tag {
    pub(in crate::tiled) const fn name(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::EditorSettings => "editorsettings",
            Self::ChunkSize => "chunksize",
            Self::Export => "export",
            Self::Tileset => "tileset",
            Self::TileOffset => "tileoffset",
            Self::Grid => "grid",
            Self::Transformations => "transformations",
            Self::Image => "image",
            Self::TerrainTypes => "terraintypes",
            Self::Terrain => "terrain",
            Self::Tile => "tile",
            Self::Animation => "animation",
            Self::Frame => "frame",
            Self::WangSets => "wangsets",
            Self::WangSet => "wangset",
            Self::WangColor => "wangcolor",
            Self::WangCornerColor => "wangcornercolor",
            Self::WangEdgeColor => "wangedgecolor",
            Self::WangTile => "wangtile",
            Self::Layer => "layer",
            Self::Data => "data",
            Self::Chunks => "chunks",
            Self::Chunk => "chunk",
            Self::ObjectGroup => "objectgroup",
            Self::ImageLayer => "imagelayer",
            Self::Group => "group",
            Self::Object => "object",
            Self::Ellipse => "ellipse",
            Self::Capsule => "capsule",
            Self::Point => "point",
            Self::Polygon => "polygon",
            Self::Polyline => "polyline",
            Self::Text => "text",
            Self::Properties => "properties",
            Self::Property => "property",
            Self::Item => "item",
            Self::Comment | Self::Verbatim => "",
        }
    }

    /// What it may hold, in the order in which Tiled writes and needs it.
    pub(in crate::tiled) const fn children(self) -> &'static [Held] {
        match self {
            Self::Map => held![
                EditorSettings "editorsettings" One, Properties "properties" Wrapper, Tileset "tilesets" Many,
                Layer "layers" Many, ObjectGroup "layers" Many, ImageLayer "layers" Many, Group "layers" Many
            ],
            Self::Group => held![
                Properties "properties" Wrapper,
                Layer "layers" Many, ObjectGroup "layers" Many, ImageLayer "layers" Many, Group "layers" Many
            ],
            Self::Layer => held![Properties "properties" Wrapper, Data "data" Data],
            Self::ObjectGroup => held![Properties "properties" Wrapper, Object "objects" Many],
            Self::ImageLayer => held![Image "image" Picture, Properties "properties" Wrapper],
            Self::Object => held![
                Properties "properties" Wrapper, Ellipse "ellipse" Flag, Capsule "capsule" Flag, Point "point" Flag,
                Polygon "polygon" Points, Polyline "polyline" Points, Text "text" One
            ],
            Self::EditorSettings => held![ChunkSize "chunksize" One, Export "export" One],
            Self::Tileset => held![
                EditorSettings "editorsettings" One, TileOffset "tileoffset" One, Grid "grid" One,
                Transformations "transformations" One, Properties "properties" Wrapper, Image "image" Picture,
                TerrainTypes "terrains" Wrapper, Tile "tiles" Many, WangSets "wangsets" Wrapper
            ],
            Self::Tile => held![
                Properties "properties" Wrapper, Image "image" Picture, ObjectGroup "objectgroup" One,
                Animation "animation" Wrapper
            ],
            Self::WangSet => held![
                WangColor "colors" Many, WangEdgeColor "edgecolors" Many, WangCornerColor "cornercolors" Many,
                WangTile "wangtiles" Many, Properties "properties" Wrapper
            ],
            Self::Terrain | Self::WangColor | Self::WangCornerColor | Self::WangEdgeColor => {
                held![Properties "properties" Wrapper]
            }
            Self::Property | Self::Item => held![Properties "value" Value, Item "value" Value],
            Self::Image => held![Data "data" Data],
            Self::Properties => held![Property "" Many],
            Self::TerrainTypes => held![Terrain "" Many],
            Self::Animation => held![Frame "" Many],
            Self::WangSets => held![WangSet "" Many],
            _ => &[],
        }
    }

    /// The `type` of a layer in JSON.
    pub(in crate::tiled) const fn layer_type(self) -> Option<&'static str> {
        match self {
            Self::Layer => Some("tilelayer"),
            Self::ObjectGroup | Self::ImageLayer | Self::Group => Some(self.name()),
            _ => None,
        }
    }

    /// What JSON says in `type`, where XML has the tag.
    pub(in crate::tiled) const fn json_type(self) -> Option<&'static str> {
        if matches!(self, Self::Map) { Some("map") } else { self.layer_type() }
    }

    pub(in crate::tiled) const fn is_verbatim(self) -> bool {
        matches!(self, Self::Comment | Self::Verbatim)
    }

    /// The values that XML leaves out and JSON must state: there, a layer without `visible` is hidden. The instance of a template
    /// has none, since what it states overrides the template.
    pub(in crate::tiled) const fn defaults(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Object => &[
                ("name", ""),
                ("type", ""),
                ("width", "0"),
                ("height", "0"),
                ("rotation", "0"),
                ("visible", "1"),
            ],
            Self::Layer | Self::ObjectGroup | Self::ImageLayer | Self::Group => {
                &[("name", ""), ("x", "0"), ("y", "0"), ("opacity", "1"), ("visible", "1")]
            }
            Self::Property | Self::Item => &[("type", "string")],
            _ => &[],
        }
    }
}

/// The type of an attribute in JSON.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::tiled) enum Kind {
    Text,
    Number,
    Flag,
    /// An array of whole numbers, which XML has between commas.
    Numbers,
}

/// Tiled's attributes, in the order in which it writes them.
#[rustfmt::skip]
const ATTRIBUTES: &[(&str, Kind)] = {
    use Kind::{Flag, Number, Numbers, Text};
    &[
        ("id", Number), ("firstgid", Number), ("template", Text), ("name", Text), ("type", Text), ("class", Text),
        ("propertytype", Text), ("value", Text), ("default", Text), ("gid", Number), ("source", Text), ("trans", Text),
        ("version", Text), ("tiledversion", Text), ("orientation", Text), ("renderorder", Text), ("compressionlevel", Number),
        ("x", Number), ("y", Number), ("width", Number), ("height", Number), ("rotation", Number), ("visible", Flag),
        ("locked", Flag), ("opacity", Number), ("tintcolor", Text), ("offsetx", Number), ("offsety", Number),
        ("parallaxx", Number), ("parallaxy", Number), ("mode", Text), ("repeatx", Flag), ("repeaty", Flag), ("draworder", Text),
        ("startx", Number), ("starty", Number), ("encoding", Text), ("compression", Text), ("points", Text),
        ("tilewidth", Number), ("tileheight", Number), ("infinite", Flag), ("hexsidelength", Number), ("staggeraxis", Text),
        ("staggerindex", Text), ("skewx", Number), ("skewy", Number), ("parallaxoriginx", Number), ("parallaxoriginy", Number),
        ("backgroundcolor", Text), ("nextlayerid", Number), ("nextobjectid", Number), ("spacing", Number), ("margin", Number),
        ("tilecount", Number), ("columns", Number), ("objectalignment", Text), ("tilerendersize", Text), ("fillmode", Text),
        ("terrain", Numbers), ("color", Text), ("tile", Number), ("probability", Number), ("tileid", Number), ("duration", Number),
        ("wangid", Numbers), ("hflip", Flag), ("vflip", Flag), ("dflip", Flag), ("rotate", Flag), ("preferuntransformed", Flag),
        ("target", Text), ("format", Text), ("fontfamily", Text), ("pixelsize", Number), ("wrap", Flag), ("bold", Flag),
        ("italic", Flag), ("underline", Flag), ("strikeout", Flag), ("kerning", Flag), ("halign", Text), ("valign", Text),
    ]
};

/// An attribute that Tiled knows.
#[derive(Clone, Copy)]
pub(in crate::tiled) struct KnownAttribute {
    pub(in crate::tiled) name: &'static str,
    pub(in crate::tiled) kind: Kind,
    /// Its place in the order of writing.
    pub(in crate::tiled) rank: usize,
}

/// The attribute with this name, in any letter case.
pub(in crate::tiled) fn known(name: &str) -> Option<KnownAttribute> {
    let rank = ATTRIBUTES.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some(KnownAttribute { name: ATTRIBUTES[rank].0, kind: ATTRIBUTES[rank].1, rank })
}
