//! Reads a zone file. Order is free, so a first pass finds what the other lines depend on.

use std::collections::BTreeMap;

use hexcore::{GridCell, Point, Wrap};
use hexrender_trait::{Color, MapCell, Scene};

use super::directive::{CIRCUIT_FLAGS, Directive, Single, Site, WRAPS};
use super::landmark::DENSITIES;
use super::marker::NOWHERE;
use super::outline::{Entry, List};
use super::settings::Setting;
use super::{Attachment, CellState, Landmark, Marker, Obstacle, Zone, ZoneError, objection};
use crate::files::format::Warnings;
use crate::files::format::directives::{self, Kept, Reader, Singles, named_again};
use crate::files::format::lines::{Words, lines, spelling};
use crate::files::format::message::quoted;
use crate::files::{Warning, WarningKind};
use crate::limits::SizeError;
use crate::maps::{GRID_SHAPES, GRID_TYPES, GridShape, MapError};
use crate::{GridType, Name, ReadError};

const DEFAULT_SIZE: u32 = 1024;

impl Zone {
    pub(crate) fn from_text(text: &str) -> Result<(Self, Vec<Warning>), ReadError> {
        let mut reader = ZoneReader {
            zone: heading(text)?,
            singles: Singles::new(),
            latest_landmarks: BTreeMap::new(),
            types_met: 0,
        };
        let warnings = directives::read(text, &mut reader)?;
        reader.settle_generator();
        // Numbers are saved without exponents, which can make a line longer.
        reader.zone.generator.check().map_err(|error| {
            ReadError::limit(None, format_args!("when a landmark or an obstacle is saved, {error}"))
        })?;
        Ok((reader.zone, warnings))
    }
}

/// The empty zone of the file's size, grid and seams, with its cell types.
fn heading(text: &str) -> Result<Zone, ReadError> {
    let (mut size, mut grid, mut types, mut is_zone) = (None, None, Vec::new(), false);
    let (mut shape, mut wraps) = (None, Vec::new());
    for words in lines(text) {
        let mut words = words?;
        let directive = Directive::named(words.word());
        is_zone |= directive.is_some();
        match directive {
            Some(Directive::Single(Single::Size)) => size = size.or(Some(read_size(&mut words)?)),
            Some(Directive::Single(Single::GridType)) => {
                grid = grid.or(Some(words.choice(GRID_TYPES)?))
            }
            Some(Directive::Single(Single::GridShape)) => {
                shape = shape.or(words.choice(GRID_SHAPES).ok())
            }
            Some(Directive::Single(Single::GridWrap)) => wraps.extend(words.choice(WRAPS).ok()),
            Some(Directive::CellType) => types.push(words),
            _ => {}
        }
    }
    if !is_zone {
        return Err(ReadError::invalid(
            None,
            "this is not a zone: it has none of a zone's directives, such as `size` or `celltype`",
        ));
    }
    let size = size.unwrap_or(DEFAULT_SIZE);
    let zone = match grid.unwrap_or(GridType::Square) {
        GridType::Hex => Zone::with_shape(shape.unwrap_or_default(), size),
        grid => Zone::new(grid, size),
    };
    let mut zone = zone.map_err(|error| ReadError::limit(None, error))?;
    // The first that fits counts. The second pass warns of the others.
    _ = wraps.into_iter().find(|&wrap| zone.set_wrap(wrap).is_ok());
    for mut words in types {
        let mut at_name = words;
        let (name, look) = (at_name.word(), read_cell_type(&mut words)?);
        zone.add_cell_type(name, look).map_err(|error| refused(&at_name, error))?;
    }
    Ok(zone)
}

fn refused(words: &Words<'_>, error: ZoneError) -> ReadError {
    match error {
        ZoneError::LineTooLong | ZoneError::Map(MapError::TooManyCellTypes) => {
            ReadError::limit(words.place(), error)
        }
        _ => words.error(error),
    }
}

fn read_size(words: &mut Words<'_>) -> Result<u32, ReadError> {
    const WHAT: &str = "the size, a whole number from 1 to 8192";
    let size: u64 = words.parse(WHAT)?;
    SizeError::check([size; 2]).map_err(|error| ReadError::limit(words.place(), error))?;
    if size == 0 { Err(words.expected(WHAT)) } else { Ok(size as u32) }
}

fn read_cell_type(words: &mut Words<'_>) -> Result<MapCell, ReadError> {
    words.parse::<Name>("the cell type's id")?;
    let mut color = || {
        let mut part = || words.parse("a part of a color, from 0 to 255");
        Ok::<_, ReadError>(Color::rgba(part()?, part()?, part()?, part()?))
    };
    let look = MapCell::new(color()?, color()?);
    Ok(look.with_circuit(words.has_more() && words.choice(CIRCUIT_FLAGS)?))
}

fn read_site(site: Site, words: &mut Words<'_>) -> Result<Attachment, ReadError> {
    let id = words.parse("an id")?;
    let mut destination =
        |what| words.parse(what).map(|name: Name| Some(name).filter(|name| *name != NOWHERE));
    Ok(match site {
        Site::Portal => Attachment::Portal {
            id,
            to_zone: destination("the destination zone, or `-`")?,
            to_portal: destination("the destination portal, or `-`")?,
        },
        Site::Savepoint => Attachment::Savepoint { id },
        Site::Datanode => Attachment::Datanode { id },
    })
}

fn read_landmark(words: &mut Words<'_>) -> Result<Landmark, ReadError> {
    Ok(Landmark {
        kind: words.parse("the landmark's type")?,
        chunk: words.parse("the path of a chunk")?,
        priority: words.parse("the priority, a whole number")?,
        density: words.choice(DENSITIES)?,
        radius: words.finite("the radius, a number")?,
        strength: words.finite("the strength, a number")?,
        falloff: words.finite("the falloff, a number")?,
        attachments: Vec::new(),
    })
}

struct ZoneReader {
    zone: Zone,
    singles: Singles<Single>,
    latest_landmarks: BTreeMap<Name, usize>,
    /// How many `celltype` lines have been passed.
    types_met: usize,
}

impl Reader for ZoneReader {
    type Directive = Directive;

    fn named(word: &str) -> Option<Directive> {
        Directive::named(word)
    }

    fn names() -> impl Iterator<Item = &'static str> {
        Directive::names()
    }

    fn ends_blank(&self) -> bool {
        matches!(self.zone.outline.lines.last(), None | Some(Entry::Kept(Kept::Blank)))
    }

    fn keep(&mut self, line: Kept) {
        self.zone.outline.lines.push(Entry::Kept(line));
    }

    fn directive(
        &mut self,
        directive: Directive,
        words: &mut Words<'_>,
        warnings: &mut Warnings,
    ) -> Result<(), ReadError> {
        let start = *words;
        if let Some(cause) = objection::objection(&self.zone, directive, start) {
            warnings.add(|| {
                start.warning(
                    WarningKind::Ignored,
                    format_args!("{cause}, so the line is kept but not used"),
                )
            });
            let line = format!("{} {}", directive.keyword(), words.rest());
            while !words.word().is_empty() {}
            self.keep(Kept::Idle(line.trim_end().into()));
            return Ok(());
        }
        let line = match directive {
            Directive::Cell | Directive::ClearCell => {
                self.cell(directive == Directive::Cell, words, warnings).map(|()| None)?
            }
            Directive::EdgeWall => {
                let (cells, edge, id) =
                    objection::edge_wall(&self.zone, words).map_err(|cause| start.error(cause))?;
                let is_new = self
                    .zone
                    .check_edge_wall(edge, Some(id))
                    .map_err(|error| refused(&start, error))?
                    .is_none();
                if !is_new {
                    warnings.add(|| {
                        start.warning(
                            WarningKind::Repeated,
                            "an earlier line names the same edge, and this one wins",
                        )
                    });
                }
                self.zone.set_edge_wall(edge, Some(id)).map_err(|error| refused(&start, error))?;
                is_new.then_some(Entry::EdgeWall(cells))
            }
            Directive::CellType => {
                self.types_met += 1;
                read_cell_type(words).map(|_| Some(Entry::Next(List::CellTypes)))?
            }
            Directive::Single(single) => self.single(single, words, warnings)?,
            Directive::Label if start.rest().split_whitespace().count() == 2 => {
                let GridCell { x, y } = self.place_on_map(words)?;
                warnings.add(|| {
                    start.warning(
                        WarningKind::Ignored,
                        "the label has no text, so it is kept but not used",
                    )
                });
                Some(Entry::Kept(Kept::Idle(format!("label {x} {y}").into())))
            }
            Directive::Spawn | Directive::Label | Directive::Site(_) => {
                let marker = self.marker(directive, words)?;
                self.zone.check_marker(&marker).map_err(|error| refused(&start, error))?;
                Some(Entry::Marker(self.zone.markers.push_from_file(marker)))
            }
            Directive::Landmark => {
                let (landmark, landmarks) =
                    (read_landmark(words)?, &mut self.zone.generator.landmarks);
                self.latest_landmarks.insert(landmark.kind.clone(), landmarks.len());
                self.zone.outline.landmark_order.push(landmarks.len());
                landmarks.push(landmark);
                Some(Entry::Next(List::Landmarks))
            }
            Directive::LandmarkSite(site) => {
                let Some(&index) = self.latest_landmarks.get(words.word()) else {
                    return Err(words.expected("the type of a `landmark` on an earlier line"));
                };
                self.zone.outline.landmark_order.push(index);
                self.zone.generator.landmarks[index].attachments.push(read_site(site, words)?);
                Some(Entry::Next(List::Landmarks))
            }
            Directive::Obstacle => {
                let obstacle = Obstacle::new(
                    words.parse("the name of a chunk")?,
                    words.finite("the weight, a number")?,
                );
                self.zone.generator.obstacles.push(obstacle);
                Some(Entry::Next(List::Obstacles))
            }
            Directive::Host(key) => Some(Entry::Host(
                key,
                words.text("").map_or("".into(), |value| key.normalized(&value)),
            )),
        };
        self.zone
            .generator
            .check_limits()
            .map_err(|error| ReadError::limit(start.place(), error))?;
        self.zone.outline.lines.extend(line);
        Ok(())
    }
}

impl ZoneReader {
    /// Settings without a `generator` line are for generator 1, if that can fill the zone's shape and it has no seams.
    fn settle_generator(&mut self) {
        let (outline, settings) = (&self.zone.outline, &mut self.zone.generator);
        if outline.has_settings()
            && !outline.lines.contains(&Entry::Single(Single::Setting(Setting::Generator)))
            && (self.zone.map.grid_type(), self.zone.shape)
                == (GridType::Hex, GridShape::Parallelogram)
            && self.zone.map.extent().wrapping() == Wrap::None
        {
            settings.generator = 1;
        }
    }

    fn place_on_map(&self, words: &mut Words<'_>) -> Result<GridCell, ReadError> {
        let (mut at_x, cell) = (*words, directives::cell(words)?);
        if !self.zone.map.contains(cell) {
            at_x.word();
            return Err(at_x.error(objection::outside(&self.zone, cell)));
        }
        Ok(cell)
    }

    fn cell(
        &mut self,
        is_wall: bool,
        words: &mut Words<'_>,
        warnings: &mut Warnings,
    ) -> Result<(), ReadError> {
        let (start, cell) = (*words, self.place_on_map(words)?);
        let mut state = CellState { pinned: true, ..CellState::default() };
        if is_wall {
            let name = words.word();
            let undefined = || match name {
                "" => words.expected("the id of a cell type"),
                _ => words.error(objection::undefined_type(&self.zone, name)),
            };
            let id = self.zone.cell_type_named(name).ok_or_else(undefined)?;
            if id.index() >= self.types_met {
                warnings.add(|| words.warning(WarningKind::Irregular, format_args!("this cell stands before the `celltype` line of {}, so a game that reads in order drops it; saving moves that line up", quoted(name))));
            }
            state.wall = Some(id);
            state.drop = words.drop_item()?;
        }
        if self.zone.is_hand_edited(cell) {
            warnings.add(|| named_again(cell, &start));
        } else {
            self.zone.outline.push_cell(cell);
        }
        self.zone.set_state(cell, state).map_err(|error| refused(&start, error))
    }

    fn marker(&self, directive: Directive, words: &mut Words<'_>) -> Result<Marker, ReadError> {
        match directive {
            Directive::Label => Ok(Marker::Label {
                cell: self.place_on_map(words)?,
                text: words.text("the label's text")?,
            }),
            Directive::Site(site) => {
                let cell = self.place_on_map(words)?;
                Ok(read_site(site, words)?.at(cell))
            }
            _ => {
                let kind = words.parse("the kind of spawn")?;
                Ok(Marker::Spawn {
                    kind,
                    position: Point::new(
                        words.finite("WX, a number")?,
                        words.finite("WY, a number")?,
                    ),
                })
            }
        }
    }

    fn single(
        &mut self,
        single: Single,
        words: &mut Words<'_>,
        warnings: &mut Warnings,
    ) -> Result<Option<Entry>, ReadError> {
        let start = *words;
        // The first pass has taken the first size, grid, shape and wrap already.
        let said = match single {
            Single::Size => read_size(words)?.to_string(),
            Single::GridType => spelling(words.choice(GRID_TYPES)?, GRID_TYPES).into(),
            Single::GridShape => spelling(words.choice(GRID_SHAPES)?, GRID_SHAPES).into(),
            Single::GridWrap => spelling(words.choice(WRAPS)?, WRAPS).into(),
            Single::Name => {
                self.zone.name = words.text("").ok();
                if self.zone.name.is_none() {
                    warnings.add(|| {
                        words.warning(
                            WarningKind::Ignored,
                            "the name is empty, so this line is left out",
                        )
                    });
                }
                self.zone.name().unwrap_or_default().into()
            }
            Single::Setting(setting) => {
                self.zone.generator.read(setting, words)?;
                self.zone.generator.check_version().map_err(|error| words.error(error))?;
                self.zone.generator.line(setting).unwrap_or_default()
            }
        };
        Ok(self.singles.is_first(single, said, &start, warnings)?.then_some(Entry::Single(single)))
    }
}
