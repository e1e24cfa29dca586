//! What a Connect Four site asks of a fresh server with default settings, over whole games.

use std::thread;

use queenside::random::Rng;
use serde_json::Value;

use crate::common::{Server, quantile, report, timed};
use crate::peer::Peer;
use crate::positions::{WholeGame, columns, published_score};

const ONE_THREAD: [&str; 2] = ["--threads", "1"];

fn url(route: &str, digits: &str) -> String {
    let moves: Vec<_> = columns(digits).map(|col| col.to_string()).collect();
    format!("/game/{route}?game=connect-four&moves={}", moves.join(","))
}

/// The score of each legal move from the left, if all are exact, and the seconds that it took.
fn analyse(server: &Server, digits: &str) -> (Option<Vec<i32>>, f64) {
    let (reply, seconds) = timed(|| server.get(&format!("{}&analyze=true", url("move", digits))));
    let mut options = reply.json()["options"].as_array().unwrap().clone();
    options.sort_by_key(|option| option["move"].as_u64());
    (options.iter().map(|option| exact_score(digits, option)).collect(), seconds)
}

fn exact_score(digits: &str, value: &Value) -> Option<i32> {
    let score = value["score"].as_i64().unwrap() as i32;
    (value["exact"] == true).then(|| published_score(digits, score))
}

fn summary(seconds: &[f64]) -> String {
    let [p99, slowest] = [0.99, 1.0].map(|share| 1e3 * quantile(seconds, share));
    format!("{:.2} s, p99 {p99:.1} ms, slowest {slowest:.0} ms", seconds.iter().sum::<f64>())
}

/// Positions in random order, so that none finds the work of the one before it in the table.
pub fn scattered(games: impl Iterator<Item = WholeGame>, count: usize, seed: u64) {
    let mut positions: Vec<_> = games.flat_map(|game| game.positions()).take(count).collect();
    Rng::with_seed(seed).shuffle(&mut positions);
    let server = Server::with(&ONE_THREAD);
    let (scores, seconds): (Vec<_>, Vec<_>) =
        positions.iter().map(|digits| analyse(&server, digits)).unzip();
    let measured = format!("{} exact; {}", scores.iter().flatten().count(), summary(&seconds));
    report(format!("`analyze=true` on {count} positions of all plies"), measured, "all exact");
}

/// Each position of each game in turn. Our times include HTTP, and the peer's include its pipes.
pub fn in_order(games: &[WholeGame], analyst: Option<&Peer>) {
    let positions: Vec<_> = games.iter().flat_map(WholeGame::positions).collect();
    let server = Server::with(&ONE_THREAD);
    let (scores, ours): (Vec<_>, Vec<_>) =
        positions.iter().map(|digits| analyse(&server, digits)).unzip();
    let exact = scores.iter().flatten().count();
    let mut measured = format!("{exact} of {} exact; {}", positions.len(), summary(&ours));
    if let Some(peer) = analyst {
        let (mut running, mut theirs) = (peer.start(), Vec::new());
        for (digits, scores) in positions.iter().zip(scores) {
            let (expected, seconds) = timed(|| running.analyse(digits));
            assert!(scores.is_none_or(|scores| scores == expected), "they disagree on {digits}");
            theirs.push(seconds);
        }
        let total = theirs.iter().sum::<f64>() / ours.iter().sum::<f64>();
        let p99 = quantile(&theirs, 0.99) / quantile(&ours, 0.99);
        measured += &format!("; {} {}: {total:.1}x, p99 {p99:.1}x", peer.name, summary(&theirs));
    }
    report(format!("`analyze=true` through {} games", games.len()), measured, "3x, p99 2x");
}

/// Each game's review on one server, and the analyses of its positions on another.
pub fn reviews(games: &[WholeGame]) {
    let [reviewer, analyst] = [(); 2].map(|()| Server::with(&ONE_THREAD));
    let (mut at_once, mut one_by_one, mut exact) = (Vec::new(), Vec::new(), 0);
    for game in games {
        let (reply, seconds) = timed(|| reviewer.get(&url("review", &game.0)).json());
        let positions = game.positions();
        let (analyses, each): (Vec<_>, Vec<_>) =
            positions.iter().map(|digits| analyse(&analyst, digits)).unzip();
        let moves = reply["moves"].as_array().unwrap();
        assert_eq!(moves.len(), positions.len());
        for ((digits, judged), scores) in positions.iter().zip(moves).zip(analyses) {
            let (Some(played), Some(scores)) = (exact_score(digits, judged), scores) else {
                continue;
            };
            let best = scores.iter().max().unwrap();
            let ties = scores.iter().filter(|&score| score == best).count();
            assert_eq!(judged["best"].as_array().unwrap().len(), ties, "{digits}");
            assert_eq!(judged["verdict"] == "best", played == *best, "{digits}");
            assert!(scores.contains(&played), "{digits}");
        }
        exact += usize::from(moves.iter().all(|judged| judged["exact"] == true));
        at_once.push(seconds);
        one_by_one.push(each.iter().sum());
    }
    let measured =
        format!("{exact} exact; {}; one by one {}", summary(&at_once), summary(&one_by_one));
    report(format!("reviews of {} games", games.len()), measured, "all exact, no slower");
}

/// One client for each game, which asks for the best move at every ply without a pause.
pub fn crowd(games: &[WholeGame]) {
    let server = Server::start();
    let play = |game: &WholeGame| -> Vec<_> {
        let ask = |digits: &String| {
            let (reply, seconds) = timed(|| server.get(&url("move", digits)));
            ((reply.status == 200).then(|| reply.json()["exact"] == true), seconds)
        };
        game.positions().iter().map(ask).collect()
    };
    let (answers, seconds): (Vec<_>, Vec<_>) = thread::scope(|scope| {
        let clients: Vec<_> = games.iter().map(|game| scope.spawn(|| play(game))).collect();
        clients.into_iter().flat_map(|client| client.join().unwrap()).unzip()
    });
    let count = |answer| answers.iter().filter(|&&given| given == answer).count();
    let (exact, refused, slowest) = (count(Some(true)), count(None), quantile(&seconds, 1.0));
    let measured =
        format!("{exact} of {} exact, {refused} refused; slowest {slowest:.2} s", answers.len());
    report(format!("{} games at once", games.len()), measured, "all exact, none refused");
}
