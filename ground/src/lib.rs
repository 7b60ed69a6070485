//! 64 ground types, one for each hexagram, as `const` tables without `std` or an allocator.
//!
//! A [`Hexagram`] is named by its King Wen number, `kw`. Its lower [`Trigram`] is the [`GroundType`], and
//! its upper one chooses the [`GroundVariant`].
//!
//! ```
//! use ground::{Trigram, ground_type, ground_variant, is_passable, kw_of};
//!
//! let volcano = kw_of(Trigram::Fire, Trigram::Mountain);
//! assert_eq!((volcano.kw(), ground_variant(volcano).label), (56, "Volcano"));
//! assert!(ground_type(volcano).name == "Mountain" && !is_passable(volcano));
//! ```
//!
//! The package's `elements.json` holds the same tables for other runtimes.
//!
//! # Features
//!
//! - `serde`: `Serialize` and `Deserialize` for hexagrams, trigrams and tables. It is off by default.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod ground_type;
mod hexagram;
mod pattern;
mod table;
mod trigram;
mod variant;

pub use ground_type::{GroundKind, GroundType, ground_type, is_mountain, is_passable, is_sunken};
pub use hexagram::{DEFAULT_KW, Hexagram, HexagramError, kw_of, lower_of, plain_kw_for, upper_of};
pub use pattern::GroundPattern;
pub use table::HexagramTable;
pub use trigram::Trigram;
pub use variant::{GroundVariant, ground_variant};

/// Runs the code in the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}
