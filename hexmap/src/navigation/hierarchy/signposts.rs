//! For each gate of a leaf, the first step toward it from each cell, in four bits.

use hexcore::Direction;

use super::cache::fetch;
use super::cost::Cost;
use super::patch::{Labels, Patch, Place, SIDE, Shape};

/// What stands at the gate itself, in place of a direction.
const ARRIVED: u8 = 6;

#[derive(Clone)]
pub(super) struct Signposts {
    /// For each column, what to add to a row for the number of its post.
    columns: [i16; SIDE],
    /// The bytes for each gate.
    stride: usize,
    posts: Box<[u8]>,
}

impl Signposts {
    pub(super) fn blank(open: &Shape, gates: usize) -> Self {
        let mut len = 0;
        let columns = std::array::from_fn(|column| {
            len += open.rows(column).len() as i16;
            len - open.rows(column).end as i16
        });
        let stride = Self::stride(open);
        Self { columns, stride, posts: vec![0; stride * gates].into() }
    }

    fn stride(open: &Shape) -> usize {
        (0..SIDE).map(|column| open.rows(column).len()).sum::<usize>().div_ceil(2)
    }

    pub(super) fn bytes_for(open: &Shape, gates: usize) -> usize {
        Self::stride(open) * gates
    }

    pub(super) fn bytes(&self) -> usize {
        self.posts.len()
    }

    /// Sets the posts of the gates from `first` on, from the costs to them. Returns `false` if a step is free, since posts
    /// might then lead in a circle.
    pub(super) fn point<T: Cost, const N: usize>(
        &mut self,
        first: usize,
        patch: &Patch<T>,
        labels: &Labels<T, N>,
    ) -> bool {
        let mut has_free_step = false;
        let mut post = |place: Place| {
            let (own, mut ways) = (&labels[place.index()], [ARRIVED; N]);
            for (way, &price) in patch.prices(place).iter().enumerate() {
                has_free_step |= price == T::ZERO && patch.open.contains(place.beside(way));
                let next = &labels[place.beside(way).index()];
                for lane in 0..N {
                    let leads = next[lane].plus(price) == own[lane];
                    ways[lane] = ways[lane].min(if leads { way as u8 } else { u8::MAX });
                }
            }
            ways
        };
        let rows = |column| patch.open.rows(column).map(move |row| Place::new(column, row));
        let mut places = (0..SIDE).flat_map(rows);
        for byte in 0..self.stride {
            let [low, high] = [(); 2].map(|()| places.next().map_or([0; N], &mut post));
            let pairs: [u8; N] = std::array::from_fn(|lane| low[lane] | high[lane] << 4);
            let gates = self.posts[first * self.stride..].chunks_exact_mut(self.stride);
            gates.zip(pairs).for_each(|(posts, pair)| posts[byte] = pair);
        }
        !has_free_step
    }

    /// Brings the posts of a gate into the cache.
    #[inline]
    pub(super) fn fetch(&self, gate: usize) {
        fetch(&self.posts[gate * self.stride..][..self.stride]);
    }

    /// Adds the directions from a place to a gate that can be reached from there, and returns the gate's place.
    #[inline]
    pub(super) fn follow(&self, mut place: Place, gate: usize, ways: &mut Vec<Direction>) -> Place {
        let posts = &self.posts[gate * self.stride..][..self.stride];
        loop {
            let post = (self.columns[place.column()] + place.row() as i16) as usize;
            let way = usize::from(posts[post / 2] >> (post % 2 * 4) & 7);
            let Some(&direction) = Direction::ALL.get(way) else { return place };
            ways.push(direction);
            place = place.beside(way);
        }
    }
}
