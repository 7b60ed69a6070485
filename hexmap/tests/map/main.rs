//! Tests of `hexmap` through its public API.

mod allocation;
mod area;
mod backends;
mod board;
mod chunk;
mod combinations;
mod editor;
mod fixtures;
mod flash;
mod generator;
mod generator_2;
mod layers;
mod limits;
mod maps;
mod navigation;
mod paged;
mod pictures;
mod play;
mod prepared;
mod reference;
mod saving;
mod shapes;
mod strategies;
mod tactics;
mod traits;
mod zone;
