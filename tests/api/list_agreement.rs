//! List, count and solve agree with each other under random constraints.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::common::Server;
use crate::list::{Solution, follow, is_solution, solutions};

/// Constraints that leave `missing` rows free, each with about `open` of its squares to choose from.
///
/// A planted solution survives them, unless one of its squares is blocked too.
fn constraints(
    planted: &Solution,
    missing: usize,
    open: usize,
    spoil: bool,
    rng: &mut Rng,
) -> Value {
    let mut queens: Vec<(u32, u32)> = (0..).zip(planted.iter().copied()).collect();
    rng.shuffle(&mut queens);
    let (free, fixed) = queens.split_at(missing);
    let squares = free.iter().flat_map(|&(row, _)| free.iter().map(move |&(_, col)| (row, col)));
    let mut blocked: Vec<_> =
        squares.filter(|square| !free.contains(square) && rng.usize(..missing) >= open).collect();
    blocked.extend(spoil.then_some(free[0]));
    json!({"fixed": fixed, "blocked": blocked})
}

fn with(board: &Value, options: Value) -> Value {
    let mut body = board.clone();
    body.as_object_mut().unwrap().extend(options.as_object().unwrap().clone());
    body
}

/// Returns the number of solutions.
fn assert_agreement(server: &Server, n: usize, board: &Value, rng: &mut Rng) -> usize {
    let path = format!("/queens/{n}");
    let list = |options| server.post(&path, with(board, options)).json();
    let all = solutions(&list(json!({"order": "lex", "limit": "all"})));
    assert!(
        all.is_sorted_by(|a, b| a < b) && all.iter().all(|cols| is_solution(cols, n)),
        "{board}"
    );
    for (field, is_taken) in [("fixed", true), ("blocked", false)] {
        let squares: Vec<(usize, u32)> = serde_json::from_value(board[field].clone()).unwrap();
        assert!(
            all.iter().all(|cols| squares.iter().all(|&(row, col)| (cols[row] == col) == is_taken))
        );
    }

    assert_eq!(server.post(&format!("{path}/count"), board).json()["total"], all.len(), "{board}");
    let solved = server.post(&format!("{path}/solve"), board).json();
    assert_eq!(solved["status"], if all.is_empty() { "impossible" } else { "solved" }, "{board}");
    assert!(all.is_empty() || all.iter().any(|cols| solved["solution"] == json!(cols)));

    let (offset, limit) = (rng.usize(..=all.len()), all.len() / 3 + 1);
    let rest = follow(server, list(json!({"order": "lex", "offset": offset, "limit": limit})));
    assert_eq!(rest, all[offset..], "{board}");
    let mut shuffled =
        follow(server, list(json!({"order": "random", "seed": rng.u32(..), "limit": limit})));
    shuffled.sort();
    assert_eq!(shuffled, all, "{board}");
    all.len()
}

#[test]
fn on_both_sides_of_each_word_size() {
    let (server, mut rng) = (Server::start(), Rng::with_seed(1));
    let small =
        [(6, 6, 5), (9, 8, 7), (12, 12, 6), (16, 16, 6), (17, 17, 6), (19, 17, 9), (32, 13, 13)];
    let edges =
        [(31, 31, 4), (32, 32, 4), (33, 33, 4), (40, 32, 5), (63, 63, 3), (64, 64, 3), (70, 65, 3)];
    let mut totals = Vec::new();
    for (n, missing, open) in small.into_iter().chain(edges).chain([(300, 24, 24)]) {
        for round in 0..4 {
            let planted =
                solutions(&server.get(&format!("/queens/{n}?order=random&seed={round}")).json());
            let board = constraints(&planted[0], missing, open, round == 0, &mut rng);
            totals.push(assert_agreement(&server, n, &board, &mut rng));
            assert!(round == 0 || totals.last() > Some(&0));
        }
    }
    assert!(
        totals.contains(&0) && totals.iter().filter(|&&total| total > 3).count() > 10,
        "{totals:?}"
    );
}
