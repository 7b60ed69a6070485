//! Columns, without the faces that their neighbors hide.
//!
//! Three cells meet at each upright edge. A side has a vertex there wherever any of them begins or ends, so that no vertex lies
//! in the middle of another triangle's edge, which would leave pinholes.

use hexcore::Hex;
use hexcore::space::Scalar;

use super::flat::{HEXAGON, QUAD};
use super::skin::within;
use super::{Face, ModelSink, ModelVertex, Modeler, Skin};

/// The heights between which a cell is solid. Unless both are finite and the top is the greater, it counts as no column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    /// Where it begins.
    pub bottom: f32,
    /// Where it ends.
    pub top: f32,
}

impl Column {
    /// A column from `bottom` up to `top`.
    #[must_use]
    pub const fn new(bottom: f32, top: f32) -> Self {
        Self { bottom, top }
    }

    #[inline]
    pub(super) fn is_sound(&self) -> bool {
        self.bottom < self.top && (self.top - self.bottom).is_finite()
    }
}

/// It hides nothing, and parts no edge.
const NONE: Column = Column::new(f32::NEG_INFINITY, f32::NEG_INFINITY);

/// For each part, its side and those before and after it.
const ROUND: [(usize, usize, usize); 12] = {
    let (mut round, mut bit) = ([(0, 0, 0); 12], 0);
    while bit < 12 {
        round[bit] = (bit % 6, (bit + 5) % 6, (bit + 1) % 6);
        bit += 1;
    }
    round
};

impl Modeler {
    /// The column of one cell, if it has any. `columns` is asked about its neighbors too.
    ///
    /// All the columns of a map together are a closed surface, however they are parted into pages. For stepped terrain, give them
    /// one bottom, and [leave it out](Skin::without_bottom).
    ///
    /// ```
    /// use hexcore::{Hex, Layout};
    /// use hexrender_trait::model::{Column, Face, ModelSink, ModelVertex, Modeler, Skin, Up};
    ///
    /// let (modeler, mut faces) = (Modeler::new(Layout::default(), Up::Y), Faces(Vec::new()));
    /// let plateau = |_| Some(Column::new(0.0, 5.0));
    /// modeler.column(&mut faces, Hex::ZERO, plateau, &Skin::new().without_bottom())?;
    /// assert_eq!(faces.0, [Face::Top]); // its neighbors hide its sides
    ///
    /// // Any mesh builder will do. This one notes which faces it is given.
    /// struct Faces(Vec<Face>);
    /// impl ModelSink for Faces {
    ///     type Error = std::convert::Infallible;
    ///     fn add_face(&mut self, _: Hex, face: Face, _: &[ModelVertex], _: &[u8]) -> Result<(), Self::Error> {
    ///         self.0.push(face);
    ///         Ok(())
    ///     }
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Those of the sink.
    #[doc(alias = "prism", alias = "height_map")]
    pub fn column<S: ModelSink + ?Sized>(
        &self,
        sink: &mut S,
        cell: Hex,
        columns: impl Fn(Hex) -> Option<Column>,
        skin: &Skin,
    ) -> Result<(), S::Error> {
        let Some(own) = columns(cell).filter(Column::is_sound) else { return Ok(()) };
        // Plain loops, since `array::map` is not inlined here, and that costs a quarter of the time.
        let (mut around, mut corners, level) = ([NONE; 6], [[0.0; 3]; 6], self.corners(cell));
        for at in 0..6 {
            around[at] = columns(cell + self.sides[at]).filter(Column::is_sound).unwrap_or(NONE);
            corners[at] = self.narrow(level[at], 0.0);
        }
        sink.add_face(cell, Face::Top, &self.cap(corners, own.top, 1.0, skin), &HEXAGON)?;
        if skin.has_bottom {
            sink.add_face(
                cell,
                Face::Bottom,
                &self.cap(corners, own.bottom, -1.0, skin),
                &HEXAGON,
            )?;
        }
        // Which sides show is hard to predict, so all are sifted first: a bit for each part above a neighbor, then below one.
        let mut showing = 0u32;
        for (at, next) in around.iter().enumerate() {
            showing |= u32::from(next.top < own.top) << at
                | u32::from(own.bottom < next.bottom) << (at + 6);
        }
        let part = |bit: usize, next: Column| match bit {
            ..6 => Column::new(own.bottom.greater(next.top), own.top),
            _ => Column::new(own.bottom, own.top.lesser(next.bottom)),
        };
        let slope = 1.0 / f64::from(own.top - own.bottom);
        while showing != 0 {
            let bit = showing.trailing_zeros() as usize;
            showing &= showing - 1;
            let (at, before, after) = ROUND[bit % 12];
            let vertex = |end: usize, height: f32| ModelVertex {
                position: self.raised(corners[[at, after][end]], height),
                normal: self.normals[at],
                uv: within(skin.sides, [end as f32, (f64::from(own.top - height) * slope) as f32]),
            };
            add_side(
                sink,
                cell,
                Face::Side(self.sides[at]),
                part(bit, around[at]),
                [around[before], around[after]],
                vertex,
            )?;
        }
        Ok(())
    }
}

/// `thirds` are the columns that touch its left and its right end, and `vertex` makes one on either.
#[inline]
fn add_side<S: ModelSink + ?Sized>(
    sink: &mut S,
    cell: Hex,
    face: Face,
    Column { bottom, top }: Column,
    thirds: [Column; 2],
    vertex: impl Fn(usize, f32) -> ModelVertex,
) -> Result<(), S::Error> {
    let quad @ [a, b, c, d] =
        [vertex(0, bottom), vertex(1, bottom), vertex(1, top), vertex(0, top)];
    let is_between = |height: f32| (bottom < height) & (height < top);
    // Columns with one bottom have at most one more vertex on each end. With a size that is known, a sink copies them without a loop.
    if !thirds.into_iter().fold(false, |any, third| any | is_between(third.bottom)) {
        let [left, right] = thirds.map(|third| is_between(third.top));
        return if !(left | right) {
            sink.add_face(cell, face, &quad, &QUAD)
        } else if left & right {
            sink.add_face(
                cell,
                face,
                &[a, b, c, d, vertex(0, thirds[0].top), vertex(1, thirds[1].top)],
                &[0, 5, 2, 4, 2, 3, 0, 2, 4, 0, 1, 5],
            )
        } else {
            let end = usize::from(right);
            const CUT: [[u8; 9]; 2] = [[0, 1, 2, 4, 2, 3, 0, 2, 4], [0, 4, 2, 0, 2, 3, 0, 1, 4]];
            sink.add_face(cell, face, &[a, b, c, d, vertex(end, thirds[end].top)], &CUT[end])
        };
    }
    let (mut vertices, mut indices) = ([ModelVertex::default(); 8], [0; 18]);
    vertices[..4].copy_from_slice(&quad);
    indices[..6].copy_from_slice(&QUAD);
    let mut len = 4;
    // Each new vertex cuts the lower part off the triangle on its end. That is the second on the left, and the first on the right.
    for (end, (third, (lowest, opposite))) in thirds.into_iter().zip([(3, 2), (1, 0)]).enumerate() {
        for height in [third.bottom, third.top].into_iter().filter(|&height| is_between(height)) {
            let (new, old) = (len as u8, core::mem::replace(&mut indices[lowest], len as u8));
            let triangle = if end == 0 { [old, opposite, new] } else { [opposite, old, new] };
            indices[3 * len - 6..][..3].copy_from_slice(&triangle);
            vertices[len] = vertex(end, height);
            len += 1;
        }
    }
    sink.add_face(cell, face, &vertices[..len], &indices[..3 * len - 6])
}
