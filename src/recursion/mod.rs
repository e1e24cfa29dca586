//! The classroom recursions: factorial, Fibonacci and the Towers of Hanoi.
