//! Fractal noise over the cells of a region.

mod seams;
mod simplex;

use hexcore::{Hex, Point, Region, Wrap};
use seams::Seams;
use simplex::{SCALE, simplex};

use super::GenerateError;
use super::dice::{Dice, Stream};
use super::error::within;

/// The distance between columns, in cell spacings.
pub(super) const COLUMN: f64 = 0.866_025_403_784_438_6;

/// A displacement in the world of regular cells one unit apart, so that no direction is favored.
pub(crate) fn in_world(step: Hex) -> Point {
    Point::new(f64::from(step.q) * COLUMN, f64::from(step.r) + f64::from(step.q) / 2.0)
}

/// Smooth random values for the cells of a region, from −1 to 1. Where the region wraps, there is no seam.
///
/// It is simplex noise, in octaves that are each half as wide and half as strong as the last. No direction is favored, and the
/// same arguments give the same values on every platform and in every release.
///
/// ```
/// use hexmap::generator::Noise;
/// use hexmap::prelude::*;
///
/// let torus = Region::hexagon(Hex::ZERO, 30).with_wrap(Wrap::Both)?;
/// let noise = Noise::new(torus, 7, 20.0, 3)?;
/// let ore = HexMap::from_fn(torus, |cell| noise.at(cell) > 0.4)?;
/// assert!(ore.values().contains(&true));
///
/// let rim = Hex::new(30, 0);
/// assert!(ore.neighbors(rim).all(|(next, _)| (noise.at(next) - noise.at(rim)).abs() < 0.4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "simplex", alias = "perlin", alias = "fbm", alias = "tileable")]
#[derive(Clone, Debug)]
pub struct Noise {
    /// Only if it wraps.
    region: Option<Region>,
    octaves: Vec<Octave>,
}

/// How the octaves of a noise follow each other.
#[derive(Clone, Copy)]
pub(crate) struct Spectrum {
    pub(crate) octaves: u32,
    /// The first one's, per cell spacing.
    pub(crate) frequency: f64,
    pub(crate) lacunarity: f64,
    pub(crate) persistence: f64,
}

impl Spectrum {
    pub(crate) const fn halving(scale: f64, octaves: u32) -> Self {
        Self { octaves, frequency: 1.0 / scale, lacunarity: 2.0, persistence: 0.5 }
    }

    pub(crate) const fn with_persistence(self, persistence: f64) -> Self {
        Self { persistence, ..self }
    }
}

impl Noise {
    /// The noise of a seed. One rise is about `scale` cells from the next, or 1.4 times that with a single octave.
    ///
    /// On a region that wraps, each octave is stretched a little so that it comes round to where it began. One that is wider than
    /// the way round is narrowed to that.
    ///
    /// # Errors
    /// Unless `scale` is from 1 to 10⁹, and there are 1 to 16 octaves.
    pub fn new(region: Region, seed: u64, scale: f64, octaves: u32) -> Result<Self, GenerateError> {
        within("the scale of noise", scale, (1.0..=1e9, "from 1 to 1e9"))?;
        within("the number of octaves", octaves.into(), (1.0..=16.0, "from 1 to 16"))?;
        Ok(Self::of(
            Some(region),
            Dice::new(seed, Stream::Noise),
            Spectrum::halving(scale, octaves),
        ))
    }

    /// The value at any cell, on the region or off it. Nine values in ten lie within ±0.85 for one octave, and ±0.55 for many.
    ///
    /// ```
    /// use hexmap::generator::Noise;
    /// use hexmap::prelude::*;
    ///
    /// let cylinder = Region::parallelogram(Hex::ZERO, 32, 32).with_wrap(Wrap::Columns)?;
    /// let (noise, cell) = (Noise::new(cylinder, 7, 8.0, 3)?, Hex::new(-1, 5));
    /// assert_eq!(noise.at(cell), noise.at(cylinder.wrap(cell).unwrap()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn at(&self, cell: Hex) -> f64 {
        let point = in_world(self.region.and_then(|region| region.wrap(cell)).unwrap_or(cell));
        self.octaves.iter().fold(0.0, |sum, octave| sum + octave.at(point) * octave.amplitude)
    }

    pub(crate) fn of(region: Option<Region>, mut dice: Dice, spectrum: Spectrum) -> Self {
        let region = region.filter(|region| region.wrapping() != Wrap::None);
        let (mut octaves, mut frequency, mut amplitude) = (Vec::new(), spectrum.frequency, 1.0);
        for _ in 0..spectrum.octaves {
            octaves.push(Octave::new(region, &mut dice, frequency, amplitude));
            frequency *= spectrum.lacunarity;
            amplitude *= spectrum.persistence;
        }
        let total: f64 = octaves.iter().map(|octave| octave.amplitude).sum();
        octaves.iter_mut().for_each(|octave| octave.amplitude *= SCALE / total);
        Self { region, octaves }
    }
}

/// The rows of a matrix that takes the world to an octave's lattice.
#[derive(Clone, Copy, Debug)]
struct Axes([Point; 2]);

impl Axes {
    /// Those that take two vectors to two others.
    fn taking([a, b]: [Point; 2], [to_a, to_b]: [Point; 2]) -> Self {
        let row = |of_a: f64, of_b: f64| {
            Point::new(of_a * b.y - of_b * a.y, of_b * a.x - of_a * b.x) / a.cross(b)
        };
        Self([row(to_a.x, to_b.x), row(to_a.y, to_b.y)])
    }

    #[inline]
    fn apply(self, point: Point) -> Point {
        Point::new(self.0[0].dot(point), self.0[1].dot(point))
    }
}

#[derive(Clone, Debug)]
struct Octave {
    seed: u64,
    /// The frequency, and a turn that keeps the lattice off the map's axes.
    axes: Axes,
    shift: Point,
    amplitude: f64,
    seams: Option<Seams>,
}

impl Octave {
    fn new(region: Option<Region>, dice: &mut Dice, frequency: f64, amplitude: f64) -> Self {
        // The rational points of the unit circle need no sine.
        let t = 2.0 * dice.fraction() - 1.0;
        let axis = Point::new(1.0 - t * t, 2.0 * t) * (frequency / (1.0 + t * t));
        let ideal = Axes([axis, Point::new(-axis.y, axis.x)]);
        // In a finer octave, neighbors have nothing in common that a seam could break.
        let fitted =
            region.filter(|_| frequency <= 2.0).and_then(|region| Seams::fit(region, ideal));
        Self {
            seed: dice.word(),
            axes: fitted.map_or(ideal, |(axes, _)| axes),
            shift: Point::new(dice.fraction(), dice.fraction()) * 64.0,
            amplitude,
            seams: fitted.map(|(_, seams)| seams),
        }
    }

    #[inline]
    fn at(&self, point: Point) -> f64 {
        let place = self.axes.apply(point) + self.shift;
        match &self.seams {
            None => simplex(self.seed, place, |knot| knot),
            Some(seams) => simplex(self.seed, place, |knot| seams.label(knot)),
        }
    }
}
