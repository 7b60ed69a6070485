//! The keywords of a zone file.

use std::fmt;

use hexcore::Wrap;

use super::settings::Setting;
use crate::files::format::lines::{keyword, spelling};

/// A directive that belongs to the host game. The library keeps it and gives it no meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HostDirective {
    /// `bgcolor I R G B`
    BgColor,
    /// `music PATH`
    Music,
    /// `theme NAME`
    Theme,
    /// `datanode_on_boss_enter …`
    DatanodeOnBossEnter,
    /// `datanode_on_boss_defeat …`
    DatanodeOnBossDefeat,
}

impl HostDirective {
    /// A value with one space between its words. A path is kept as it is.
    pub(super) fn normalized(self, value: &str) -> Box<str> {
        match self {
            Self::Music => value.into(),
            _ => value.split_whitespace().collect::<Vec<_>>().join(" ").into(),
        }
    }
}

impl fmt::Display for HostDirective {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Directive::Host(*self).keyword())
    }
}

/// A directive that stands at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Single {
    Name,
    Size,
    GridType,
    GridShape,
    GridWrap,
    Setting(Setting),
}

/// The markers that a landmark can have too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Site {
    Portal,
    Savepoint,
    Datanode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Directive {
    Cell,
    ClearCell,
    EdgeWall,
    CellType,
    Single(Single),
    Spawn,
    Label,
    Site(Site),
    Landmark,
    LandmarkSite(Site),
    Obstacle,
    Host(HostDirective),
}

const DIRECTIVES: &[(&str, Directive)] = &[
    ("cell", Directive::Cell),
    ("clearcell", Directive::ClearCell),
    ("edgewall", Directive::EdgeWall),
    ("celltype", Directive::CellType),
    ("name", Directive::Single(Single::Name)),
    ("size", Directive::Single(Single::Size)),
    ("gridtype", Directive::Single(Single::GridType)),
    ("gridshape", Directive::Single(Single::GridShape)),
    ("gridwrap", Directive::Single(Single::GridWrap)),
    ("spawn", Directive::Spawn),
    ("label", Directive::Label),
    ("portal", Directive::Site(Site::Portal)),
    ("savepoint", Directive::Site(Site::Savepoint)),
    ("datanode", Directive::Site(Site::Datanode)),
    ("landmark", Directive::Landmark),
    ("landmark_portal", Directive::LandmarkSite(Site::Portal)),
    ("landmark_savepoint", Directive::LandmarkSite(Site::Savepoint)),
    ("landmark_datanode", Directive::LandmarkSite(Site::Datanode)),
    ("obstacle", Directive::Obstacle),
    ("bgcolor", Directive::Host(HostDirective::BgColor)),
    ("music", Directive::Host(HostDirective::Music)),
    ("theme", Directive::Host(HostDirective::Theme)),
    ("datanode_on_boss_enter", Directive::Host(HostDirective::DatanodeOnBossEnter)),
    ("datanode_on_boss_defeat", Directive::Host(HostDirective::DatanodeOnBossDefeat)),
];

pub(super) const WRAPS: &[(&str, Wrap)] =
    &[("none", Wrap::None), ("columns", Wrap::Columns), ("rows", Wrap::Rows), ("both", Wrap::Both)];

pub(super) const CIRCUIT_FLAGS: &[(&str, bool)] = &[("none", false), ("circuit", true)];

impl Directive {
    /// Whether its line starts with a cell of the map.
    pub(super) const fn names_cell(self) -> bool {
        matches!(self, Self::Cell | Self::ClearCell | Self::Label | Self::Site(_))
    }

    pub(super) fn keyword(self) -> &'static str {
        spelling(self, DIRECTIVES)
    }

    pub(super) fn named(word: &str) -> Option<Self> {
        keyword(word, DIRECTIVES).or_else(|| {
            keyword(word, Setting::ALL).map(|setting| Self::Single(Single::Setting(setting)))
        })
    }

    pub(super) fn names() -> impl Iterator<Item = &'static str> {
        DIRECTIVES.iter().map(|&(name, _)| name).chain(Setting::ALL.iter().map(|&(name, _)| name))
    }
}
