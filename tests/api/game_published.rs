//! The games against published counts and values.

use std::collections::HashMap;

use queenside::game::{ConnectFour, Game, Mnk, Move};

use crate::common::Server;

/// The number of positions after each ply. `record` notes a move and its player in a name for
/// the position, since the games' own keys merge mirror images.
fn positions_by_ply<G: Game>(
    start: G,
    plies: u64,
    record: fn(u64, Move, u64) -> u64,
) -> Vec<usize> {
    let mut level = HashMap::from([(0, start)]);
    let mut counts = vec![1];
    for ply in 0..plies {
        let open = level.iter().filter(|(_, game)| game.result().is_none());
        level = open
            .flat_map(|(&name, game)| {
                game.moves().map(move |mv| (record(name, mv, 1 + ply % 2), game.after(mv)))
            })
            .collect();
        counts.push(level.len());
    }
    counts
}

#[test]
fn tic_tac_toe_has_5478_positions() {
    let two_bits_a_cell = |name, cell, player| name | player << (2 * cell);
    assert_eq!(
        positions_by_ply(Mnk::new(3, 3, 3), 9, two_bits_a_cell).iter().sum::<usize>(),
        5_478
    );
}

#[test]
fn connect_four_positions_match_oeis_a212693() {
    // Each column is a byte, which holds its stones as a number in bijective base 2.
    let push =
        |name: u64, col: Move, player| name + (((name >> (8 * col) & 0xFF) + player) << (8 * col));
    let counts = positions_by_ply(ConnectFour::default(), 8, push);
    assert_eq!(counts, [1, 7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275]);
}

#[test]
fn empty_boards_have_their_published_values() {
    let server = Server::start();
    let solve = |rows, cols, k| {
        server
            .get(&format!(
                "/game/move?game=tic-tac-toe&rows={rows}&cols={cols}&k={k}&timeout_ms=60000"
            ))
            .json()
    };
    for (rows, cols, k, outcome) in [
        (3, 3, 3, "draw"),
        (4, 3, 3, "win"),
        (4, 4, 4, "draw"),
        (5, 5, 4, "draw"),
        (6, 5, 4, "win"),
    ] {
        assert_eq!(solve(rows, cols, k)["outcome"], outcome, "{rows} x {cols}");
    }
    assert_eq!(solve(4, 3, 3)["plies"], 7);
}
