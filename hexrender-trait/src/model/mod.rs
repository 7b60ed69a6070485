//! Textured and 3D meshes, and the cells that a camera's ray meets on them.
//!
//! A [`Modeler`] places a layout in space. It builds one cell at a time, flat, as a [`Column`] or as smooth terrain, and
//! hands the faces to your [`ModelSink`], which makes your own vertices of them.
//!
//! Space is right-handed, and seen from above the map looks as the layout's y axis says. Triangles run counterclockwise when
//! seen from outside. Normals have length 1. Texture coordinates start at the top left.

mod columns;
mod flat;
mod modeler;
mod pick;
mod sink;
mod skin;
mod terrain;

pub use columns::Column;
pub use modeler::{Modeler, Up};
pub use pick::Pick;
pub use sink::{Face, ModelSink, ModelVertex};
pub use skin::Skin;
