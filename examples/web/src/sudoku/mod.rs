//! The module behind the rest of `pencilmark`: reading, searching, telling and drawing.

mod drawing;
mod generator;
mod solver;
mod technique_names;
mod telling;
mod text;
mod tutor;
mod watch;
