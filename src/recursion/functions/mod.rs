//! The recursions, each in a file of its own, beside the Python that it shows.

pub mod binary_search;
pub mod factorial;
pub mod fibonacci;
pub mod hanoi;
pub mod mergesort;
pub mod permutations;
pub mod quicksort;
pub mod tree_walk;

use super::definition::Recursion;

/// Something to do for each recursion, whatever its type.
pub trait Visitor {
    /// Does it for `R`.
    fn visit<R: Recursion>(&mut self);
}

/// Shows `visitor` every recursion. Routes, commands and `openapi.yaml` follow from this list.
pub fn visit_all(visitor: &mut impl Visitor) {
    visitor.visit::<factorial::Factorial>();
    visitor.visit::<fibonacci::Fibonacci>();
    visitor.visit::<hanoi::Hanoi>();
    visitor.visit::<mergesort::Mergesort>();
    visitor.visit::<quicksort::Quicksort>();
    visitor.visit::<binary_search::BinarySearch>();
    visitor.visit::<tree_walk::TreeWalk>();
    visitor.visit::<permutations::Permutations>();
}
