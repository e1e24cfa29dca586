//! Judging from a measured tree whether recursion suits the job.

use serde::Serialize;

use crate::trace::Totals;

/// The kind of recursion tree that a run had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "service", schema(as = TreeShape))]
pub enum Shape {
    /// One call, which made no other.
    Single,
    /// One path from the root holds every call, or all but one, empty subtrees aside.
    Chain,
    /// Some subproblem was solved more than once.
    Repeating,
    /// The tree branches, and no subproblem comes twice.
    Bushy,
}

pub struct Measures {
    pub totals: Totals,
    pub repeated_calls: u64,
    pub empty_calls: u64,
    pub max_stack: usize,
}

/// The tree's shape, and the advice that follows from it.
pub fn judge(
    Measures { totals, repeated_calls, empty_calls, max_stack }: Measures,
) -> (Shape, String) {
    let calls = totals.calls;
    let records = totals.max_depth as u64 + 1;
    if repeated_calls > 0 {
        let advice = format!(
            "Repeated subproblems make up {repeated_calls} of the {calls} calls. \
             Keep the results in a table, or iterate bottom-up."
        );
        (Shape::Repeating, advice)
    } else if calls - empty_calls > records + 1 {
        let advice = format!(
            "The tree is bushy and has no repeats, so recursion suits it: \
             {calls} calls need a stack of only {records} records."
        );
        (Shape::Bushy, advice)
    } else if calls > 1 {
        let advice = format!(
            "The tree is a chain: {records} of the {calls} calls are on the stack at once. \
             A loop does the same work in one record."
        );
        (Shape::Chain, advice)
    } else if max_stack > 0 {
        let advice = format!(
            "There is one call, but its own stack grows to a height of {max_stack}. \
             That moves the recursion's records to the heap, and saves none of its work."
        );
        (Shape::Single, advice)
    } else {
        (Shape::Single, "There is one call and no stack, so no recursion is left to remove.".into())
    }
}
