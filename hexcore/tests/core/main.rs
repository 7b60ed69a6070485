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
mod contact;
mod coordinates;
mod extremes;
mod layout;
mod polygons;
mod queries;
mod regions;
mod seeded;
mod serde_forms;
mod shapes;
mod slide;
mod square;
