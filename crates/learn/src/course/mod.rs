//! The course: chapters that each open by showing a tempting move lose, and then set boards.

mod board;
mod chapter;
mod point;

pub use board::{CourseBoard, Figures, Opening};
pub use chapter::Chapter;
pub use point::Point;
