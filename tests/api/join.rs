//! The join against published counts, on boards too large to compare with another counter.

use crate::common::{QUEENS_TOTALS, Server};

#[test]
fn an_odd_and_an_even_board_have_their_published_counts() {
    let server = Server::start();
    for n in [17, 18] {
        let reply = server.get(&format!("/queens/{n}/count")).json();
        assert_eq!(reply["method"], "join");
        assert_eq!(reply["total"], QUEENS_TOTALS[n - 1]);
    }
}
