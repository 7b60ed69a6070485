//! Tests of `hexcore` through its public API.

/// Runs each generic test function for `f32` and `f64`.
macro_rules! for_both_floats {
    ($($name:ident),* $(,)?) => {
        mod in_f32 {
            $(#[test] fn $name() { super::$name::<f32>(); })*
        }
        mod in_f64 {
            $(#[test] fn $name() { super::$name::<f64>(); })*
        }
    };
}

mod bit_plane;
mod cases;
mod chases;
mod contact;
mod coordinates;
mod distant;
mod edge_walls;
mod extremes;
mod far_lines;
mod flood;
mod flow_fields;
mod headings;
mod integer;
mod integer_circles;
mod integer_edges;
mod laws;
mod layout;
mod lights;
mod links;
mod methods;
mod movers;
mod nesting;
mod one_engine;
mod outlines;
mod paths;
mod patterns;
mod polygons;
mod pushes;
mod queries;
mod rationals;
mod regions;
mod ricochets;
mod routes;
mod rules;
mod seeded;
mod serde_forms;
mod shapes;
mod sight;
mod sightlines;
mod slide;
mod square;
mod straightness;
mod strategies;
mod super_hexagons;
mod tactics;
mod ties;
mod tolerance;
mod views;
mod ways;
mod worlds;
mod wrapping;
