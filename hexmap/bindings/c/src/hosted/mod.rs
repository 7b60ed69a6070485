//! What needs an allocator.

pub mod error;

pub mod values;

pub mod world;

pub mod walls;

pub mod generate;

pub mod markers;

pub mod cells;

pub mod queries;

pub mod seams;

pub mod tiled;

pub mod navigator;

pub mod fields;

pub mod ways;

pub mod routes;

pub mod views;

pub mod fog;

pub mod renderer;

pub mod style;

pub mod edit;

pub mod board;

mod arguments;
