//! Tests of the passes, by rasterizing what they emit in exact integers.

mod batches;
mod coverage;
mod display;
#[expect(dead_code, reason = "it is here to be linted")]
mod doc_target;
mod models;
mod overviews;
mod raster;
mod scenes;
mod spans;
mod wrapped;
