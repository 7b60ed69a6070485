use std::borrow::Borrow;

use hexcore::space::Scalar;
use hexcore::{Hex, Region};
use hexrender_trait::{Color, Frame, Pass, RenderTarget, Scene};
use serde::{Deserialize, Serialize};

use super::Fog;
use crate::limits::SizeError;
use crate::version::Version1;

/// What a player knows of a cell.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum FogState {
    /// It has never been seen.
    Unknown,
    /// It has been seen, but is not now.
    Remembered,
    /// It is seen now.
    InView,
}

/// Fog with three states: what was ever seen, and what is seen now.
///
/// Whenever units have moved, call [`look_away`](Self::look_away), and then [`see`](Self::see) what each of them sees.
///
/// ```
/// use hexmap::navigation::{FogOfWar, FogState};
/// use hexmap::prelude::*;
///
/// let mut fog = FogOfWar::new(Region::hexagon(Hex::ZERO, 9))?;
/// fog.see(Hex::ZERO.range(1));
/// fog.look_away();
/// assert_eq!(fog.see(Hex::new(2, 0).range(1)), 6);
///
/// let states = [-2, 0, 2].map(|q| fog.state(Hex::new(q, 0)));
/// assert_eq!(states, [FogState::Unknown, FogState::Remembered, FogState::InView]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct FogOfWar {
    known: Fog,
    in_view: Fog,
}

impl FogOfWar {
    /// Fog in which all of `region` is unknown.
    ///
    /// # Errors
    /// As [`Fog::new`].
    pub fn new(region: Region) -> Result<Self, SizeError> {
        Fog::new(region).map(Self::from)
    }

    /// What is known of a cell. Outside the region, nothing.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut fog = FogOfWar::new(Region::hexagon(Hex::ZERO, 5))?;
    /// fog.see([Hex::ZERO]);
    /// fog.look_away();
    /// fog.see([Hex::new(1, 0)]);
    /// assert_eq!([0, 1, 2].map(|q| fog.state(Hex::new(q, 0))), [FogState::Remembered, FogState::InView, FogState::Unknown]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn state(&self, hex: Hex) -> FogState {
        match (self.known.is_revealed(hex), self.in_view.is_revealed(hex)) {
            (_, true) => FogState::InView,
            (true, _) => FogState::Remembered,
            _ => FogState::Unknown,
        }
    }

    /// Brings these cells into view, and returns how many of them were unknown.
    ///
    /// ```
    /// use hexmap::navigation::{FogOfWar, FogState, View};
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let mut fog = FogOfWar::new(map)?;
    /// for unit in [Hex::new(-3, 0), Hex::new(3, 0)] {
    ///     fog.see(navigator.look(&map, &View::new(unit, 1))?);
    /// }
    /// assert_eq!([0, 2].map(|q| fog.state(Hex::new(q, 0))), [FogState::Unknown, FogState::InView]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn see(&mut self, cells: impl IntoIterator<Item: Borrow<Hex>>) -> usize {
        self.known.reveal(cells.into_iter().inspect(|hex| _ = self.in_view.reveal([*hex.borrow()])))
    }

    /// Makes these cells known without bringing them into view, as a bought map does. Returns how many were unknown.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut fog = FogOfWar::new(Region::hexagon(Hex::ZERO, 5))?;
    /// fog.remember(Hex::ZERO.range(2));
    /// assert!(fog.known().is_revealed(Hex::ZERO) && !fog.in_view().is_revealed(Hex::ZERO));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remember(&mut self, cells: impl IntoIterator<Item: Borrow<Hex>>) -> usize {
        self.known.reveal(cells)
    }

    /// Makes all that is in view remembered.
    ///
    /// ```
    /// use hexmap::navigation::{FogOfWar, FogState};
    /// use hexmap::prelude::*;
    ///
    /// let mut fog = FogOfWar::new(Region::hexagon(Hex::ZERO, 5))?;
    /// fog.see([Hex::ZERO]);
    /// fog.look_away();
    /// assert_eq!(fog.state(Hex::ZERO), FogState::Remembered);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn look_away(&mut self) {
        self.in_view.reset();
    }

    /// The cells that are remembered or in view. `known().over(&map)` is the scene for a minimap.
    #[must_use]
    pub const fn known(&self) -> &Fog {
        &self.known
    }

    /// The cells that are in view.
    #[must_use]
    pub const fn in_view(&self) -> &Fog {
        &self.in_view
    }

    /// Lays `dim`, which should be translucent, over the remembered cells of a scene, and [`Pass::Fog`] over the unknown ones.
    ///
    /// # Errors
    /// The target's error, which stops the drawing.
    pub fn draw<R: RenderTarget + ?Sized, T: Scalar>(
        &self,
        frame: &mut Frame<'_, R, T>,
        scene: &(impl Scene<T> + ?Sized),
        dim: Color,
    ) -> Result<(), R::Error> {
        frame.shade(scene, |cell| (self.state(cell) == FogState::Remembered).then_some(dim))?;
        frame.draw(&self.known.over(scene), Pass::Fog)
    }
}

/// What the fog has revealed is remembered.
impl From<Fog> for FogOfWar {
    fn from(known: Fog) -> Self {
        let mut in_view = known.clone();
        in_view.reset();
        Self { known, in_view }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "FogOfWar")]
struct Stored {
    version: Version1,
    known: Fog,
    in_view: Fog,
}

impl From<FogOfWar> for Stored {
    fn from(FogOfWar { known, in_view }: FogOfWar) -> Self {
        Self { version: Version1, known, in_view }
    }
}

impl TryFrom<Stored> for FogOfWar {
    type Error = String;

    fn try_from(Stored { known, in_view, .. }: Stored) -> Result<Self, String> {
        if known.region() != in_view.region() {
            return Err("what is known and what is in view have different regions".into());
        }
        let unknown = in_view.revealed().iter().find(|&hex| !known.is_revealed(hex));
        unknown.map_or(Ok(Self { known, in_view }), |hex| {
            Err(format!("cell {hex} is in view, but is not known"))
        })
    }
}
