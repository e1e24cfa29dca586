//! What can be told of a position without searching: forced moves, bounds and a move order.
//!
//! All of it rests on one fact: an extra stone never hurts its owner.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};

use super::{Mnk, SQUARES, STRIDE, Squares, squares_of};
use crate::game::rules::{Expansion, Game, Move};
use crate::game::score::{Plies, Score, Window, loss_in, plies_to_end, win_in};

/// How many moves a guess looks at.
pub const SHORTLIST: usize = 12;

/// What a run adds to the appeal of its empty squares, by the stones it lacks: for the player to
/// move, and for the opponent. The last value stands for all beyond.
const OWN_APPEAL: [u32; 7] = [0, 1 << 22, 160, 40, 10, 3, 1];
const OTHER_APPEAL: [u32; 7] = [0, 1 << 16, 128, 32, 8, 2, 1];

/// With more untouched runs than this, they lie everywhere and are not gone through one by one.
pub const FEW_RUNS: u16 = 128;

/// More than any square's distance from the centre, counted in half squares.
const DISTANCES: u32 = 2 * STRIDE as u32;

pub type Moves = std::vec::IntoIter<Move>;

/// The runs that can be finished in time, seen square by square.
pub struct Survey {
    appeal: [u32; SQUARES],
    /// The empty squares of those runs. Playing elsewhere is as good as passing.
    useful: Squares,
}

/// What a player can do with runs that lack two stones.
struct Threats {
    /// The squares that threaten to win next.
    single: Squares,
    /// The squares that threaten to win in two places.
    double: Squares,
    /// The only squares where the opponent might spoil all the double threats.
    defences: Squares,
}

impl Mnk {
    /// Proves what it can, and lists about `width` of the remaining moves.
    pub(super) fn examine(&self, window: Window, width: usize) -> Expansion<Moves> {
        let allowed = match self.tenable_squares() {
            Continue(squares) => squares,
            Break(score) => return Expansion::settled(score),
        };
        let (mover, other) = self.players();
        let horizon = self.horizon(window);
        let (mut floor, ceiling) =
            (-self.best_case(other, horizon), self.best_case(mover, horizon));
        if floor >= window.beta.min(ceiling) || ceiling <= window.alpha {
            return Expansion { floor, ceiling, moves: Moves::default() };
        }
        let survey = self.survey(horizon);
        let useful = allowed.and(survey.useful);
        if horizon < self.plies_left() {
            // A move that is useless within the horizon may still be the best beyond it.
            let missed =
                if window.alpha >= 0 { self.win_after(1, horizon) } else { loss_in(horizon & !1) };
            floor = floor.max(missed);
        }
        let squares = if useful.is_empty() { allowed } else { useful };
        Expansion { floor, ceiling, moves: self.ranked(squares, &survey, width) }
    }

    /// The squares left after those that plainly lose within four plies, or the score if the
    /// game ends that soon.
    fn tenable_squares(&self) -> ControlFlow<Score, Squares> {
        let (mover, other) = self.players();
        if self.tally[mover][1] > 0 || self.k == 1 {
            return Break(win_in(1));
        }
        if self.plies_left() == 1 {
            return Break(0);
        }
        let blocks: Squares = self.runs_lacking(other, 1).flat_map(|run| self.gaps(run)).collect();
        if blocks.iter().count() > 1 {
            return Break(loss_in(2));
        }
        let own = self.threats(mover);
        if !own.double.and(if blocks.is_empty() { self.empty } else { blocks }).is_empty() {
            return Break(win_in(3));
        }
        if !blocks.is_empty() {
            return Continue(blocks);
        }
        // A double threat must be spoilt, or put off with a threat of one's own.
        let squares = own.single.or(self.threats(other).defences);
        if squares.is_empty() { Break(loss_in(4)) } else { Continue(squares) }
    }

    /// The plies within which the game must end for that to matter in `window`.
    fn horizon(&self, Window { alpha, beta }: Window) -> Plies {
        let deadline =
            plies_to_end(if alpha >= 0 { beta } else { alpha }).filter(|_| alpha + 1 == beta);
        deadline.unwrap_or(Plies::MAX).min(self.plies_left())
    }

    /// The score of the first win later than `horizon` plies, for a player who moves at ply
    /// `turn` and every second ply.
    fn win_after(&self, turn: Plies, horizon: Plies) -> Score {
        let plies = horizon + 1 + (horizon + 1 + turn) % 2;
        if plies <= self.plies_left() { win_in(plies) } else { 0 }
    }

    /// The most that `player` can hope for, given that nobody wins in the next three plies.
    ///
    /// Weigh each run that lacks `n` stones by 2^-n. Erdős and Selfridge showed that an opponent
    /// who moves while the total is below 1 can block them all. A move at most doubles the total.
    fn best_case(&self, player: usize, horizon: Plies) -> Score {
        let turn = if player == self.players().0 { 1 } else { 2 };
        let stones = usize::from((horizon + 2 - turn) / 2);
        let runs =
            |lacks| if lacks == self.k { self.untouched_count } else { self.tally[player][lacks] };
        let weight: u32 =
            (1..=stones.min(self.k)).map(|lacks| u32::from(runs(lacks)) << (STRIDE - lacks)).sum();
        let blockable = weight < u32::from(turn) << (STRIDE - 1);
        self.win_after(turn, if blockable { horizon.max(3) } else { 3 })
    }

    fn runs_lacking(&self, player: usize, stones: u8) -> impl Iterator<Item = usize> {
        let count = self.tally[player][usize::from(stones)];
        let open = self.open[player].iter().filter(move |&run| self.lacks[run] == stones);
        let untouched = if usize::from(stones) == self.k { self.untouched_count } else { 0 };
        open.take(count.into()).chain(self.untouched.iter().take(untouched.into()))
    }

    fn gaps(&self, run: usize) -> impl Iterator<Item = usize> {
        squares_of(run, self.k).filter(|&square| self.empty.has(square))
    }

    fn threats(&self, player: usize) -> Threats {
        let mut found =
            Threats { single: Squares::EMPTY, double: Squares::EMPTY, defences: self.empty };
        let mut first_threat = [0_u8; SQUARES];
        for run in self.runs_lacking(player, 2) {
            let mut gaps = self.gaps(run);
            let (Some(one), Some(two)) = (gaps.next(), gaps.next()) else { continue };
            for (square, threat) in [(one, two), (two, one)] {
                let first = usize::from(first_threat[square]);
                if !found.single.has(square) {
                    found.single.insert(square);
                    first_threat[square] = threat as u8;
                } else if first != threat {
                    found.double.insert(square);
                    found.defences =
                        found.defences.and([square, first, threat].into_iter().collect());
                }
            }
        }
        found
    }

    pub(super) fn survey(&self, horizon: Plies) -> Survey {
        let (mover, other) = self.players();
        let mut survey = Survey { appeal: [0; SQUARES], useful: Squares::EMPTY };
        let mut add = |runs: &super::Runs, stones: Plies, appeals: &[u32; 7]| {
            for run in runs.iter().filter(|&run| Plies::from(self.lacks[run]) <= stones) {
                let appeal = appeals[usize::from(self.lacks[run]).min(appeals.len() - 1)];
                for square in squares_of(run, self.k) {
                    survey.appeal[square] += appeal;
                }
            }
        };
        let own_stones = horizon.div_ceil(2);
        add(&self.open[mover], own_stones, &OWN_APPEAL);
        add(&self.open[other], horizon / 2, &OTHER_APPEAL);
        if self.untouched_count <= FEW_RUNS {
            add(&self.untouched, own_stones, &OWN_APPEAL);
        }
        let anywhere = self.untouched_count > FEW_RUNS && self.k <= own_stones.into();
        survey.useful =
            self.empty.iter().filter(|&square| anywhere || survey.appeal[square] > 0).collect();
        survey
    }

    /// The `width` most appealing of `squares`, and any that tie with the last, so that symmetric
    /// positions get symmetric lists. Between equals, the one nearer the centre goes first.
    pub(super) fn ranked(&self, squares: Squares, survey: &Survey, width: usize) -> Moves {
        let off_centre = |line: usize, lines: usize| (2 * line).abs_diff(lines - 1) as u32;
        let rank = |square: usize| {
            let distance =
                off_centre(square / STRIDE, self.rows) + off_centre(square % STRIDE, self.cols);
            u64::from(survey.appeal[square]) * u64::from(DISTANCES)
                + u64::from(DISTANCES - 1 - distance)
        };
        // One word sorts faster than a pair: the rank, then the square counted backwards.
        let mut order = Vec::with_capacity(self.plies_left().into());
        order.extend(
            squares.iter().map(|square| rank(square) << u8::BITS | u64::from(!(square as u8))),
        );
        if order.len() > width {
            let (_, &mut last, _) =
                order.select_nth_unstable_by_key(width - 1, |&word| Reverse(word));
            order.retain(|word| word >> u8::BITS >= last >> u8::BITS);
        }
        order.sort_unstable_by_key(|&word| Reverse(word));
        let cells: Vec<Move> =
            order.iter().map(|&word| self.cell_of(usize::from(!(word as u8)))).collect();
        cells.into_iter()
    }
}
