//! Chunks: small patterns of walls that are stamped into zones.

mod file;

use std::collections::BTreeMap;

use hexcore::{GridCell, Hex, Offset, OffsetKind, Transform};

use crate::files::TextError;
use crate::files::format::directives::Kept;
use crate::files::format::lines::keyword;
use crate::limits::{MAX_LINE_BYTES, SizeError};
use crate::{CellTypeId, GridType, Name};

/// How a chunk's author describes it. The library gives it no meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ChunkStyle {
    /// Built.
    Structured,
    /// Grown.
    Organic,
}

/// What a chunk puts in a cell. Cells that it does not name stay as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChunkCell {
    /// Open space.
    Empty,
    /// A wall.
    Wall {
        /// Its type, by its index among the zone's cell types.
        cell_type: CellTypeId,
        /// The item that it drops.
        drop: Option<Name>,
    },
}

/// Something that may appear where a chunk is stamped.
///
/// To generator 2, one of the kind `portal`, `savepoint` or `datanode` is a slot for a landmark's marker instead.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ChunkSpawn {
    /// Its place in the chunk.
    pub cell: GridCell,
    /// What appears.
    pub kind: Name,
    /// The chance that it does, from 0 to 1.
    pub probability: f64,
}

/// A spawn's kind that to generator 2 is a place for one of a landmark's markers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Portal,
    Savepoint,
    Datanode,
}

impl Slot {
    pub(crate) const ALL: [Self; 3] = [Self::Portal, Self::Savepoint, Self::Datanode];
}

impl ChunkSpawn {
    pub(crate) fn slot(&self) -> Option<Slot> {
        let slots = [
            ("portal", Slot::Portal),
            ("savepoint", Slot::Savepoint),
            ("datanode", Slot::Datanode),
        ];
        keyword(&self.kind, &slots)
    }
}

/// Why a chunk could not be made or changed. It is left as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ChunkError {
    /// Its width or height is 0.
    #[error("a chunk needs a width and a height of at least 1")]
    Empty,
    /// It has too many cells.
    #[error(transparent)]
    TooLarge(#[from] SizeError),
    /// A string could not be read back.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The line that holds it would be past the limit.
    #[error("the line would be longer than the limit of 64 KiB")]
    LineTooLong,
    /// The cell is outside the chunk.
    #[error("cell {0} is outside the chunk")]
    Outside(GridCell),
    /// A probability is not from 0 to 1.
    #[error("a probability is from 0 to 1, not {0}")]
    Probability(f64),
}

/// A line of a chunk's file. Those without content stand for what the chunk holds elsewhere.
#[derive(Clone, Debug, PartialEq)]
enum Entry {
    Kept(Kept),
    Name,
    GridType,
    Size,
    Style,
    Cell(GridCell),
    Spawn(ChunkSpawn),
}

/// A pattern of walls, open cells and spawns, as a `.chunk` file holds it.
///
/// On a hex chunk, cells are axial. One drawn on squares is read as odd-q columns and rows, so that it
/// keeps its shape. It turns about its cell (⌊W/2⌋, ⌊H/2⌋).
///
/// ```
/// use hexmap::{Chunk, Hex, Transform};
///
/// let (chunk, _) = Chunk::parse("chunk post\ngridtype hex\nsize 3 3\nwall 2 1 0\n")?;
/// let (cell, _wall) = chunk.stamp(Hex::new(10, 10), Transform::Rot60).next().unwrap();
/// assert_eq!(cell, Hex::new(11, 9));
/// # Ok::<(), hexmap::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chunk {
    name: Name,
    grid: GridType,
    size: [u32; 2],
    style: Option<ChunkStyle>,
    cells: BTreeMap<GridCell, ChunkCell>,
    lines: Vec<Entry>,
}

/// Chunks are equal when they say the same, whatever the order of their lines and their comments.
impl PartialEq for Chunk {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.grid, self.size, self.style)
            == (&other.name, other.grid, other.size, other.style)
            && self.cells == other.cells
            && self.spawns().eq(other.spawns())
    }
}

impl Chunk {
    /// A chunk that names no cells yet.
    ///
    /// # Errors
    /// If the name could not be read back, or the size is 0 or past the limit.
    pub fn new(name: &str, grid: GridType, width: u32, height: u32) -> Result<Self, ChunkError> {
        if SizeError::check([width.into(), height.into()])? == 0 {
            return Err(ChunkError::Empty);
        }
        check_length(name)?;
        let lines = vec![Entry::Name, Entry::GridType, Entry::Size];
        Ok(Self {
            name: Name::new(name)?,
            grid,
            size: [width, height],
            style: None,
            cells: BTreeMap::new(),
            lines,
        })
    }

    /// Its name.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The grid that it was drawn on.
    #[must_use]
    pub const fn grid_type(&self) -> GridType {
        self.grid
    }

    /// Its width and height.
    #[must_use]
    pub const fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Its style.
    #[must_use]
    pub const fn style(&self) -> Option<ChunkStyle> {
        self.style
    }

    /// Sets its style.
    pub fn set_style(&mut self, style: ChunkStyle) {
        self.style = Some(style);
        if !self.lines.contains(&Entry::Style) {
            self.lines.push(Entry::Style);
        }
    }

    /// The cells that it names, in its own coordinates.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (GridCell, &ChunkCell)> + Clone {
        self.cells.iter().map(|(&cell, content)| (cell, content))
    }

    /// Sets what it stamps on a cell.
    ///
    /// # Errors
    /// If the cell is outside the chunk, or its drop could not be read back.
    pub fn set_cell(
        &mut self,
        cell: impl Into<GridCell>,
        content: ChunkCell,
    ) -> Result<(), ChunkError> {
        let cell = self.within(cell.into(), 0)?;
        if let ChunkCell::Wall { drop: Some(item), .. } = &content {
            check_length(item)?;
        }
        if self.cells.insert(cell, content).is_none() {
            self.lines.push(Entry::Cell(cell));
        }
        Ok(())
    }

    /// Its spawns, in the order of its file.
    pub fn spawns(&self) -> impl Iterator<Item = &ChunkSpawn> + Clone {
        self.lines
            .iter()
            .filter_map(|line| if let Entry::Spawn(spawn) = line { Some(spawn) } else { None })
    }

    /// Adds a spawn. It may lie one cell outside the chunk, on any side.
    ///
    /// # Errors
    /// If it lies farther out, its kind could not be read back, or its probability is not from 0 to 1.
    pub fn add_spawn(
        &mut self,
        cell: impl Into<GridCell>,
        kind: &str,
        probability: f64,
    ) -> Result<(), ChunkError> {
        let cell = self.within(cell.into(), 1)?;
        if !(0.0..=1.0).contains(&probability) {
            return Err(ChunkError::Probability(probability));
        }
        check_length(kind)?;
        self.lines.push(Entry::Spawn(ChunkSpawn { cell, kind: Name::new(kind)?, probability }));
        Ok(())
    }

    /// Where one of its cells lands when the chunk is turned by `transform` and its middle is put on `center`.
    #[must_use]
    pub fn landing(&self, cell: GridCell, center: Hex, transform: Transform) -> Hex {
        let to_hex = |cell: GridCell| match self.grid {
            GridType::Hex => cell.into(),
            GridType::Square => Offset::new(cell.x, cell.y).to_hex(OffsetKind::OddQ),
        };
        center
            + transform.apply(to_hex(cell) - to_hex(self.size.map(|side| (side / 2) as i32).into()))
    }

    /// The cells that it names, where they [land](Chunk::landing) around `center`.
    ///
    /// ```
    /// use hexmap::chunk::Chunk;
    /// use hexmap::grid::Transform;
    /// use hexmap::prelude::*;
    ///
    /// let (post, _) = Chunk::parse("chunk post\ngridtype hex\nsize 3 3\nwall 2 1 0")?;
    /// let cells = post.stamp(Hex::new(10, 10), Transform::Rot180).map(|(cell, _)| cell);
    /// assert!(cells.eq([Hex::new(9, 10)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stamp(
        &self,
        center: Hex,
        transform: Transform,
    ) -> impl ExactSizeIterator<Item = (Hex, &ChunkCell)> + Clone {
        self.cells().map(move |(cell, content)| (self.landing(cell, center, transform), content))
    }

    /// How many lines its file has, which is what stamping it costs.
    pub(crate) fn line_count(&self) -> usize {
        self.lines.len()
    }

    fn within(&self, cell: GridCell, margin: u32) -> Result<GridCell, ChunkError> {
        let fits = |part: i32, side: u32| (part as u32).wrapping_add(margin) < side + 2 * margin;
        let is_within = fits(cell.x, self.size[0]) && fits(cell.y, self.size[1]);
        if is_within { Ok(cell) } else { Err(ChunkError::Outside(cell)) }
    }
}

/// Leaves room on a word's line for the keyword and the numbers, however they are written.
fn check_length(word: &str) -> Result<(), ChunkError> {
    if word.len() + 512 <= MAX_LINE_BYTES { Ok(()) } else { Err(ChunkError::LineTooLong) }
}
