//! Queens on a cover, with the squares that they leave open, and the way back.

use std::sync::Arc;

use super::Cover;
use crate::queens::Square;

/// A state that [`Position::undo`] can return to.
#[derive(Clone, Copy)]
pub struct Mark {
    closed: usize,
    queens: usize,
}

/// A queen's own square stays open, so a required line has failed exactly when it has none.
#[derive(Clone)]
pub struct Position {
    cover: Arc<Cover>,
    is_open: Vec<bool>,
    /// The open squares of each line.
    choices: Vec<u32>,
    is_filled: Vec<bool>,
    closed: Vec<u32>,
    queens: Vec<u32>,
    /// Required lines that have come down to one square.
    forced: Vec<u32>,
    /// For each required line, 1 and the number of times that it has run out of squares.
    pub weights: Vec<f32>,
}

impl Position {
    /// The cover with its forced moves made, unless they fail.
    pub fn new(cover: Cover) -> Option<Self> {
        let lines = cover.line_count();
        let choices: Vec<_> =
            (0..lines as u32).map(|line| cover.squares_on(line).len() as u32).collect();
        if cover.required().any(|line| choices[line as usize] == 0) {
            return None;
        }
        let mut position = Self {
            is_open: vec![true; cover.square_count()],
            is_filled: vec![false; lines],
            closed: Vec::new(),
            queens: Vec::new(),
            forced: cover.required().filter(|&line| choices[line as usize] == 1).collect(),
            weights: vec![1.0; cover.required().len()],
            choices,
            cover: Arc::new(cover),
        };
        position.make_forced_moves().then_some(position)
    }

    pub fn cover(&self) -> &Cover {
        &self.cover
    }

    pub fn queens(&self) -> &[u32] {
        &self.queens
    }

    #[inline]
    pub fn is_open(&self, square: u32) -> bool {
        self.is_open[square as usize]
    }

    /// How many open squares `line` has.
    #[inline]
    pub fn choices(&self, line: u32) -> u32 {
        self.choices[line as usize]
    }

    pub fn open_on(&self, line: u32) -> impl Iterator<Item = u32> {
        self.cover.squares_on(line).iter().copied().filter(|&square| self.is_open(square))
    }

    /// The required lines that have no queen yet.
    pub fn unfilled(&self) -> impl Iterator<Item = u32> {
        self.cover.required().filter(|&line| !self.is_filled[line as usize])
    }

    /// Places a queen on an open square, and all that it forces. After `false`, only undo.
    pub fn place(&mut self, square: u32) -> bool {
        self.forced.clear();
        self.put(square) && self.make_forced_moves()
    }

    /// [`Self::place`] for any square of a whole board.
    pub fn place_at(&mut self, square: Square) -> bool {
        self.cover.id_of(square).is_some_and(|id| self.is_open(id) && self.place(id))
    }

    pub fn mark(&self) -> Mark {
        Mark { closed: self.closed.len(), queens: self.queens.len() }
    }

    pub fn undo(&mut self, mark: Mark) {
        for square in self.closed.drain(mark.closed..) {
            self.is_open[square as usize] = true;
            for line in self.cover.lines_of(square) {
                self.choices[line as usize] += 1;
            }
        }
        for line in self.queens.drain(mark.queens..).flat_map(|queen| self.cover.lines_of(queen)) {
            self.is_filled[line as usize] = false;
        }
    }

    fn make_forced_moves(&mut self) -> bool {
        while let Some(line) = self.forced.pop() {
            if self.is_filled[line as usize] {
                continue;
            }
            let only = self.open_on(line).next();
            if !only.is_some_and(|square| self.put(square)) {
                return false;
            }
        }
        true
    }

    /// Places one queen, and says whether every required line still has a square.
    fn put(&mut self, queen: u32) -> bool {
        let cover = &*self.cover;
        let lines = cover.lines_of(queen);
        if self.is_filled[lines[0] as usize] {
            return true;
        }
        self.queens.push(queen);
        let mut alive = true;
        for own in lines {
            self.is_filled[own as usize] = true;
            for &square in cover.squares_on(own) {
                if square == queen || !std::mem::take(&mut self.is_open[square as usize]) {
                    continue;
                }
                self.closed.push(square);
                for line in cover.lines_of(square) {
                    self.choices[line as usize] -= 1;
                    match self.choices[line as usize] {
                        _ if !cover.required().contains(&line) => {}
                        0 => {
                            self.weights[line as usize] += 1.0;
                            alive = false;
                        }
                        1 => self.forced.push(line),
                        _ => {}
                    }
                }
            }
        }
        alive
    }
}

/// The stack of a depth-first walk: at each depth, the squares still to be tried.
#[derive(Default)]
pub struct Branches(Vec<(Mark, std::vec::IntoIter<u32>)>);

impl Branches {
    /// Queues `squares`, each to be tried on `position` as it is now.
    pub fn push(&mut self, position: &Position, squares: Vec<u32>) {
        self.0.push((position.mark(), squares.into_iter()));
    }

    /// Backtracks to the next square and places a queen there. `None` ends the walk.
    pub fn step(&mut self, position: &mut Position) -> Option<bool> {
        loop {
            let (mark, squares) = self.0.last_mut()?;
            if let Some(square) = squares.next() {
                position.undo(*mark);
                return Some(position.place(square));
            }
            self.0.pop();
        }
    }
}
