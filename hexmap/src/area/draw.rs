//! The look of ground: colors, patterns and relief.

use ground::{GroundPattern, Hexagram, ground_variant, is_mountain, is_sunken};
use hexcore::space::IntoPoint;
use hexcore::{Direction, Hex, Point, Region, YAxis};
use hexrender_trait::{Color, Frame, MapCell, Pass, RenderTarget, Scene, Tiling, visible_cells};

use super::{AreaCell, AreaLayer};

type Quad = ([Point; 4], Color);

/// A line from one point to another, and its width, in sizes from a cell's center with y up the screen.
type Stroke = ([f64; 2], [f64; 2], f64);

#[rustfmt::skip]
fn strokes(pattern: GroundPattern) -> &'static [Stroke] {
    match pattern {
        GroundPattern::Dots => &[
            ([-0.45, 0.25], [-0.34, 0.25], 0.11), ([0.05, 0.48], [0.14, 0.48], 0.09), ([0.35, 0.1], [0.47, 0.1], 0.12),
            ([-0.12, -0.05], [-0.03, -0.05], 0.09), ([-0.38, -0.38], [-0.29, -0.38], 0.09), ([0.15, -0.42], [0.26, -0.42], 0.11),
        ],
        GroundPattern::Waves => &[
            ([-0.5, 0.18], [-0.3, 0.3], 0.06), ([-0.3, 0.3], [-0.1, 0.18], 0.06), ([-0.1, 0.18], [0.1, 0.3], 0.06), ([0.1, 0.3], [0.3, 0.18], 0.06),
            ([-0.3, -0.32], [-0.1, -0.2], 0.06), ([-0.1, -0.2], [0.1, -0.32], 0.06), ([0.1, -0.32], [0.3, -0.2], 0.06), ([0.3, -0.2], [0.5, -0.32], 0.06),
        ],
        GroundPattern::Stripes => &[([-0.52, 0.1], [0.12, 0.47], 0.06), ([-0.48, -0.28], [0.48, 0.28], 0.06), ([-0.12, -0.47], [0.52, -0.1], 0.06)],
        GroundPattern::Tufts => &[
            ([-0.33, 0.05], [-0.47, 0.3], 0.05), ([-0.28, 0.05], [-0.28, 0.38], 0.05), ([-0.23, 0.05], [-0.09, 0.3], 0.05),
            ([0.2, -0.42], [0.06, -0.17], 0.05), ([0.25, -0.42], [0.25, -0.09], 0.05), ([0.3, -0.42], [0.44, -0.17], 0.05),
        ],
        GroundPattern::Cracks => &[
            ([-0.52, 0.28], [-0.2, 0.12], 0.05), ([-0.2, 0.12], [-0.02, -0.12], 0.06), ([-0.02, -0.12], [0.28, -0.06], 0.06),
            ([0.28, -0.06], [0.52, -0.26], 0.04), ([-0.2, 0.12], [0.1, 0.46], 0.04), ([-0.02, -0.12], [-0.16, -0.5], 0.04),
        ],
        GroundPattern::Bricks => &[
            ([-0.6, 0.19], [0.6, 0.19], 0.045), ([-0.6, -0.19], [0.6, -0.19], 0.045), ([0.0, 0.21], [0.0, 0.55], 0.045),
            ([-0.28, -0.17], [-0.28, 0.17], 0.045), ([0.28, -0.17], [0.28, 0.17], 0.045), ([0.0, -0.55], [0.0, -0.21], 0.045),
        ],
        GroundPattern::Sparks => &[
            ([-0.44, 0.22], [-0.16, 0.22], 0.05), ([-0.3, 0.08], [-0.3, 0.36], 0.05), ([0.22, 0.2], [0.42, 0.2], 0.045),
            ([0.32, 0.1], [0.32, 0.3], 0.045), ([-0.1, -0.34], [0.14, -0.34], 0.05), ([0.02, -0.46], [0.02, -0.22], 0.05),
        ],
        _ => &[],
    }
}

/// Ground in its variants' colors. [`AreaLayer::draw`] adds the patterns and the relief.
impl Scene for AreaLayer<'_> {
    fn tiling(&self) -> Tiling {
        self.area.layout.into()
    }

    fn extent(&self) -> Region {
        self.area.region
    }

    fn look(&self, cell: Hex) -> Option<MapCell> {
        let color = Color::from(ground_variant(self.ground_at(cell)?).color);
        Some(MapCell::new(color, color.mixed(Color::BLACK, 22)))
    }
}

impl AreaLayer<'_> {
    /// Draws the layer: colors, patterns, banks around sunken ground, peaks on mountains, and a mark on each
    /// obstacle, occupant and portal.
    ///
    /// # Errors
    /// The target's error, which stops the drawing.
    pub fn draw<R: RenderTarget + ?Sized>(&self, frame: &mut Frame<'_, R>) -> Result<(), R::Error> {
        frame.draw_all(self, &[Pass::Fill, Pass::Outline])?;
        let cells = visible_cells(&self.area.layout, self.area.region, frame.view());
        let grounds = cells.filter_map(|(hex, center)| {
            Some(GroundCell { layer: *self, hex, center, kw: self.ground_at(hex)? })
        });
        frame.polygons(grounds.flat_map(|cell| {
            cell.banks().chain(cell.peak()).chain(cell.pattern()).chain(cell.mark())
        }))
    }
}

#[derive(Clone, Copy)]
struct GroundCell<'a> {
    layer: AreaLayer<'a>,
    hex: Hex,
    center: Point,
    kw: Hexagram,
}

impl<'a> GroundCell<'a> {
    /// +1 if +y is up the screen.
    fn up(self) -> f64 {
        if self.layer.area.layout.y_axis() == YAxis::Up { 1.0 } else { -1.0 }
    }

    fn at(self, offset: impl IntoPoint) -> Point {
        let (Point { x, y }, size) = (offset.into_point(), self.layer.area.layout.size());
        self.center + Point::new(x * size.x, y * size.y * self.up())
    }

    /// An edge's ends, and how much it faces the light, which comes from the upper left: −1 to 1.
    fn edge(self, edge: Direction) -> ([Point; 2], f64) {
        let layout = &self.layer.area.layout;
        let ends = edge.corners().map(|corner| layout.corners(self.hex)[corner.index()]);
        (ends, layout.edge_normal(edge).dot(Point::new(-0.6, 0.8 * self.up())))
    }

    /// Shores: the far bank shows its face, and every bank casts a shadow.
    fn banks(self) -> impl Iterator<Item = Quad> + 'a {
        let is_shore = move |edge: Direction| {
            is_sunken(self.kw)
                && self.layer.ground_at(self.hex + edge).is_some_and(|kw| !is_sunken(kw))
        };
        Direction::ALL.into_iter().filter(move |&edge| is_shore(edge)).flat_map(move |edge| {
            let ([a, b], _) = self.edge(edge);
            let is_far = self.layer.area.layout.edge_normal(edge).y * self.up() > 0.1;
            // A bank ends toward the center if another follows it, and else along the next edge.
            let inward = |corner: Point, next: Direction, end: usize| {
                if is_shore(next) { self.center - corner } else { self.edge(next).0[end] - corner }
            };
            let (from_a, from_b) = (inward(a, edge.rotated(1), 0), inward(b, edge.rotated(-1), 1));
            let band =
                move |depth: f64, color| ([a, b, b + from_b * depth, a + from_a * depth], color);
            [
                band(if is_far { 0.36 } else { 0.16 }, Color::rgba(0, 0, 20, 60)),
                band(if is_far { 0.2 } else { 0.06 }, Color::rgba(52, 36, 24, 220)),
            ]
        })
    }

    /// Six faces up to a summit, which is a crater on the volcano and snow on the others.
    fn peak(self) -> impl Iterator<Item = Quad> + 'a {
        let summit = self.at([0.0, 0.3]);
        let cap = if ground::upper_of(self.kw) == ground::Trigram::Fire {
            Color::rgb(255, 120, 30)
        } else {
            Color::rgba(240, 244, 250, 225)
        };
        Direction::ALL.into_iter().filter(move |_| is_mountain(self.kw)).flat_map(move |edge| {
            let ([a, b], light) = self.edge(edge);
            let shade = if light > 0.0 {
                Color::WHITE.faded((light * 85.0) as u8)
            } else {
                Color::BLACK.faded((light * -135.0) as u8)
            };
            let face = move |share: f64, color| {
                (
                    [summit + (a - summit) * share, summit + (b - summit) * share, summit, summit],
                    color,
                )
            };
            [face(0.3, cap), face(1.0, shade)]
        })
    }

    fn pattern(self) -> impl Iterator<Item = Quad> + 'a {
        let variant = ground_variant(self.kw);
        let is_bright =
            variant.color.into_iter().map(u32::from).sum::<u32>() > 440 && !is_sunken(self.kw);
        let ink = if is_bright { Color::rgba(40, 50, 80, 70) } else { Color::WHITE.faded(95) };
        // On a mountain the marks keep to the slope below the summit.
        let (scale, shift) = if is_mountain(self.kw) { (0.6, -0.38) } else { (1.0, 0.0) };
        strokes(variant.pattern).iter().map(move |&(from, to, width)| {
            let (from, to) = (Point::from(from), Point::from(to));
            let side =
                Point::new(from.y - to.y, to.x - from.x) * (width / 2.0 / (to - from).length());
            (
                [from - side, to - side, to + side, from + side]
                    .map(|point| self.at(point * scale + Point::new(0.0, shift))),
                ink,
            )
        })
    }

    fn mark(self) -> impl Iterator<Item = Quad> + 'a {
        let color = match self.layer.cell(self.hex) {
            Some(AreaCell::Obstacle) => Some(Color::rgb(70, 52, 40)),
            Some(AreaCell::Occupied) => Some(Color::rgb(250, 235, 120)),
            Some(AreaCell::Portal) => Some(Color::rgb(215, 110, 255)),
            _ => None,
        };
        let diamond = move |size: f64, color| {
            (
                [[size, 0.0], [0.0, size], [-size, 0.0], [0.0, -size]]
                    .map(|corner| self.at(corner)),
                color,
            )
        };
        color
            .into_iter()
            .flat_map(move |color| [diamond(0.5, Color::BLACK.faded(200)), diamond(0.4, color)])
    }
}
