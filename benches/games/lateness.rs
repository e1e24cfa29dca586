//! How long after its time limit an unfinished search answers, as the client sees it.

use crate::common::{Server, quantile, report, timed};

/// None of these can finish in time.
const POSITIONS: [&str; 3] = [
    "game=tic-tac-toe&rows=15&cols=15&k=5&moves=112,113,127,97",
    "game=tic-tac-toe&rows=7&cols=7&k=5",
    "game=tic-tac-toe&rows=15&cols=15&k=8&moves=112",
];
const VARIANTS: [&str; 3] = ["", "&analyze=true", "&depth=40"];
const TIMEOUTS_MS: [u32; 4] = [20, 50, 200, 500];

pub fn run() {
    let server = Server::start();
    let mut late_ms = Vec::new();
    for timeout in TIMEOUTS_MS {
        for query in POSITIONS
            .iter()
            .flat_map(|position| VARIANTS.map(|variant| format!("{position}{variant}")))
        {
            let (reply, seconds) =
                timed(|| server.get(&format!("/game/move?{query}&timeout_ms={timeout}")));
            assert!(reply.json()["move"].is_u64(), "{query}");
            late_ms.push(seconds * 1e3 - f64::from(timeout));
        }
    }
    let measured = format!(
        "median {:.1} ms, worst {:.1} ms",
        quantile(&late_ms, 0.5),
        quantile(&late_ms, 1.0)
    );
    report(format!("lateness of {} replies", late_ms.len()), measured, "20 ms");
}
