//! The serde form of a region.

use super::{Form, Region, RegionError, Wrap};

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Region")]
pub(super) struct Stored {
    shape: Form,
    wrap: Wrap,
}

impl From<Region> for Stored {
    fn from(region: Region) -> Self {
        Self { shape: region.form, wrap: region.wrap }
    }
}

impl TryFrom<Stored> for Region {
    type Error = RegionError;
    fn try_from(stored: Stored) -> Result<Self, RegionError> {
        Self::of(stored.shape)?.with_wrap(stored.wrap)
    }
}
