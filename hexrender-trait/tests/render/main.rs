//! Tests of the passes, by rasterizing what they emit in exact integers.

mod batches;
mod coverage;
mod display;
mod lights;
mod models;
mod overviews;
mod raster;
mod scenes;
mod spans;
mod wrapped;
