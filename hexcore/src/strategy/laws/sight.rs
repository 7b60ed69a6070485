use alloc::vec::Vec;

use proptest::test_runner::TestCaseResult;

use super::{name, require};
use crate::strategy::CellPair;
use crate::strategy::body::{Body, Course};
use crate::strategy::brute_force::{Nearby, first_touch};
use crate::{Hex, Layout, Wrap, line_of_sight};

/// Two cells see each other or neither sees the other. They do if nothing touches the line between their centers, and they do not if
/// it goes through the midst of a wall. What a grazed wall does is yours to decide.
///
/// On a map that wraps, that line is the shortest one. Seeing a farther copy is allowed too.
///
/// ```
/// use hexcore::line_of_sight;
/// use hexcore::strategy::{Cases, laws};
/// use proptest::prelude::*;
///
/// proptest!(|(pair in Cases::new().with_seams().cell_pairs())| {
///     laws::symmetric_sight(&pair, |from, to| line_of_sight(&pair.map, from, to))?;
/// });
/// ```
///
/// # Errors
/// If it says otherwise.
pub fn symmetric_sight<L>(
    case: &CellPair<L>,
    mut sees: impl FnMut(Hex, Hex) -> bool,
) -> TestCaseResult {
    let CellPair { from, to, .. } = *case;
    let answers = [sees(from, to), sees(to, from)];
    // Sight is the same in every layout.
    check(&CellPair { map: case.map.in_layout(Layout::default()), from, to }, answers)
}

fn check(&CellPair { ref map, from, to }: &CellPair, [forth, back]: [bool; 2]) -> TestCaseResult {
    let [seer, seen] = if forth { [from, to] } else { [to, from] };
    require!(forth == back, "{seer} sees {seen}, but is not seen from there");

    let (layout, region) = (map.layout, map.region);
    let (start, size) = (layout.hex_to_world(from), layout.size().x);
    let nearest = region.copies(to, from, region.distance(from, to) as u32);
    let lines =
        Vec::from_iter(nearest.map(|copy| {
            (copy, Course::new(Body::point(start), layout.hex_to_world(copy) - start))
        }));
    let hair = size / 1000.0;
    if forth {
        let stop = |&(_, line): &(Hex, Course)| Nearby::new(map, line, hair).stop(0.3 * size);
        let stops: Option<Vec<_>> = lines.iter().map(stop).collect();
        if let Some(wall) = stops.iter().flatten().next() {
            let sees_a_copy = region.wrapping() != Wrap::None && line_of_sight(map, from, to);
            require!(
                sees_a_copy,
                "the line goes through {}, but {from} is said to see {to}",
                name(wall.barrier)
            );
        }
    } else {
        let is_clear = |&(copy, line): &(Hex, Course)| {
            let mut off_the_map = from
                .line_to(copy)
                .flat_map(|cell| cell.range(1))
                .filter(|&cell| region.wrap(cell).is_none());
            Nearby::new(map, line, hair).first().is_none()
                && off_the_map.all(|cell| first_touch(&layout.corners(cell), line, hair).is_none())
        };
        require!(
            !lines.iter().all(is_clear),
            "nothing touches the line, but {from} is said not to see {to}"
        );
    }
    Ok(())
}
