use crate::GeneratorSettings;
use crate::generator::GenerateError;
use crate::generator::error::{Rule, within};
use crate::zone::Landmark;

const NOT_NEGATIVE: Rule = (0.0..=1e9, "from 0 to 1e9");

/// Refuses settings that would give no world, or take without end.
pub(super) fn check(settings: &GeneratorSettings, size: u32) -> Result<(), GenerateError> {
    check_noise(settings)?;
    check_chunks(settings, size)
}

pub(super) fn check_noise(settings: &GeneratorSettings) -> Result<(), GenerateError> {
    within("`noise_octaves`", settings.noise_octaves.into(), (1.0..=16.0, "from 1 to 16"))?;
    within(
        "`noise_frequency`",
        settings.noise_frequency,
        (1e-9..=16.0, "above 0, and at most 16"),
    )?;
    within(
        "`noise_lacunarity`",
        settings.noise_lacunarity,
        (1e-9..=16.0, "above 0, and at most 16"),
    )?;
    let finest = (1..settings.noise_octaves)
        .fold(settings.noise_frequency, |frequency, _| frequency * settings.noise_lacunarity);
    within(
        "the last octave's frequency, from `noise_frequency` and `noise_lacunarity`,",
        finest,
        (0.0..=1e6, "at most 1e6"),
    )?;
    within("`noise_persistence`", settings.noise_persistence, (0.0..=16.0, "from 0 to 16"))?;
    within("`noise_wall_threshold`", settings.noise_wall_threshold, (-1.0..=1.0, "from -1 to 1"))
}

pub(super) fn check_landmark(landmark: &Landmark) -> Result<(), GenerateError> {
    let kind = &landmark.kind;
    within(format_args!("the radius of landmark `{kind}`"), landmark.radius, NOT_NEGATIVE)?;
    within(format_args!("the strength of landmark `{kind}`"), landmark.strength, NOT_NEGATIVE)?;
    within(format_args!("the falloff of landmark `{kind}`"), landmark.falloff, NOT_NEGATIVE)
}

fn check_chunks(settings: &GeneratorSettings, size: u32) -> Result<(), GenerateError> {
    within("`hotspot_edge_margin`", settings.hotspot_edge_margin, NOT_NEGATIVE)?;
    within("`hotspot_min_separation`", settings.hotspot_min_separation, NOT_NEGATIVE)?;
    within("`hotspot_center_exclusion`", settings.hotspot_center_exclusion, NOT_NEGATIVE)?;
    within("`landmark_min_separation`", settings.landmark_min_separation, NOT_NEGATIVE)?;
    within("`obstacle_density`", settings.obstacle_density, (0.0..=100.0, "from 0 to 100"))?;
    within("`obstacle_min_spacing`", settings.obstacle_min_spacing, NOT_NEGATIVE)?;
    settings.landmarks.iter().try_for_each(check_landmark)?;
    // Every cell within a landmark's radius is visited for it. A disc has under 4 cells for each radius squared.
    let cells = f64::from(size) * f64::from(size);
    let influenced: f64 = settings
        .landmarks
        .iter()
        .map(|landmark| (4.0 * landmark.radius * landmark.radius).min(cells))
        .sum();
    within(
        "the area within the radii of all landmarks, in maps of at least 1024 x 1024,",
        influenced / cells.max(1_048_576.0),
        (0.0..=64.0, "at most 64"),
    )?;
    settings.obstacles.iter().try_for_each(|obstacle| {
        within(
            format_args!("the weight of obstacle `{}`", obstacle.name),
            obstacle.weight,
            NOT_NEGATIVE,
        )
    })
}
