//! Bugs that people write in their own geometry. With 256 cases, each is found for 19 seeds of 20, and shrinks to three walls or fewer.
//!
//! `HEXARCHY_EFFORT=10` tries ten times as many seeds.

#[path = "planted_bugs/collision.rs"]
mod collision;
#[path = "planted_bugs/grid.rs"]
mod grid;
#[path = "planted_bugs/hunt.rs"]
mod hunt;
#[path = "planted_bugs/uniform.rs"]
mod uniform;

use hexmap::integer::IntLayout;
use hexmap::prelude::*;
use hexmap::space::FractionalHex;
use hexmap::strategy::{Cases, laws};
use hunt::hunt;

fn march(steps: u32) {
    hunt(
        &format!("A ray marched in {steps} steps a cell"),
        Cases::new().rays(),
        uniform::rays(),
        |ray| laws::first_hit(ray, |from, to| collision::march(&ray.map, from, to, steps)),
    );
}

#[test]
fn marching_a_ray_in_steps() {
    march(8);
}

#[test]
fn marching_a_ray_in_fine_steps() {
    march(64);
}

#[test]
fn marching_a_ray_in_very_fine_steps() {
    march(512);
}

#[test]
fn the_manual_shows_a_real_failure() {
    let failure = hunt::failure(Cases::new().rays(), |ray| {
        laws::blocked(ray, |from, to| {
            (1..=200)
                .any(|step| ray.map.point_is_solid(from + (to - from) * (f64::from(step) / 200.0)))
        })
    });
    assert!(
        hunt::MANUAL.replace("\r\n", "\n").contains(&failure),
        "the manual lacks this:\n{failure}"
    );
}

#[test]
fn using_the_cells_of_a_line() {
    hunt("A shot that tests the cells of a line", Cases::new().rays(), uniform::rays(), |ray| {
        laws::first_hit(ray, |from, to| collision::along_cells(&ray.map, from, to))
    });
}

#[test]
fn taking_any_wall_for_the_nearest() {
    hunt(
        "A ray that stops at the first wall in a list",
        Cases::new().rays(),
        uniform::rays(),
        |ray| laws::first_hit(ray, |from, to| collision::each_wall(&ray.map, from, to, 0.0).next()),
    );
}

#[test]
fn shrinking_each_wall_by_a_hair() {
    hunt("A ray that slips between two walls", Cases::new().rays(), uniform::rays(), |ray| {
        laws::first_hit(ray, |from, to| {
            collision::each_wall(&ray.map, from, to, -1e-9).reduce(f64::min)
        })
    });
}

#[test]
fn counting_a_touch_as_a_hit() {
    hunt(
        "A ray that sticks to the wall that it starts on",
        Cases::new().rays(),
        uniform::rays(),
        |ray| {
            laws::contact_rules(ray, |from, to| {
                collision::each_wall(&ray.map, from, to, 1e-9).reduce(f64::min)
            })
        },
    );
}

#[test]
fn giving_up_a_long_ray() {
    hunt("A ray that gives up after 32 cells", Cases::new().rays(), uniform::rays(), |ray| {
        laws::blocked(ray, |from, to| {
            let start = ray.map.layout.world_to_hex(from).unwrap();
            ray.map.line_test_hit(from, to).is_some_and(|hit| hit.cell.distance(start) <= 32)
        })
    });
}

#[test]
fn dividing_by_no_length() {
    hunt(
        "A ray without length, whose direction is NaN",
        Cases::new().rays(),
        uniform::rays(),
        |ray| {
            laws::blocked(ray, |from, to| {
                let way = (to - from) * from.distance(to).recip();
                !way.is_finite() || ray.map.line_test_hit(from, to).is_some()
            })
        },
    );
}

#[test]
fn rounding_q_and_r_apart() {
    hunt("Rounding `q` and `r` apart", Cases::new().rays(), uniform::rays(), |ray| {
        laws::overlap(ray, |point| {
            let FractionalHex { q, r } = ray.map.layout.world_to_fractional(point);
            ray.map.is_solid(Hex::new(q.round() as i32, r.round() as i32))
        })
    });
}

#[test]
fn dropping_the_fraction_of_a_position() {
    let layout = IntLayout::flat(16 * 256, 18 * 256);
    hunt(
        "A point test in whole pixels, of a position in 256ths",
        Cases::in_layout(layout).rays(),
        uniform::whole_rays(layout),
        |ray| {
            laws::overlap(ray, |point| {
                layout
                    .world_to_hex([point.x / 256 * 256, point.y / 256 * 256])
                    .is_some_and(|cell| ray.map.is_solid(cell))
            })
        },
    );
}

#[test]
fn testing_the_corners_of_a_box() {
    hunt("Testing a box's corners and center", Cases::new().boxes(), uniform::boxes(), |mover| {
        laws::overlap(mover, |aabb| {
            collision::corners(aabb)
                .into_iter()
                .chain([aabb.center()])
                .any(|point| mover.map.point_is_solid(point))
        })
    });
}

#[test]
fn leaving_out_the_axes_of_the_box() {
    hunt(
        "Separating axes without the box's own",
        Cases::new().boxes(),
        uniform::boxes(),
        |mover| laws::overlap(mover, |aabb| collision::overlaps_on_wall_axes(&mover.map, aabb)),
    );
}

#[test]
fn sweeping_a_box_in_steps() {
    hunt("A box swept in 64 steps", Cases::new().boxes(), uniform::boxes(), |mover| {
        laws::first_hit(mover, |aabb, delta| {
            collision::first_step(64, |t| mover.map.collide(aabb.translated(delta * t)))
        })
    });
}

#[test]
fn sweeping_a_circle_against_sharp_corners() {
    hunt(
        "A circle against walls that grow by its radius, with sharp corners",
        Cases::new().circles(),
        uniform::circles(),
        |mover| {
            laws::first_hit(mover, |Circle { center, radius }, delta| {
                let size = mover.map.layout.size().x;
                collision::each_wall(&mover.map, center, center + delta, radius / size + 1e-9)
                    .reduce(f64::min)
            })
        },
    );
}

#[test]
fn sweeping_a_circle_as_three_rays() {
    hunt("A circle swept as three rays", Cases::new().circles(), uniform::circles(), |mover| {
        laws::blocked(mover, |circle, delta| {
            let aside =
                Point::new(-delta.y, delta.x).normalized().unwrap_or_default() * circle.radius;
            let starts = [aside, Point::ZERO, -aside].map(|shift| circle.center + shift);
            mover.map.collide(circle.translated(delta))
                || starts.iter().any(|&from| mover.map.line_test_hit(from, from + delta).is_some())
        })
    });
}

#[test]
fn sliding_the_wrong_way() {
    hunt("A slide whose tangent is flipped", Cases::new().circles(), uniform::circles(), |mover| {
        laws::slide(mover, |circle, delta| collision::slide(&mover.map, circle, delta, -1.0))
    });
}

#[test]
fn a_remainder_below_zero() {
    hunt("`%` below zero, in offset rows", Cases::new().maps(), uniform::maps(), |map| {
        laws::same_walls(map, &grid::ByRows::new(map))
    });
}

#[test]
fn an_estimate_that_is_too_high() {
    hunt(
        "A* with the estimate of a square grid",
        Cases::new().cell_pairs(),
        uniform::pairs(Wrap::None),
        |pair| {
            laws::cheapest_cost(pair, |from, to| {
                grid::a_star(
                    &pair.map,
                    from,
                    |cell| (to.q.abs_diff(cell.q) + to.r.abs_diff(cell.r)).into(),
                    to,
                )
            })
        },
    );
}

#[test]
fn an_estimate_that_ignores_the_seam() {
    hunt(
        "A* whose estimate ignores the seam",
        Cases::new().with_seams().cell_pairs(),
        uniform::pairs(Wrap::Both),
        |pair| {
            laws::cheapest_cost(pair, |from, to| {
                grid::a_star(&pair.map, from, |cell| cell.distance(to), to)
            })
        },
    );
}

#[test]
fn keeping_the_first_way_to_a_cell() {
    hunt(
        "A* that keeps the first way to each cell",
        Cases::new().cell_pairs(),
        uniform::pairs(Wrap::None),
        |pair| laws::cheapest_path(pair, |from, to| grid::first_ways(&pair.map, from, to)),
    );
}

#[test]
fn an_edge_wall_with_one_side() {
    hunt(
        "An edge wall that blocks one way",
        Cases::new().with_edge_walls().cell_pairs(),
        uniform::fenced_pairs(),
        |pair| laws::cheapest_cost(pair, |from, to| grid::one_way_steps(&pair.map, from, to)),
    );
}

#[test]
fn sight_that_ignores_the_seam() {
    hunt(
        "Sight that ignores the seam",
        Cases::new().with_seams().cell_pairs(),
        uniform::pairs(Wrap::Both),
        |pair| {
            laws::symmetric_sight(pair, |from, to| {
                from.line_to(to).all(|cell| !pair.map.is_solid(cell))
            })
        },
    );
}

#[test]
fn sight_that_rounds_its_own_line() {
    hunt(
        "Sight that rounds ties away from the viewer",
        Cases::new().cell_pairs(),
        uniform::pairs(Wrap::None),
        |pair| {
            laws::symmetric_sight(pair, |from, to| {
                grid::rounded_line(from, to).all(|cell| !pair.map.is_solid(cell))
            })
        },
    );
}

/// The laws are of no use if they fault code that is right, though it is not the library's.
#[test]
fn the_same_code_without_its_bug_passes() {
    hunt::spare(Cases::new().with_side_lengths().rays(), |ray| {
        laws::first_hit(ray, |from, to| {
            collision::each_wall(&ray.map, from, to, 1e-9).reduce(f64::min)
        })
    });
    hunt::spare(Cases::new().circles(), |mover| {
        laws::slide(mover, |circle, delta| collision::slide(&mover.map, circle, delta, 1.0))
    });
    hunt::spare(Cases::new().with_seams().with_edge_walls().with_costs().cell_pairs(), |pair| {
        laws::cheapest_cost(pair, |from, to| {
            grid::a_star(&pair.map, from, |cell| pair.map.region.distance(cell, to), to)
        })
    });
    hunt::spare(Cases::new().cell_pairs(), |pair| {
        laws::symmetric_sight(pair, |from, to| {
            from.line_to(to).all(|cell| !pair.map.is_solid(cell))
        })
    });
}
