//! Tests of `hexmap` through its public API.

#[macro_use]
mod changed;

mod allocation;
mod area;
mod backends;
mod board;
mod chunk;
mod combinations;
mod editor;
mod effort;
mod first_guesses;
mod fixtures;
mod flash;
mod generator;
mod generator_2;
mod influence;
mod laws;
mod layers;
mod limits;
mod links;
mod maps;
mod movers;
mod navigation;
mod noise;
mod one_map;
mod overworld;
mod paged;
mod paging;
mod pictures;
mod play;
mod reference;
mod rivers;
mod saved_games;
mod saving;
mod seams;
mod shapes;
mod starts;
mod strategies;
mod tactics;
mod traits;
mod zone;
mod zone_edges;
