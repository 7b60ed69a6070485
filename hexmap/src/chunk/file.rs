//! Reads and writes `.chunk` files.

use std::fmt;
use std::io::Write;
use std::path::Path;

use hexcore::GridCell;

use super::{Chunk, ChunkCell, ChunkError, ChunkSpawn, ChunkStyle, Entry};
use crate::files::format::Warnings;
use crate::files::format::directives::{self, Kept, Reader, Singles, named_again};
use crate::files::format::lines::{Words, keyword, lines, spelling};
use crate::files::format::{save_atomically, text};
use crate::files::{SaveError, Warning};
use crate::maps::GRID_TYPES;
use crate::{CellTypeId, GridType, Name, ReadError};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
    /// ```
    /// use hexmap::chunk::Chunk;
    /// use hexmap::prelude::*;
    ///
    /// let (post, _) = Chunk::parse("chunk post\ngridtype hex\nsize 3 3\nwall 1 1 0")?;
    /// assert_eq!((post.name(), post.cells().len()), ("post", 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// For anything malformed, ambiguous or past a limit, with its line and column.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<(Self, Vec<Warning>), ReadError> {
        let text = text::decode(file.as_ref())?;
        let mut reader = ChunkReader { chunk: heading(&text)?, singles: Singles::new() };
        let warnings = directives::read(&text, &mut reader)?;
        if reader.ends_blank() {
            reader.chunk.lines.pop();
        }
        Ok((reader.chunk, warnings))
    }

    /// Reads a chunk file.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::Chunk;
    ///
    /// let (hook, _warnings) = Chunk::load("maps/obstacles/hook.chunk")?; // in the hexmap folder
    /// assert_eq!(hook.grid_type(), GridType::Hex);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    fn read_content(
        &mut self,
        directive: Directive,
        words: &mut Words<'_>,
        warnings: &mut Warnings,
    ) -> Result<(), ReadError> {
        let (start, cell) = (*words, directives::cell(words)?);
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
            warnings.add(|| named_again(cell, &start));
        }
        self.set_cell(cell, content).map_err(|error| refused(&start, error))
    }
}

struct ChunkReader {
    chunk: Chunk,
    singles: Singles<Directive>,
}

impl Reader for ChunkReader {
    type Directive = Directive;

    fn named(word: &str) -> Option<Directive> {
        keyword(word, DIRECTIVES)
    }

    fn names() -> impl Iterator<Item = &'static str> {
        DIRECTIVES.iter().map(|&(name, _)| name)
    }

    fn directive(
        &mut self,
        directive: Directive,
        words: &mut Words<'_>,
        warnings: &mut Warnings,
    ) -> Result<(), ReadError> {
        let start = *words;
        let (line, said) = match directive {
            Directive::Name => (Entry::Name, words.word().into()),
            Directive::GridType => {
                (Entry::GridType, spelling(words.choice(GRID_TYPES)?, GRID_TYPES).into())
            }
            Directive::Size => (Entry::Size, format!("{:?}", read_size(words)?)),
            Directive::Style => (
                Entry::Style,
                spelling(*self.chunk.style.insert(words.choice(STYLES)?), STYLES).into(),
            ),
            Directive::Wall | Directive::Empty | Directive::Spawn => {
                return self.chunk.read_content(directive, words, warnings);
            }
        };
        if self.singles.is_first(directive, said, &start, warnings)? {
            self.chunk.lines.push(line);
        }
        Ok(())
    }

    fn ends_blank(&self) -> bool {
        matches!(self.chunk.lines.last(), None | Some(Entry::Kept(Kept::Blank)))
    }

    fn keep(&mut self, line: Kept) {
        self.chunk.lines.push(Entry::Kept(line));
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
            Entry::Kept(line) => writeln!(f, "{}", line.text()),
            Entry::Name => writeln!(f, "chunk {}", self.name),
            Entry::GridType => writeln!(f, "gridtype {}", spelling(self.grid, GRID_TYPES)),
            Entry::Size => writeln!(f, "size {} {}", self.size[0], self.size[1]),
            Entry::Style => {
                self.style.map_or(Ok(()), |style| writeln!(f, "style {}", spelling(style, STYLES)))
            }
            Entry::Cell(cell @ GridCell { x, y }) => match &self.cells[cell] {
                ChunkCell::Empty => writeln!(f, "empty {x} {y}"),
                ChunkCell::Wall { cell_type, drop: None } => {
                    writeln!(f, "wall {x} {y} {}", cell_type.index())
                }
                ChunkCell::Wall { cell_type, drop: Some(item) } => {
                    writeln!(f, "wall {x} {y} {} drop:{item}", cell_type.index())
                }
            },
            Entry::Spawn(ChunkSpawn { cell, kind, probability: 1.0 }) => {
                writeln!(f, "spawn {} {} {kind}", cell.x, cell.y)
            }
            Entry::Spawn(ChunkSpawn { cell, kind, probability }) => {
                writeln!(f, "spawn {} {} {kind} {probability}", cell.x, cell.y)
            }
        })
    }
}
