//! The look of a board.

use hexcore::{Hex, Layout};
use hexrender_trait::{Color, Frame, MapCell, Pass, RenderTarget, visible_cells};

use super::{Board, BoardCell, Player};

const NIGHT: Color = Color::rgb(10, 10, 22);
const FREE: Color = Color::rgb(26, 26, 46);

impl Player {
    /// A color for this player. The first six differ clearly, and then they repeat.
    #[must_use]
    pub const fn color(self) -> Color {
        let [r, g, b] = [
            [255, 92, 150],
            [60, 215, 235],
            [250, 195, 70],
            [130, 230, 110],
            [175, 130, 255],
            [255, 135, 70],
        ][self.0 as usize % 6];
        Color::rgb(r, g, b)
    }
}

impl Board {
    /// Draws the board in the colors that `color_of` gives, such as [`Player::color`].
    ///
    /// A captured cell is dark, a locked one is bright with a stud, and a super hexagon has a white rim.
    ///
    /// # Errors
    /// The target's error, which stops the drawing.
    pub fn draw<R: RenderTarget + ?Sized>(
        &self,
        frame: &mut Frame<'_, R>,
        layout: Layout,
        color_of: impl Fn(Player) -> Color,
    ) -> Result<(), R::Error> {
        let (view, region) = (frame.view(), self.cells.region());
        let cells = || visible_cells(&layout, region, view);
        let inset = |(hex, center), share: f64, color| {
            (
                layout
                    .corners(hex)
                    .map(|corner| center + (corner - layout.hex_to_world(hex)) * share),
                color,
            )
        };
        frame.polygons(cells().map(|cell| inset(cell, 0.93, FREE)))?;

        let owned = self.cells.scene(layout, |_, cell| {
            let color = color_of(cell.owner()?);
            Some(MapCell::new(color.mixed(NIGHT, if cell.is_locked() { 95 } else { 205 }), color))
        });
        frame.draw_all(&owned, &[Pass::Fill, Pass::Outline])?;
        let locked = cells().filter(|&(hex, _)| self.cell(hex).is_some_and(BoardCell::is_locked));
        frame.polygons(
            locked.flat_map(|cell| [inset(cell, 0.42, NIGHT), inset(cell, 0.26, Color::WHITE)]),
        )?;

        let is_super = |hex: Hex| hex.range(1).any(|center| self.is_super_hexagon_center(center));
        let supers = self.cells.scene(layout, |hex, _| {
            is_super(hex).then_some(MapCell::new(Color::WHITE, Color::WHITE))
        });
        frame.draw_all(&supers, &[Pass::Glow, Pass::Outline])
    }
}
