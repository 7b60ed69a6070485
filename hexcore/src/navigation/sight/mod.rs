//! What is seen from a cell, in exact integers. [`View`] has the rule, which all of these follow.

mod beams;
mod cone;
mod height;
mod light;
mod line;
mod lines;
mod lookout;
mod nearby;
mod sector;
mod sightline;
mod view;

pub use beams::{Beam, Sight};
pub use cone::Cone;
pub use height::Height;
pub use light::{Light, light};
pub use line::line_of_sight;
pub use lookout::{Lookout, LookoutNode};
pub use sightline::Sightline;
pub use view::View;
