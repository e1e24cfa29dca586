//! Following `next` under the shortest time limits.

use serde_json::Value;

use crate::common::{Server, report};

/// More pages than any of the lists below has solutions.
const MAX_PAGES: usize = 3000;

const LISTS: [&str; 5] = [
    "/queens/10?limit=7",
    "/queens/9?order=random&seed=1&limit=5",
    "/queens/11?unique=true&limit=3",
    "/queens/15?offset=2279000&limit=50",
    "/queens/40?order=lex&limit=100&fixed=0:1,1:3,2:5,3:7,4:9,5:11,6:13,7:15,8:17,9:19,10:21,11:23,12:25,13:27,14:29,15:31,16:33,17:35,18:37,19:39,20:0,21:2",
];

pub fn run() {
    let server = Server::start();
    let (mut whole, mut refused) = (0, 0);
    for list in LISTS {
        let expected = follow(&server, list).expect("the default time is enough");
        for timeout_ms in [1, 2, 5, 20] {
            match follow(&server, &format!("{list}&timeout_ms={timeout_ms}")) {
                Some(solutions) => {
                    assert!(solutions == expected, "{list} at {timeout_ms} ms");
                    whole += 1;
                }
                None => refused += 1,
            }
        }
    }
    let measured = format!("{whole} ended in the whole list, {refused} in a problem");
    report("Following `next` with `timeout_ms` of 1 to 20", measured, "all end");
}

/// `None` if it ends in a problem.
fn follow(server: &Server, first: &str) -> Option<Vec<Value>> {
    let (mut solutions, mut next) = (Vec::new(), first.to_owned());
    for _ in 0..MAX_PAGES {
        let reply = server.get(&next);
        if reply.status == 422 {
            return None;
        }
        let mut page = reply.json();
        solutions.append(page["solutions"].as_array_mut().unwrap());
        let Some(link) = page["next"].as_str() else { return Some(solutions) };
        assert_ne!(link, next);
        next = link.to_owned();
    }
    panic!("{first} does not end");
}
