//! Step 3, the last part: obstacles.

use hexcore::{Hex, Transform};

use super::spacing::Spacing;
use super::version::Version;
use super::world::World;
use crate::chunk::ChunkCell;
use crate::generator::dice::{Dice, Stream};
use crate::generator::{ChunkKey, GenerateError};
use crate::{Chunk, ChunkSet, GeneratorSettings};

/// Random cells that are tried for each obstacle.
const TRIES: u64 = 30;

pub(super) fn scatter<'a>(
    settings: &GeneratorSettings,
    chunks: &'a ChunkSet,
    world: &mut World<'a>,
) -> Result<(), GenerateError> {
    let (mut choices, mut total) = (Vec::new(), 0.0);
    for obstacle in settings.obstacles.iter().filter(|obstacle| obstacle.weight > 0.0) {
        total += obstacle.weight;
        choices.push((
            total,
            &obstacle.name,
            chunks.require(ChunkKey::Obstacle(obstacle.name.to_string()))?,
        ));
    }
    let cells = world.map.region().len() as u64;
    let wanted =
        ((cells - world.map.wall_count()) as f64 / 100.0 * settings.obstacle_density) as u64;
    let (mut dice, mut spacing) = (
        Dice::new(settings.seed, Stream::Obstacles),
        Spacing::new(world.map.region(), settings.obstacle_min_spacing),
    );
    for _ in 0..(wanted * TRIES).min(cells) {
        let center = match world.version {
            Version::One => dice.cell(world.map.size()),
            Version::Two => {
                world.map.region().hex_at(dice.below(cells as u32) as usize).unwrap_or_default()
            }
        };
        let draw = dice.fraction() * total;
        let transform = Transform::ALL[dice.below(12) as usize];
        let Some(&(_, name, chunk)) =
            choices.get(choices.partition_point(|&(upto, ..)| upto < draw))
        else {
            break;
        };
        if spacing.allows(center) && fits(world, chunk, center, transform)? {
            spacing.add(center);
            let placed = world.stamp(chunk, name, center, transform, &mut dice)?;
            world.generated.obstacles.push(placed);
        }
        if world.generated.obstacles.len() as u64 == wanted {
            break;
        }
    }
    Ok(())
}

/// An obstacle stands on open ground and touches no other wall, so there is always a way round it.
fn fits(
    world: &mut World<'_>,
    chunk: &Chunk,
    center: Hex,
    transform: Transform,
) -> Result<bool, GenerateError> {
    let is_open = |hex: Hex| !world.map.cell_is_solid(hex);
    let is_free = |hex: Hex| is_open(hex) && !world.reserved.get(world.own(hex));
    if !is_free(center) {
        return Ok(false);
    }
    let misfit = chunk.stamp(center, transform).position(|(hex, content)| {
        !is_free(hex) || *content != ChunkCell::Empty && !hex.neighbors().into_iter().all(is_open)
    });
    world.chunk_work.spend(misfit.unwrap_or(0))?;
    Ok(misfit.is_none())
}
