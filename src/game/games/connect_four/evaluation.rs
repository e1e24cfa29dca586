//! The evaluation function: open lines, and threats on the rows where they tend to win.

use super::bits::{BOARD, EVEN_ROWS, ODD_ROWS, SIDEWAYS, fours_along, up_to_lowest};
use super::position::ConnectFour;
use crate::game::score::{MAX_ESTIMATE, Score};

/// For each stone in a line that the opponent has not blocked, and again if it is not alone there.
const STONE_IN_LINE: Score = 2;
const COMPANY_IN_LINE: Score = 5;

/// For an empty cell that would make four, unless it lies above such a cell of the opponent's.
const THREAT: Score = 20;

/// In addition, for a threat on a row that falls to its owner as the board fills up: an odd one
/// for the first player, an even one for the second.
const WELL_PLACED_THREAT: Score = 60;

#[inline(always)]
pub fn evaluate(game: &ConnectFour) -> Score {
    let (own, others) = (game.own, game.others());
    let (own_threats, other_threats) = (game.threats_of(own), game.threats_of(others));
    if own_threats & game.playable() != 0 {
        return MAX_ESTIMATE;
    }
    let own_rows = if game.empty_cells.is_multiple_of(2) { ODD_ROWS } else { EVEN_ROWS };
    lines(own, others) - lines(others, own)
        + threats(own_threats, own_rows, other_threats & !own_rows)
        - threats(other_threats, !own_rows, own_threats & own_rows)
}

#[inline(always)]
fn count(cells: u64) -> Score {
    cells.count_ones() as Score
}

/// Upright lines are left out: they are too easy to block.
#[inline(always)]
fn lines(stones: u64, blockers: u64) -> Score {
    let mut total = 0;
    for step in SIDEWAYS {
        let open = fours_along(BOARD ^ blockers, step);
        let (mut some, mut several) = (0, 0);
        for index in 0..4 {
            let filled = open & (stones >> (index * step));
            total += STONE_IN_LINE * count(filled);
            several |= some & filled;
            some |= filled;
        }
        total += COMPANY_IN_LINE * count(several);
    }
    total
}

#[inline(always)]
fn threats(threats: u64, good_rows: u64, rival_threats: u64) -> Score {
    let reachable = threats & up_to_lowest(rival_threats);
    THREAT * count(reachable) + WELL_PLACED_THREAT * count(reachable & good_rows)
}
