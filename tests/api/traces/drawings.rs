//! The formats `text`, `dot` and `svg`.

use std::process::Command;

use serde_json::Value;

use super::run_with_input;
use crate::common::Server;

const TREE: &str = "/game/trace?game=tree&tree=[[3,12,8],[2,4,6],[14,5,2]]&";

/// The graph as Graphviz reads it: its nodes' labels, and its number of edges.
fn read_with_graphviz(source: &str) -> (Vec<String>, usize) {
    let output = run_with_input(Command::new("dot").arg("-Tjson0"), source);
    assert_eq!((output.status.success(), &*String::from_utf8_lossy(&output.stderr)), (true, ""));
    let graph: Value = serde_json::from_slice(&output.stdout).unwrap();
    let nodes = graph["objects"].as_array().into_iter().flatten();
    let labels = nodes.map(|node| node["label"].as_str().unwrap().to_owned()).collect();
    (labels, graph["edges"].as_array().map_or(0, Vec::len))
}

fn svg_texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.rsplit_once('>')?.1)).collect()
}

#[test]
fn text_draws_the_tree() {
    let reply = Server::start().get("/recursion/fibonacci/3?format=text");
    let tree = "\
fibonacci(n=3)
├─ fibonacci(n=2)
│  ├─ fibonacci(n=1) → 1  [back to left = fibonacci(n - 1)]
│  │  assign left=1
│  ├─ fibonacci(n=0) → 0  [back to right = fibonacci(n - 2)]
│  │  assign right=0
│  └─ return 1  [back to left = fibonacci(n - 1)]
│  assign left=1
├─ fibonacci(n=1) → 1  [repeat]  [back to right = fibonacci(n - 2)]
│  assign right=1
└─ return 2

";
    assert!(reply.text.starts_with(tree), "{}", reply.text);
    assert!(reply.text.contains("\ncalls: 5\n") && !reply.text.contains("partial"));
    assert_eq!(reply.header("content-type"), "text/plain; charset=utf-8");
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_reads_a_node_for_each_call() {
    let server = Server::start();
    for (path, calls, root) in [
        ("/queens/5/trace?", 54, "solve_from(row=0)\\n→ 10"),
        ("/recursion/fibonacci/5?", 15, "fibonacci(n=5)\\nassign left=3\\nassign right=2\\n→ 5"),
        ("/recursion/hanoi/2?", 7, "hanoi(n=2, from=A, to=C, via=B)\\nmove disk=2, from=A, to=C"),
        ("/queens/4/trace?offset=4&limit=9&", 4, "call 1"),
        (TREE, 13, "max_value(move=null, node=[[3,12,8],[2,4,6],[14,5,2]], alpha=-inf, beta=inf)"),
        ("/recursion/factorial/1000?form=iterative&", 1, "factorial(n=1000)\\nmultiply"),
    ] {
        let (labels, edges) = read_with_graphviz(&server.get(&format!("{path}format=dot")).text);
        assert_eq!((labels.len(), edges), (calls, calls - 1));
        assert!(labels[0].starts_with(root), "{}", labels[0]);
    }
}

#[test]
fn a_drawing_of_one_page_says_so() {
    let server = Server::start();
    let page =
        |format| server.get(&format!("/queens/4/trace?offset=4&limit=9&format={format}")).text;
    for format in ["text", "dot", "svg"] {
        let drawing = page(format);
        let words = if format == "svg" { svg_texts(&drawing).join(" ") } else { drawing };
        assert!(
            words.contains("partial: 9 of 68 events, from offset 4; the next page has offset=13")
        );
    }
}

#[test]
fn every_drawing_names_pruned_moves_and_shows_positions() {
    let server = Server::start();
    let drawn = |path: &str, format| server.get(&format!("{path}format={format}")).text;
    let (board, eight) =
        ("/game/trace?game=tic-tac-toe&board=XOX/.O./...&depth=2&", "/game/trace?depth=2&");
    for (path, format, parts) in [
        (TREE, "text", &["├╳ move=1, node=4  [pruned]", "├╳ move=2, node=6  [pruned]"][..]),
        (TREE, "dot", &[r"move=1\nnode=4\npruned", r"move=2\nnode=6\npruned"]),
        (board, "text", &["[position=XOX/XO./...]", "├╳ move=8  [pruned]"]),
        (board, "dot", &[r"\nXOX\nXO.\n...\n", r"move=8\npruned"]),
        (board, "svg", &[">XO.<", "<title>pruned</title>"]),
        (eight, "text", &["[position=sum 3]"]),
        (eight, "dot", &[r"\nsum 3\n"]),
        (eight, "svg", &[">sum 3<"]),
    ] {
        let drawing = drawn(path, format);
        assert!(parts.iter().all(|part| drawing.contains(part)), "{parts:?} in {drawing}");
    }
}

#[test]
fn a_picture_of_a_tree_has_its_levels_its_bounds_and_all_its_leaves() {
    let reply = Server::start().get(&format!("{TREE}format=svg"));
    assert_eq!(reply.header("content-type"), "image/svg+xml");
    let texts = svg_texts(&reply.text);
    for text in ["MAX", "MIN", "α=-∞", "β=2", "12", "4", "6", "14"] {
        assert!(texts.contains(&text), "{text} in {texts:?}");
    }
    assert_eq!(reply.text.matches("<title>pruned</title>").count(), 2);
}

#[test]
fn a_picture_may_be_half_a_million_pixels_wide() {
    let picture = Server::start().get("/recursion/permutations/7?limit=all&format=svg").text;
    assert_eq!(picture.matches(">solution").count(), 5040);
    assert!(svg_texts(&picture).iter().any(|text| text.contains("result: 5040")));
}

#[test]
fn a_wide_board_has_its_last_pruned_moves_on_one_branch() {
    let path = "/game/trace?game=tic-tac-toe&rows=5&cols=5&k=4&depth=2&format=text";
    let text = Server::start().get(path).text;
    assert!(text.contains(",23,24  [pruned]"), "{text}");
    assert!(text.split("cutoff alpha").all(|rest| rest.matches('╳').count() <= 12));
}

#[test]
#[ignore = "needs python3"]
fn pictures_are_well_formed() {
    let server = Server::start();
    let parse =
        "import sys, xml.etree.ElementTree as tree; print(tree.parse(sys.stdin).getroot().tag)";
    for path in [
        TREE,
        "/queens/5/trace?offset=9&",
        "/queens/5/trace?limit=0&",
        "/recursion/factorial/1000?",
    ] {
        let picture = server.get(&format!("{path}format=svg")).text;
        let output = run_with_input(Command::new("python3").args(["-c", parse]), &picture);
        assert_eq!(output.stdout, b"{http://www.w3.org/2000/svg}svg\n", "{path}: {output:?}");
    }
}
