//! Tests of `hexmap` through its public API.

mod allocation;
mod area;
mod backends;
mod board;
mod chunk;
mod editor;
mod fixtures;
mod flash;
mod generator;
mod limits;
mod maps;
mod navigation;
mod play;
mod reference;
mod saving;
mod strategy;
mod zone;
