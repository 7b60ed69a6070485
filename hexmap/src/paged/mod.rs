//! Endless maps, of which only the pages near the players are in memory.
//!
//! A [`PagedMap`] holds [`Page`]s of 64 × 64 cells, anywhere in the range of coordinates. It takes them from a
//! [`PageStore`], and gives back those that were edited. It is [`Walls`](crate::Walls), for collision. Paths, sight and
//! drawing need a finite set of cells, and take a [`Window`] on it.

mod directory;
mod map;
mod page;
mod page_id;
mod store;
mod window;

pub use map::{NotLoaded, PagedMap, PagingError};
pub use page::Page;
pub use page_id::{PageId, PageRangeError};
pub use store::{MemoryStore, PageStore};
pub use window::Window;
