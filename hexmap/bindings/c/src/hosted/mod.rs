//! What needs an allocator.

pub mod error;

pub mod values;

pub mod world;

pub mod generate;

pub mod markers;

pub mod cells;

pub mod queries;

pub mod navigator;

pub mod fog;

pub mod renderer;

pub mod style;

pub mod edit;

pub mod board;

mod arguments;
