//! The `--wrap` option of the examples.

use hexmap::Wrap;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Sides {
    Columns,
    Rows,
    Both,
}

impl From<Sides> for Wrap {
    fn from(sides: Sides) -> Self {
        [Self::Columns, Self::Rows, Self::Both][sides as usize]
    }
}
