//! Continents and islands, with climate, rivers and fair places to start.
//!
//! [`Overworld::generate`] makes a world on any [`Region`], and one that wraps has no seam. It takes four steps, and each gives
//! plain maps, so a game can call one alone, edit its result, or put its own in its place:
//!
//! 1. [`OverworldSettings::heights`] raises the land.
//! 2. [`OverworldSettings::climate`] gives it temperature and moisture.
//! 3. [`Rivers::new`] lets the rain run off.
//! 4. [`biomes`] says what grows there.
//!
//! [`StartOptions`] then places the players, on this or any other map.
//!
//! A seed is stored data: the same settings and region give the same world on every platform and in every release. So nothing
//! here uses a transcendental function, a hash order, or a choice among equally cheap paths.

mod biome;
mod cells;
mod climate;
mod error;
mod land;
mod rivers;
mod settings;
mod starts;

pub use biome::{Biome, biomes};
use cells::Cells;
pub use climate::Climate;
pub use error::OverworldError;
use hexcore::Region;
pub use rivers::Rivers;
pub use settings::{Landform, OverworldSettings};
pub use starts::{Start, StartError, StartOptions};

use crate::HexMap;
use crate::generator::{Progress, Stage};

/// The results of all steps.
///
/// ```
/// use hexmap::overworld::{Biome, Overworld, OverworldSettings};
/// use hexmap::prelude::*;
///
/// let region = Region::rectangle(OffsetKind::OddR, Offset::new(0, 0), 80, 50).with_wrap(Wrap::Columns)?;
/// let mut settings = OverworldSettings::new(7);
/// settings.sea_share = 0.7;
/// let world = Overworld::generate(region, &settings)?;
/// assert_eq!(world.heights.values().iter().filter(|&&height| height < 0.0).count(), 2800);
/// assert!(world.biomes.values().contains(&Biome::Forest));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "continents", alias = "world map")]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overworld {
    /// From −1 to 1. The sea is below 0, hills begin at 0.5 and mountains at 0.75.
    pub heights: HexMap<f32>,
    /// Each cell's temperature and moisture.
    pub climate: HexMap<Climate>,
    /// The rivers, and the lakes that they fill.
    pub rivers: Rivers,
    /// What each cell is.
    pub biomes: HexMap<Biome>,
}

impl Overworld {
    /// The world of these settings.
    ///
    /// ```
    /// use hexmap::overworld::{Biome, Overworld, OverworldSettings};
    /// use hexmap::prelude::*;
    ///
    /// let globe = Region::rectangle(OffsetKind::OddR, Offset::new(0, 0), 40, 24).with_wrap(Wrap::Columns)?;
    /// let world = Overworld::generate(globe, &OverworldSettings::new(7))?;
    /// assert!(world.biomes.values().contains(&Biome::Mountain));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a setting is out of its range, or the region has more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells.
    pub fn generate(region: Region, settings: &OverworldSettings) -> Result<Self, OverworldError> {
        Self::generate_with_progress(region, settings, |_| {})
    }

    /// [`Overworld::generate`], calling `progress` as it goes.
    ///
    /// ```
    /// use hexmap::overworld::{Overworld, OverworldSettings};
    /// use hexmap::prelude::*;
    ///
    /// let (region, mut shown) = (Region::hexagon(Hex::ZERO, 20), 0.0);
    /// Overworld::generate_with_progress(region, &OverworldSettings::new(7), |progress| shown = progress.fraction)?;
    /// assert_eq!(shown, 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Overworld::generate`].
    pub fn generate_with_progress(
        region: Region,
        settings: &OverworldSettings,
        mut progress: impl FnMut(Progress),
    ) -> Result<Self, OverworldError> {
        generate(region, settings, &mut progress)
    }
}

fn generate(
    region: Region,
    settings: &OverworldSettings,
    progress: &mut dyn FnMut(Progress),
) -> Result<Overworld, OverworldError> {
    settings.check()?;
    let mut report = |stage, fraction| progress(Progress { stage, fraction });
    report(Stage::Land, 0.0);
    let cells = Cells::new(region)?;
    let heights = land::heights(&cells, settings, &mut |share| report(Stage::Land, 0.7 * share));
    report(Stage::Climate, 0.7);
    let climate = climate::of(&cells, settings, heights.values());
    report(Stage::Rivers, 0.85);
    let rivers = rivers::of(&cells, heights.values(), climate.values())?;
    let biomes = biomes(&heights, &climate, &rivers)?;
    report(Stage::Done, 1.0);
    Ok(Overworld { heights, climate, rivers, biomes })
}
