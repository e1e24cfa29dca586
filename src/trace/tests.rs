use serde_json::json;

use super::*;
use crate::budget::{Budget, MIB, Memory, Shortage, Stopped};

const LISTING: Listing = Listing::new(
    "import nothing

def outer(z, a):
    sum = inner() + a  # 4
    return sum

def inner():
    return size

size: int = 0
",
)
.starting_at("def outer");

fn outer(recorder: &mut Recorder) -> Result<Totals, Interrupted> {
    recorder.define("size", 3);
    recorder
        .call(at!(LISTING, "def outer"), |args| args.set("z", "<a>, \"b\"").set("a", [1, 2]))?;
    recorder.waiting_at(at!(LISTING, "sum =")).call(at!(LISTING, "def inner"), |args| args)?;
    recorder.returns(at!(LISTING.below("def inner"), "return"), 3)?;
    recorder.step(at!(LISTING, "sum ="), "add", |locals| locals.set("sum", 4))?;
    recorder.data(|data| data.set("size", 3));
    recorder.returns(at!(LISTING, "return"), 4)?;
    Ok(recorder.totals())
}

fn page(window: Window) -> Trace<Totals> {
    record(&[LISTING], window, &Budget::single_threaded(), outer).unwrap()
}

#[test]
fn json_carries_ids_parents_depths_and_lines() {
    let mut written = Vec::new();
    page(Window::ALL).write_json((), &mut written).unwrap();
    let reply: serde_json::Value = serde_json::from_slice(&written).unwrap();
    let expected = json!([
        {"event": "call", "id": 0, "parent": null, "depth": 0, "function": "outer", "args": {"z": "<a>, \"b\"", "a": [1, 2]}, "line": 0},
        {"event": "call", "id": 1, "parent": 0, "depth": 1, "function": "inner", "args": {}, "returns_to": "sum = inner() + a", "returns_to_line": 1, "line": 4},
        {"event": "return", "id": 1, "value": 3, "line": 5},
        {"event": "step", "id": 0, "action": "add", "locals": {"sum": 4}, "data": {"size": 3}, "line": 1},
        {"event": "return", "id": 0, "value": 4, "line": 2},
    ]);
    assert_eq!(reply["events"], expected);
    assert_eq!([&reply["source"][0], &reply["source"][7]], ["def outer(z, a):", "size: int = 3"]);
}

#[test]
fn values_read_back_and_stay_text_in_a_picture() {
    let trace = page(Window::ALL);
    let EventKind::Call { args, .. } = trace.events().next().unwrap().kind else { panic!() };
    assert_eq!(args.get("z").unwrap().parse(), Some("<a>, \"b\"".to_owned()));
    assert_eq!(args.get("a").unwrap().parse(), Some([1, 2]));
    let mut svg = Vec::new();
    trace.graph(&Budget::single_threaded()).unwrap().write_svg(&mut svg).unwrap();
    assert!(String::from_utf8(svg).unwrap().contains("z=&lt;a&gt;"));
}

#[test]
fn every_window_is_a_slice_of_the_whole_with_the_same_totals() {
    let whole = page(Window::ALL);
    assert_eq!(whole.totals(), Totals { calls: 2, max_depth: 1, events: 5 });
    for offset in [0, 1, 2, 3, 4, 5, 6, u64::MAX] {
        for limit in [0, 1, 2, 4, 5, u64::MAX] {
            let part = page(Window { offset, limit });
            let expected = whole.events().skip(offset.min(5) as usize).take(limit.min(5) as usize);
            assert!(part.events().eq(expected), "{offset} {limit}");
            assert_eq!(part.totals(), whole.totals());
            let end = offset.saturating_add(limit);
            assert_eq!(part.next_offset(), (end < 5).then_some(end));
        }
    }
}

fn long_loop(steps: u32, window: Window, budget: &Budget) -> Result<Trace<()>, TraceError> {
    record(&[LISTING], window, budget, |recorder| {
        recorder.call(at!(LISTING, "def inner"), |args| args)?;
        (0..steps).try_for_each(|i| recorder.step(at!(LISTING, "sum"), "add", |it| it.set("i", i)))
    })
}

#[test]
fn memory_is_reserved_as_the_page_grows() {
    let memory = Memory::new(MIB);
    let budget = Budget::single_threaded().with_memory(memory.clone());
    let small = long_loop(100, Window::ALL, &budget);
    assert_eq!((small.is_ok(), memory.reserved()), (true, 0));
    let larger = long_loop(20_000, Window::ALL, &budget).unwrap();
    assert!((larger.page.bytes()..MIB).contains(&memory.reserved()));
    drop(larger);
    let too_large = long_loop(100_000, Window::ALL, &budget).unwrap_err();
    assert!(matches!(too_large, TraceError::Memory(Shortage::TooBig { .. })));
    assert_eq!(memory.reserved(), 0);
}

#[test]
fn the_budget_is_watched_before_inside_and_after_the_window() {
    for (offset, limit) in [(u64::MAX, 1), (0, u64::MAX), (0, 10)] {
        let budget = Budget::single_threaded();
        let stopped = record(&[LISTING], Window { offset, limit }, &budget, |recorder| {
            recorder.call(at!(LISTING, "def inner"), |args| args)?;
            budget.cancel();
            (0..5000).try_for_each(|_| recorder.step(at!(LISTING, "sum"), "add", |it| it))
        });
        assert_eq!(stopped.unwrap_err(), TraceError::Stopped { why: Stopped::Cancelled, calls: 1 });
    }
}
