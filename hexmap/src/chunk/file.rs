//! Reads and writes `.chunk` files.

use std::fmt;
use std::path::Path;

use hexcore::GridCell;

use super::{Chunk, ChunkCell, ChunkError, ChunkSpawn, ChunkStyle, Line};
use crate::file::lines::{Words, is_comment, keyword, lines, spelling};
use crate::file::{save_atomically, text};
use crate::maps::GRID_TYPES;
use crate::{CellTypeId, GridType, Name, ReadError, SaveError, Warning, WarningKind};

#[derive(Clone, Copy, PartialEq)]
enum Directive {
    Name,
    GridType,
    Size,
    Style,
    Wall,
    Empty,
    Spawn,
}

const DIRECTIVES: &[(&str, Directive)] = &[
    ("wall", Directive::Wall),
    ("empty", Directive::Empty),
    ("spawn", Directive::Spawn),
    ("chunk", Directive::Name),
    ("gridtype", Directive::GridType),
    ("size", Directive::Size),
    ("style", Directive::Style),
];
const STYLES: &[(&str, ChunkStyle)] =
    &[("structured", ChunkStyle::Structured), ("organic", ChunkStyle::Organic)];

impl Chunk {
    /// Reads a chunk from the text or the bytes of its file.
    ///
    /// # Errors
    /// For anything malformed, ambiguous or past a limit, with its line and column.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<(Self, Vec<Warning>), ReadError> {
        let text = text::decode(file.as_ref())?;
        let (mut chunk, mut warnings) = (heading(&text)?, Vec::new());
        let mut headings = Vec::new();
        for words in lines(&text) {
            chunk.read_line(words?, &mut headings, &mut warnings)?;
        }
        if chunk.ends_blank() {
            chunk.lines.pop();
        }
        Ok((chunk, warnings))
    }

    /// Reads a chunk file.
    ///
    /// # Errors
    /// As [`Chunk::parse`], or if the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<(Self, Vec<Warning>), ReadError> {
        text::load(path.as_ref(), Self::parse)
    }

    /// Writes the chunk to a file, atomically, with the order and the comments that it was read with.
    /// `to_string` gives the same text.
    ///
    /// # Errors
    /// If the file cannot be written. The old one is then still whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        save_atomically(path.as_ref(), |out| write!(out, "{self}"))
    }

    fn ends_blank(&self) -> bool {
        self.lines.last().is_none_or(|line| matches!(line, Line::Kept(text) if text.is_empty()))
    }

    /// `headings` holds those of the four heading lines that have been met.
    fn read_line(
        &mut self,
        mut words: Words<'_>,
        headings: &mut Vec<Line>,
        warnings: &mut Vec<Warning>,
    ) -> Result<(), ReadError> {
        let (whole, word) = (words.rest(), words.word());
        let start = words;
        let Some(directive) = keyword(word, DIRECTIVES) else {
            if !word.is_empty() && !is_comment(word) {
                warnings.push(words.unknown(DIRECTIVES.iter().map(|&(name, _)| name))?);
            }
            if !word.is_empty() || !self.ends_blank() {
                self.lines.push(Line::Kept(whole.into()));
            }
            return Ok(());
        };
        let heading = match directive {
            Directive::Name => Some((Line::Name, self.name == words.word())),
            Directive::GridType => Some((Line::GridType, self.grid == words.choice(GRID_TYPES)?)),
            Directive::Size => Some((Line::Size, self.size == read_size(&mut words)?)),
            Directive::Style => {
                let style = words.choice(STYLES)?;
                Some((Line::Style, *self.style.get_or_insert(style) == style))
            }
            Directive::Wall | Directive::Empty | Directive::Spawn => {
                self.read_content(directive, &mut words, warnings).map(|()| None)?
            }
        };
        match heading {
            Some((_, false)) => {
                return Err(start.error("this contradicts an earlier line; keep one of the two"));
            }
            Some((line, _)) if headings.contains(&line) => {
                warnings.push(start.warning(WarningKind::Repeated, "this repeats an earlier line"))
            }
            Some((line, _)) => {
                headings.push(line.clone());
                self.lines.push(line);
            }
            None => {}
        }
        self.lines.extend(words.end(warnings)?.map(|comment| Line::Kept(comment.into())));
        Ok(())
    }

    fn read_content(
        &mut self,
        directive: Directive,
        words: &mut Words<'_>,
        warnings: &mut Vec<Warning>,
    ) -> Result<(), ReadError> {
        let start = *words;
        let cell =
            GridCell::new(words.parse("X, a whole number")?, words.parse("Y, a whole number")?);
        if directive == Directive::Spawn {
            let kind: Name = words.parse("the kind of spawn")?;
            let probability =
                if words.has_more() { words.finite("a probability from 0 to 1")? } else { 1.0 };
            return self
                .add_spawn(cell, &kind, probability)
                .map_err(|error| refused(&start, error));
        }
        let mut content = ChunkCell::Empty;
        if directive == Directive::Wall {
            const WHAT: &str = "the index of a cell type, from 0 to 65534";
            let cell_type =
                CellTypeId::from_index(words.parse(WHAT)?).ok_or_else(|| words.expected(WHAT))?;
            content = ChunkCell::Wall { cell_type, drop: words.drop_item()? };
        }
        if self.cells.contains_key(&cell) {
            warnings.push(start.warning(
                WarningKind::Repeated,
                format_args!("cell {cell} is named again, and this line wins"),
            ));
        }
        self.set_cell(cell, content).map_err(|error| refused(&start, error))
    }
}

fn refused(words: &Words<'_>, error: ChunkError) -> ReadError {
    match error {
        ChunkError::TooLarge(_) | ChunkError::LineTooLong => ReadError::limit(words.place(), error),
        _ => words.error(error),
    }
}

fn read_size(words: &mut Words<'_>) -> Result<[u32; 2], ReadError> {
    Ok([words.parse("the width, a whole number")?, words.parse("the height, a whole number")?])
}

/// The chunk of the file's name, grid and size, which may stand anywhere in it, without any lines.
fn heading(text: &str) -> Result<Chunk, ReadError> {
    let (mut name, mut grid, mut size) = (None, None, None);
    for words in lines(text) {
        let mut words = words?;
        match keyword(words.word(), DIRECTIVES) {
            Some(Directive::Name) => name = name.or(Some(words.parse::<Name>("the chunk's name")?)),
            Some(Directive::GridType) => grid = grid.or(Some(words.choice(GRID_TYPES)?)),
            Some(Directive::Size) => size = size.or(Some((words, read_size(&mut words)?))),
            _ => {}
        }
    }
    let name = name.ok_or_else(|| {
        ReadError::invalid(None, "this is not a chunk: it has no `chunk NAME` line")
    })?;
    let (at_size, [width, height]) =
        size.ok_or_else(|| ReadError::invalid(None, "the chunk has no `size W H` line"))?;
    let chunk = Chunk::new(&name, grid.unwrap_or(GridType::Square), width, height)
        .map_err(|error| refused(&at_size, error))?;
    Ok(Chunk { lines: Vec::new(), ..chunk })
}

/// The text of the chunk's file.
impl fmt::Display for Chunk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| match line {
            Line::Kept(text) => writeln!(f, "{text}"),
            Line::Name => writeln!(f, "chunk {}", self.name),
            Line::GridType => writeln!(f, "gridtype {}", spelling(self.grid, GRID_TYPES)),
            Line::Size => writeln!(f, "size {} {}", self.size[0], self.size[1]),
            Line::Style => {
                self.style.map_or(Ok(()), |style| writeln!(f, "style {}", spelling(style, STYLES)))
            }
            Line::Cell(cell @ GridCell { x, y }) => match &self.cells[cell] {
                ChunkCell::Empty => writeln!(f, "empty {x} {y}"),
                ChunkCell::Wall { cell_type, drop: None } => {
                    writeln!(f, "wall {x} {y} {}", cell_type.index())
                }
                ChunkCell::Wall { cell_type, drop: Some(item) } => {
                    writeln!(f, "wall {x} {y} {} drop:{item}", cell_type.index())
                }
            },
            Line::Spawn(ChunkSpawn { cell, kind, probability: 1.0 }) => {
                writeln!(f, "spawn {} {} {kind}", cell.x, cell.y)
            }
            Line::Spawn(ChunkSpawn { cell, kind, probability }) => {
                writeln!(f, "spawn {} {} {kind} {probability}", cell.x, cell.y)
            }
        })
    }
}
