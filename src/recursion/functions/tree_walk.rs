//! Walking a binary search tree: both subtrees, and the node before, between or after them.

use serde::{Deserialize, Serialize};

use crate::recursion::definition::{Form, MAX_N, Recursion, Variant};
use crate::recursion::run::Run;
use crate::recursion::values::{Values, joined};
use crate::trace::{Interrupted, Line, Listing, at};

const LISTING: Listing = Listing::new(include_str!("python/tree_walk.py"));

/// Trace a walk of a tree
///
/// The values are inserted in turn into a binary search tree, equal ones to the right. A call's
/// `node` is that node's value, or null for an empty subtree. The result lists each `visit`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct TreeWalk {
    /// The values.
    #[serde(rename = "..values")]
    pub input: Values,
    /// When a node is visited; `in` by default.
    pub order: Option<Order>,
}

/// Whether a node is visited before its subtrees, between them or after them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema), schema(as = WalkOrder))]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// Before both.
    Pre,
    /// Between the two, which gives the values in sorted order.
    #[default]
    In,
    /// After both.
    Post,
}

impl Recursion for TreeWalk {
    const NAME: &str = "tree-walk";
    const VARIANTS: &[Variant] = &[Variant::new(Form::Recursive, MAX_N, LISTING)];

    fn input(&self) -> Option<&Values> {
        Some(&self.input)
    }

    fn run(&self, _: Form, _: u32, run: &mut Run) -> Result<String, Interrupted> {
        let mut walk = Walk { order: self.order.unwrap_or_default(), visited: Vec::new() };
        run.recorder.define("values", format_args!("{:?}", run.values));
        run.recorder.define("order", serde_json::json!(walk.order));
        let mut root = None;
        run.values.iter().for_each(|&value| insert(&mut root, value));
        walk.walk(run, root.as_deref())?;
        Ok(joined(&walk.visited))
    }
}

struct Node {
    value: i32,
    left: Option<Box<Node>>,
    right: Option<Box<Node>>,
}

fn insert(mut tree: &mut Option<Box<Node>>, value: i32) {
    while let Some(node) = tree {
        tree = if value < node.value { &mut node.left } else { &mut node.right };
    }
    *tree = Some(Box::new(Node { value, left: None, right: None }));
}

struct Walk {
    order: Order,
    visited: Vec<i32>,
}

impl Walk {
    fn walk(&mut self, run: &mut Run, node: Option<&Node>) -> Result<(), Interrupted> {
        run.recorder.call(at!(LISTING, "def"), |args| args.set("node", node.map(|it| it.value)))?;
        let Some(Node { value, left, right }) = node else {
            run.empty_calls += 1;
            return run.recorder.returns(at!(LISTING, "return"), ());
        };
        self.visit(run, Order::Pre, at!(LISTING, "visited"), *value)?;
        self.walk(run.waiting_at(at!(LISTING, "walk(node.left")), left.as_deref())?;
        self.visit(run, Order::In, at!(LISTING.below("walk(node.left"), "visited"), *value)?;
        self.walk(run.waiting_at(at!(LISTING, "walk(node.right")), right.as_deref())?;
        let last = at!(LISTING.below("walk(node.right"), "visited");
        self.visit(run, Order::Post, last, *value)?;
        let end =
            if self.order == Order::Post { last } else { at!(LISTING, r#"if order == "post""#) };
        run.recorder.returns(end, ())
    }

    fn visit(
        &mut self,
        run: &mut Run,
        when: Order,
        line: Line,
        value: i32,
    ) -> Result<(), Interrupted> {
        if when != self.order {
            return Ok(());
        }
        self.visited.push(value);
        run.recorder.step(line, "visit", |locals| locals.set("value", value))
    }
}
