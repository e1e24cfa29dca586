//! The textbook search of a tree that is written out. Every value is MAX's, as in an exercise.

use super::terms::{Algorithm, Lines, Traced};
use super::tree::{GameTree, Utility};
use crate::budget::Budget;
use crate::game::rules::Move;
use crate::trace::{Interrupted, Listing, Recorder, Setter, Trace, TraceError, Window, record};

const MINIMAX: Listing = Listing::new(include_str!("python/tree_minimax.py")).starting_at("from");
const ALPHA_BETA: Listing = Listing::new(include_str!("python/tree_alpha_beta.py"));

/// The lines of MAX's function, and of MIN's.
const fn functions(listing: Listing, algorithm: Algorithm) -> [Lines; 2] {
    [
        Lines::of(listing, algorithm, "def max_value", "return node"),
        Lines::of(listing, algorithm, "def min_value", "return node"),
    ]
}

/// Searches `tree`, at whose root MAX moves, and keeps the events in `window`.
///
/// ```
/// use queenside::budget::Budget;
/// use queenside::game::{Algorithm, Utility, trace_tree};
/// use queenside::trace::Window;
///
/// let tree = "[[3,12,8],[2,4,6],[14,5,2]]".parse()?;
/// let found = trace_tree(&tree, Algorithm::AlphaBeta, Window::ALL, &Budget::default())?.outcome;
/// assert_eq!((found.score, found.best, found.evaluated), (Utility(3.0), Some(0), 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn trace_tree(
    tree: &GameTree,
    algorithm: Algorithm,
    window: Window,
    budget: &Budget,
) -> Result<Trace<Traced<Utility>>, TraceError> {
    let (listing, functions) = match algorithm {
        Algorithm::Minimax => (MINIMAX, const { functions(MINIMAX, Algorithm::Minimax) }),
        Algorithm::AlphaBeta => (ALPHA_BETA, const { functions(ALPHA_BETA, Algorithm::AlphaBeta) }),
    };
    record(&[listing], window, budget, |recorder| {
        let mut search = MaxMin { recorder, functions, evaluated: 0, cutoffs: 0 };
        let open = Bounds { alpha: Utility::WORST, beta: Utility::BEST };
        let (score, best) = search.value(true, None, tree, open)?;
        Ok(Traced { best, score, evaluated: search.evaluated, cutoffs: search.cutoffs })
    })
}

/// What MAX and MIN can each be sure of, higher up in the tree.
#[derive(Clone, Copy)]
struct Bounds {
    alpha: Utility,
    beta: Utility,
}

impl Bounds {
    fn show(self, values: Setter) -> Setter {
        values.set("alpha", self.alpha).set("beta", self.beta)
    }
}

struct MaxMin<'a> {
    recorder: &'a mut Recorder,
    functions: [Lines; 2],
    evaluated: u64,
    cutoffs: u64,
}

impl MaxMin<'_> {
    /// The value of the `node` that `mv` leads to, and the first of the best moves there.
    fn value(
        &mut self,
        is_max: bool,
        mv: Option<Move>,
        node: &GameTree,
        bounds: Bounds,
    ) -> Result<(Utility, Option<Move>), Interrupted> {
        let lines = self.functions[usize::from(!is_max)];
        self.recorder.call(lines.header, |args| {
            let args = args.set("move", mv).set("node", node);
            if lines.cutoff.is_some() { bounds.show(args) } else { args }
        })?;
        match node {
            &GameTree::Leaf(score) => {
                self.evaluated += 1;
                self.recorder.step(lines.leaf, "evaluate", |locals| locals.set("score", score))?;
                Ok((self.recorder.returns(lines.leaf, score)?, None))
            }
            GameTree::Choice(children) => {
                let (score, best) = self.choose(is_max, children, bounds)?;
                Ok((self.recorder.returns(lines.end, score)?, Some(best)))
            }
        }
    }

    fn choose(
        &mut self,
        is_max: bool,
        children: &[GameTree],
        mut bounds: Bounds,
    ) -> Result<(Utility, Move), Interrupted> {
        let lines = self.functions[usize::from(!is_max)];
        let is_better =
            |one: Utility, other: Utility| if is_max { one > other } else { one < other };
        let (mut score, mut best) = (if is_max { Utility::WORST } else { Utility::BEST }, 0);
        for (mv, child) in (0..).zip(children) {
            self.recorder.waiting_at(lines.recursion);
            let (value, _) = self.value(!is_max, Some(mv), child, bounds)?;
            if is_better(value, score) {
                (best, score) = (mv, value);
                let (name, bound) =
                    if is_max { ("alpha", &mut bounds.alpha) } else { ("beta", &mut bounds.beta) };
                if is_better(value, *bound) {
                    *bound = value;
                }
                self.recorder.step(lines.best, "best", |locals| {
                    let locals = locals.set("best_move", mv).set("score", score);
                    if lines.cutoff.is_some() { locals.set(name, bound) } else { locals }
                })?;
            }
            let rest = &children[usize::from(mv) + 1..];
            if let Some(line) =
                lines.cutoff.filter(|_| bounds.alpha >= bounds.beta && !rest.is_empty())
            {
                self.cutoffs += 1;
                self.recorder.step(line, "cutoff", |locals| {
                    let pruned: Vec<_> = (mv + 1..).take(rest.len()).collect();
                    let locals = bounds.show(locals).set("skipped", rest.len());
                    locals.set("pruned", pruned).set("pruned_nodes", rest)
                })?;
                break;
            }
        }
        Ok((score, best))
    }
}
