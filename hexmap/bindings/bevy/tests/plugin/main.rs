//! The plugin in an app without a window or a GPU.

mod game;
mod loading;
mod pages;
mod pictures;
mod playing;
mod wrapping;
