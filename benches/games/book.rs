//! Every entry of the opening book against another solver.

use std::collections::HashSet;

use queenside::game::{ConnectFour, Game, OpeningBook};

use crate::common::report;
use crate::peer::Peer;
use crate::positions::published_score;

/// A peer takes moves, so this walks all early positions and looks each one up.
pub fn check(peer: &Peer) {
    let (book, mut running) = (OpeningBook::built_in(), peer.start());
    let (mut layer, mut checked) = (vec![(ConnectFour::default(), String::new())], Vec::new());
    for stones in 0..=OpeningBook::MAX_STONES {
        let (positions, ours): (Vec<_>, Vec<_>) = layer
            .iter()
            .filter_map(|(game, digits)| Some((digits.clone(), book.get(game)?)))
            .unzip();
        for ((digits, ours), theirs) in positions.iter().zip(ours).zip(running.solve(&positions)) {
            assert_eq!(published_score(digits, ours), theirs, "they disagree on {digits}");
        }
        checked.push(positions.len());
        if stones < OpeningBook::MAX_STONES {
            layer = next_layer(&layer);
        }
    }
    let total: usize = checked.iter().sum();
    assert_eq!(total, book.entries().count(), "no game reaches some entries");
    let measured = format!("all {total} agree; by ply {checked:?}");
    report(format!("the book against {}", peer.name), measured, "all");
}

fn next_layer(layer: &[(ConnectFour, String)]) -> Vec<(ConnectFour, String)> {
    let (mut seen, mut next) = (HashSet::new(), Vec::new());
    for (game, digits) in layer {
        for (col, child) in game.moves().map(|col| (col, game.after(col))) {
            if child.result().is_none() && seen.insert(child.key()) {
                next.push((child, format!("{digits}{}", col + 1)));
            }
        }
    }
    next
}
