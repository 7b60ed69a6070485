//! Fractal simplex noise in the plane, from about −1 to 1.

use hexcore::Point;

use super::dice::{Dice, mix};

const SQRT_3: f64 = 1.732_050_807_568_877_2;
/// These take the plane's equilateral triangles to half squares, and back.
const SKEW: f64 = (SQRT_3 - 1.0) / 2.0;
const UNSKEW: f64 = (3.0 - SQRT_3) / 6.0;
/// With unit gradients, the three kernels sum to at most the inverse of this.
const SCALE: f64 = 99.2;

/// 16 unit vectors, evenly spread.
const GRADIENTS: [[f64; 2]; 16] = {
    let (mut gradients, mut at) = ([[1.0, 0.0]; 16], 1);
    let (cos, sin) = (0.923_879_532_511_286_7, 0.382_683_432_365_089_8);
    while at < 16 {
        let [x, y] = gradients[at - 1];
        gradients[at] = [x * cos - y * sin, x * sin + y * cos];
        at += 1;
    }
    gradients
};

#[derive(Clone, Debug)]
struct Octave {
    seed: u64,
    /// Where the x axis goes: the frequency, and a turn that keeps its lattice off the map's axes.
    axis: Point,
    shift: Point,
    amplitude: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Noise(Vec<Octave>);

impl Noise {
    pub(super) fn new(
        mut dice: Dice,
        octaves: u32,
        mut frequency: f64,
        lacunarity: f64,
        persistence: f64,
    ) -> Self {
        let (mut all, mut amplitude) = (Vec::new(), 1.0);
        for _ in 0..octaves {
            // The rational points of the unit circle need no sine.
            let t = 2.0 * dice.fraction() - 1.0;
            let axis = Point::new(1.0 - t * t, 2.0 * t) * (frequency / (1.0 + t * t));
            all.push(Octave {
                seed: dice.word(),
                axis,
                shift: Point::new(dice.fraction(), dice.fraction()) * 64.0,
                amplitude,
            });
            (frequency, amplitude) = (frequency * lacunarity, amplitude * persistence);
        }
        let total: f64 = all.iter().map(|octave| octave.amplitude).sum();
        all.iter_mut().for_each(|octave| octave.amplitude *= SCALE / total);
        Self(all)
    }

    #[inline]
    pub(super) fn at(&self, point: Point) -> f64 {
        self.0.iter().fold(0.0, |sum, octave| {
            let turned = Point::new(octave.axis.dot(point), octave.axis.cross(point));
            sum + simplex(octave.seed, turned + octave.shift) * octave.amplitude
        })
    }
}

#[inline]
fn floor(value: f64) -> i64 {
    let whole = value as i64;
    whole - i64::from(whole as f64 > value)
}

/// The sum over the corners of the triangle around a point of a gradient that fades with distance.
#[inline]
fn simplex(seed: u64, Point { x, y }: Point) -> f64 {
    let (i, j) = (floor(x + (x + y) * SKEW), floor(y + (x + y) * SKEW));
    let back = (i + j) as f64 * UNSKEW;
    let (x, y) = (x - (i as f64 - back), y - (j as f64 - back));
    let corner = |di: i64, dj: i64| {
        let back = (di + dj) as f64 * UNSKEW;
        let (x, y) = (x - di as f64 + back, y - dj as f64 + back);
        let [gx, gy] = GRADIENTS[(mix(seed, i + di, j + dj) >> 60) as usize];
        let fade = (0.5 - x * x - y * y).max(0.0);
        (fade * fade) * (fade * fade) * (gx * x + gy * y)
    };
    corner(0, 0) + corner(i64::from(x > y), i64::from(x <= y)) + corner(1, 1)
}
