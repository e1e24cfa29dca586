//! The branches that a `cutoff` step skips, as every drawing shows them.

use serde_json::Value;

use crate::trace::bindings::Bindings;

/// On a wide board, the moves beyond this many share one branch.
const SEPARATE_MOVES: usize = 11;

/// A branch that was never searched.
pub(super) struct PrunedBranch {
    /// Its move, or its moves with commas between.
    pub moves: String,
    /// What it leads to, in a tree that is known beforehand: a leaf, or an array of subtrees.
    pub subtree: Option<Value>,
}

/// The branches that a step with these locals prunes. Most steps have none.
pub(super) fn pruned_branches(action: &str, locals: Bindings) -> Vec<PrunedBranch> {
    if action != "cutoff" {
        return Vec::new();
    }
    let list = |name| locals.get(name).and_then(|list| list.parse::<Vec<Value>>());
    let moves = list("pruned").unwrap_or_default();
    let branch = |moves: &[Value], subtree| {
        let moves: Vec<_> = moves.iter().map(Value::to_string).collect();
        PrunedBranch { moves: moves.join(","), subtree }
    };
    if let Some(subtrees) = list("pruned_nodes") {
        return moves.chunks(1).zip(subtrees).map(|(mv, tree)| branch(mv, Some(tree))).collect();
    }
    let (separate, rest) = moves.split_at(moves.len().min(SEPARATE_MOVES));
    let groups = separate.chunks(1).chain((!rest.is_empty()).then_some(rest));
    groups.map(|moves| branch(moves, None)).collect()
}
