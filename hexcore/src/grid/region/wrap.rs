use super::{Form, Region, RegionError};
use crate::grid::hex::length;
use crate::{Direction, Hex, Offset};

/// Which sides of a [`Region`] are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Wrap {
    /// None: the region has an outside.
    #[default]
    None,
    /// The last column (or `q`) is followed by the first: a cylinder.
    Columns,
    /// The last row (or `r`) is followed by the first: a cylinder.
    Rows,
    /// Every side: a torus.
    Both,
}

impl Wrap {
    pub(super) const fn joins_columns(self) -> bool {
        matches!(self, Self::Columns | Self::Both)
    }

    pub(super) const fn joins_rows(self) -> bool {
        matches!(self, Self::Rows | Self::Both)
    }
}

/// A displacement that may not fit a `Hex`.
pub(super) type Shift = (i64, i64);

impl Region {
    /// The same cells with these sides joined.
    ///
    /// ```
    /// use hexcore::{Direction, Hex, Region, Wrap};
    ///
    /// let torus = Region::parallelogram(Hex::ZERO, 10, 10).with_wrap(Wrap::Both)?;
    /// assert_eq!(torus.neighbor(Hex::ZERO, Direction::SQ), Some(Hex::new(9, 0)));
    /// # Ok::<(), hexcore::RegionError>(())
    /// ```
    ///
    /// # Errors
    /// A triangle or an empty region cannot wrap, and a hexagon only with [`Wrap::Both`]. A
    /// rectangle needs an even number of its staggered columns or rows to join the last to the first.
    pub const fn with_wrap(mut self, wrap: Wrap) -> Result<Self, RegionError> {
        let fits = match self.form {
            Form::Parallelogram { .. } => true,
            Form::Rectangle { kind, width, .. } if kind.shifts_columns() => {
                width % 2 == 0 || !wrap.joins_columns()
            }
            Form::Rectangle { height, .. } => height % 2 == 0 || !wrap.joins_rows(),
            Form::Hexagon { .. } => matches!(wrap, Wrap::Both),
            Form::Triangle { .. } => false,
        };
        if !matches!(wrap, Wrap::None) && (!fits || self.is_empty()) {
            return Err(RegionError::CannotWrap);
        }
        self.wrap = wrap;
        Ok(self)
    }

    /// Which sides are joined.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Wrap};
    ///
    /// let cylinder = Region::parallelogram(Hex::ZERO, 8, 8).with_wrap(Wrap::Columns)?;
    /// assert_eq!(cylinder.wrapping(), Wrap::Columns);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn wrapping(&self) -> Wrap {
        self.wrap
    }

    /// The cell of the region that `hex` stands for, or `None` beyond a side that is not joined.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Wrap};
    ///
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    /// assert_eq!(tube.wrap(Hex::new(-1, 2)), Some(Hex::new(9, 2)));
    /// assert_eq!(tube.wrap(Hex::new(3, 4)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn wrap(&self, hex: Hex) -> Option<Hex> {
        self.locate(hex).map(|(hex, _)| hex)
    }

    /// [`Region::wrap`], but a cell beyond a side that is not joined also has one copy that stands for all.
    #[inline]
    pub(crate) fn first_copy(&self, hex: Hex) -> Hex {
        if self.wrap == Wrap::None || self.contains(hex) { hex } else { self.fold(hex) }
    }

    /// [`Region::wrap`] for the rare branch of a tight loop.
    #[inline(never)]
    pub(crate) fn wrap_out_of_line(&self, hex: Hex) -> Option<Hex> {
        self.wrap(hex)
    }

    /// [`Region::wrap`], with the cell's index.
    #[inline]
    pub(crate) fn locate(&self, hex: Hex) -> Option<(Hex, usize)> {
        match self.index_of(hex) {
            Some(index) => Some((hex, index)),
            None if self.wrap == Wrap::None => None,
            None => {
                let folded = self.fold(hex);
                Some((folded, self.index_of(folded)?))
            }
        }
    }

    /// The adjacent cell within the region, across a joined side if need be.
    ///
    /// ```
    /// use hexcore::{Direction, Hex, Region, Wrap};
    ///
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    /// assert_eq!(tube.neighbor(Hex::new(9, 2), Direction::QS), Some(Hex::new(0, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn neighbor(&self, hex: Hex, direction: Direction) -> Option<Hex> {
        self.wrap(hex.neighbor(direction))
    }

    /// The direction of the step from one cell of the region to the next, across a joined side if need be.
    ///
    /// On a map that is only one or two cells round, several steps may join them. It gives the first.
    ///
    /// ```
    /// use hexcore::{Direction, Hex, Region, Wrap};
    ///
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    /// assert_eq!(tube.direction(Hex::new(9, 2), Hex::new(0, 2)), Some(Direction::QS));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn direction(&self, from: Hex, to: Hex) -> Option<Direction> {
        let (from, to) = (self.wrap(from)?, self.wrap(to)?);
        from.direction_to(to).or_else(|| {
            Direction::ALL.into_iter().find(|&way| self.neighbor(from, way) == Some(to))
        })
    }

    /// The number of steps between two cells by the shortest way round.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Wrap};
    ///
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    /// assert_eq!(tube.distance(Hex::new(1, 2), Hex::new(9, 2)), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn distance(&self, a: Hex, b: Hex) -> u64 {
        let (q, r) = self.shift(a, b);
        length(q, r)
    }

    /// The shortest displacement that leads from `a` to `b`.
    #[inline]
    pub(crate) fn shift(&self, a: Hex, b: Hex) -> Shift {
        if self.wrap == Wrap::None { direct_shift(a, b) } else { self.wrapped_shift(a, b) }
    }

    /// No two copies of a cell are nearer than this.
    pub(crate) fn girth(&self) -> u64 {
        let lengths = self.periods().map(|(q, r)| length(q, r));
        lengths.into_iter().filter(|&length| length > 0).min().unwrap_or(u64::MAX)
    }

    /// Given the shortest displacement to a cell, no other copy of it is nearer than this.
    pub(crate) fn next_nearest(&self, (q, r): Shift) -> u64 {
        let [u, v] = self.periods();
        match self.wrap {
            Wrap::None => u64::MAX,
            Wrap::Both => self.girth().saturating_sub(length(q, r)).max(length(q, r)),
            _ => length(q + u.0 + v.0, r + u.1 + v.1).min(length(q - u.0 - v.0, r - u.1 - v.1)),
        }
    }

    /// How to move the region, along its joined sides, so that its seams lie far from `cell`. It then still has one copy of each cell.
    pub(crate) fn shift_around(&self, cell: Hex) -> Hex {
        let (min, max) = (self.bounds.min(), self.bounds.max());
        let away = self.fold(cell) - Hex::new(min.q.midpoint(max.q), min.r.midpoint(max.r));
        let is_staggered = matches!(self.form, Form::Rectangle { .. });
        let Hex { q, r } = away;
        match (self.wrap, is_staggered.then(|| self.kind.shifts_columns())) {
            (Wrap::None, _) => Hex::ZERO,
            (Wrap::Both, _) => away,
            (Wrap::Columns, None) => Hex::new(q, 0),
            (Wrap::Columns, Some(true)) => Hex::new(2, -1) * (q / 2),
            (Wrap::Columns, Some(false)) => Hex::new(q + r / 2, 0),
            (Wrap::Rows, None) => Hex::new(0, r),
            (Wrap::Rows, Some(true)) => Hex::new(0, r + q / 2),
            (Wrap::Rows, Some(false)) => Hex::new(-1, 2) * (r / 2),
        }
    }

    #[inline(never)]
    fn wrapped_shift(&self, a: Hex, b: Hex) -> Shift {
        let direct = direct_shift(self.first_copy(a), self.first_copy(b));
        let [u, v] = self.periods();
        // A cylinder has only three copies to try.
        let tries = if self.wrap == Wrap::Both { 9 } else { 3 };
        let [u, v] = if self.wrap == Wrap::Columns { [v, u] } else { [u, v] };
        nearby(direct, u, v).take(tries).min_by_key(|&(q, r)| length(q, r)).unwrap_or(direct)
    }

    /// The displacements that lead across all its columns, and across all its rows. Where those are joined, they lead from a cell
    /// to a copy of it.
    ///
    /// ```
    /// use hexcore::{Hex, Offset, OffsetKind, Region, Wrap};
    ///
    /// let region = Region::rectangle(OffsetKind::OddR, Offset::new(0, 0), 10, 6);
    /// assert_eq!(region.spans(), [Hex::new(10, 0), Hex::new(-3, 6)]);
    /// assert_eq!(region.with_wrap(Wrap::Rows)?.wrap(region.spans()[1]), Some(Hex::ZERO));
    /// # Ok::<(), hexcore::grid::RegionError>(())
    /// ```
    #[doc(alias = "periods")]
    #[must_use]
    pub fn spans(&self) -> [Hex; 2] {
        let spans = match self.form {
            Form::Triangle { side, .. } => [(side.into(), 0), (0, side.into())],
            _ => Self { wrap: Wrap::Both, ..*self }.periods(),
        };
        spans.map(|(q, r)| Hex::new(q as i32, r as i32))
    }

    /// The two displacements that lead back to the same cell; zero where sides are not joined.
    pub(crate) fn periods(&self) -> [(i64, i64); 2] {
        let [columns, rows] = match self.form {
            Form::Parallelogram { width, height, .. } => [(width.into(), 0), (0, height.into())],
            Form::Rectangle { kind, width, height, .. } => {
                let (width, height) = (i64::from(width), i64::from(height));
                if kind.shifts_columns() {
                    [(width, -width / 2), (0, height)]
                } else {
                    [(width, 0), (-height / 2, height)]
                }
            }
            Form::Hexagon { radius, .. } => {
                let radius = i64::from(radius);
                [(2 * radius + 1, -radius), (radius, radius + 1)]
            }
            Form::Triangle { .. } => [(0, 0); 2],
        };
        let keep = |period, joined| if joined { period } else { (0, 0) };
        [keep(columns, self.wrap.joins_columns()), keep(rows, self.wrap.joins_rows())]
    }

    /// Moves any cell by whole periods into the region, or else to beyond a side that is not joined.
    #[inline(never)]
    pub(super) fn fold(&self, hex: Hex) -> Hex {
        let fold = |value: i32, min: i32, span: u32, joined: bool| {
            let folded = (i64::from(value) - i64::from(min)).rem_euclid(span.into());
            if joined { min + folded as i32 } else { value }
        };
        let (columns, rows) = (self.wrap.joins_columns(), self.wrap.joins_rows());
        match self.form {
            Form::Parallelogram { min, width, height } => {
                Hex::new(fold(hex.q, min.q, width, columns), fold(hex.r, min.r, height, rows))
            }
            Form::Rectangle { kind, min, width, height } => {
                let offset = hex.to_offset(kind);
                let column = fold(offset.column, min.column, width, columns);
                Offset::new(column, fold(offset.row, min.row, height, rows)).to_hex(kind)
            }
            Form::Hexagon { center, .. } => {
                // Solve for whole periods by Cramer's rule; the determinant is the cell count.
                let [u, v] = self.periods();
                let q = i64::from(hex.q) - i64::from(center.q);
                let r = i64::from(hex.r) - i64::from(center.r);
                let cells = u.0 * v.1 - u.1 * v.0;
                let (i, j) = ((q * v.1 - r * v.0) / cells, (r * u.0 - q * u.1) / cells);
                let rest = (q - i * u.0 - j * v.0, r - i * u.1 - j * v.1);
                let (q, r) = nearby(rest, u, v).min_by_key(|&(q, r)| length(q, r)).unwrap_or(rest);
                center + Hex::new(q as i32, r as i32)
            }
            Form::Triangle { .. } => hex,
        }
    }
}

/// A cell from which many shifts are asked, mostly to cells near it or near one other copy of it.
#[derive(Clone, Copy)]
pub(crate) struct Anchor {
    pub(crate) cell: Hex,
    copy: Hex,
    /// A shift shorter than this is the shortest.
    reach: u64,
}

impl Anchor {
    /// Its copy is the one nearest `other`.
    #[inline]
    pub(crate) fn new(region: &Region, cell: Hex, other: Hex) -> Self {
        if region.wrap == Wrap::None {
            return Self { cell, copy: cell, reach: u64::MAX };
        }
        let (q, r) = region.wrapped_shift(other, cell);
        let reach =
            if region.contains(cell) && region.contains(other) { region.girth() / 2 } else { 0 };
        Self { cell, copy: other + Hex::new(q as i32, r as i32), reach }
    }

    /// [`Region::shift`] from it to `hex`, and the length of that.
    #[inline]
    pub(crate) fn shift_to(&self, region: &Region, hex: Hex) -> (Shift, u64) {
        let measured = |(q, r): Shift| ((q, r), length(q, r));
        let direct = measured(direct_shift(self.cell, hex));
        if direct.1 < self.reach {
            return direct;
        }
        let around = measured(direct_shift(self.copy, hex));
        if around.1 < self.reach { around } else { measured(region.wrapped_shift(self.cell, hex)) }
    }
}

/// `shift` and its copies up to one period away, itself first.
fn nearby(shift: Shift, u: Shift, v: Shift) -> impl Iterator<Item = Shift> {
    const STEPS: [i64; 3] = [0, -1, 1];
    let copy = move |i: i64, j: i64| (shift.0 + i * u.0 + j * v.0, shift.1 + i * u.1 + j * v.1);
    STEPS.into_iter().flat_map(move |i| STEPS.map(|j| copy(i, j)))
}

#[inline]
fn direct_shift(a: Hex, b: Hex) -> Shift {
    (i64::from(b.q) - i64::from(a.q), i64::from(b.r) - i64::from(a.r))
}
