//! What needs neither an operating system nor an allocator.

pub mod status;

pub mod pointers;

pub mod cell;

pub mod ground;

pub mod int_map;

pub mod int_queries;

pub mod path;

pub mod search;

pub mod chase;

pub mod sight;
