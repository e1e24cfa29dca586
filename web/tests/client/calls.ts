// Calls every operation through a client whose types are generated from openapi.yaml.
// Each entry is [what the typed reply held, what it should hold].

import createClient from "openapi-fetch";
import type { operations, paths } from "./generated/api.js";

type Checks = Record<keyof operations, [found: unknown, expected: unknown]>;

async function ok<Data>(call: Promise<{ data?: Data; error?: unknown }>) {
  const { data, error } = await call;
  if (data === undefined || data === null) throw new Error(JSON.stringify(error));
  return data;
}

/** Where a route has other formats, the generated type is a union with their text or lines. */
async function json<Data>(call: Promise<{ data?: Data; error?: unknown }>) {
  return (await ok(call)) as Exclude<NonNullable<Data>, string | { done: number }>;
}

export async function callEverything(baseUrl: string): Promise<Checks> {
  // The client repeats a list's name unless told; the description asks for commas.
  const api = createClient<paths>({
    baseUrl,
    querySerializer: { array: { style: "form", explode: false } },
  });
  const n = (n: number) => ({ path: { n } });
  const asText = { parseAs: "text" } as const;

  return {
    list_queens: [
      (await json(api.GET("/queens/{n}", { params: { ...n(8), query: { fixed: "4:1,3:3" } } })))
        .returned,
      2,
    ],
    list_queens_by_post: [
      (await json(api.POST("/queens/{n}", { params: n(4), body: { limit: 1 } }))).solutions,
      [[1, 3, 0, 2]],
    ],
    solve_queens: [
      (await json(api.GET("/queens/{n}/solve", { params: n(100) }))).solution?.length,
      100,
    ],
    solve_queens_by_post: [
      (await json(api.POST("/queens/{n}/solve", { params: n(6), body: { fixed: [[0, 0]] } })))
        .status,
      "impossible",
    ],
    check_queens: [
      (
        await json(
          api.POST("/queens/{n}/check", { params: n(5), body: { solution: [1, 3, 0, 4, 2] } }),
        )
      ).valid,
      false,
    ],
    count_queens: [(await json(api.GET("/queens/{n}/count", { params: n(8) }))).total, 92],
    count_queens_by_post: [
      (await json(api.POST("/queens/{n}/count", { params: n(4), body: { blocked: [[0, 1]] } })))
        .total,
      1,
    ],
    count_queens_by_square: [
      (await json(api.GET("/queens/{n}/squares", { params: n(8) }))).squares[0]?.[0],
      4,
    ],
    count_queens_by_square_by_post: [
      (await json(api.POST("/queens/{n}/squares", { params: n(8), body: { fixed: [[0, 0]] } })))
        .total,
      4,
    ],
    sample_queens: [
      (await json(api.GET("/queens/{n}/sample", { params: { ...n(8), query: { limit: 3 } } })))
        .solutions.length,
      3,
    ],
    sample_queens_by_post: [
      (await json(api.POST("/queens/{n}/sample", { params: n(4), body: { blocked: [[0, 1]] } })))
        .solutions,
      [[2, 0, 3, 1]],
    ],
    estimate_queens: [(await json(api.GET("/queens/{n}/estimate", { params: n(3) }))).text, "0"],
    estimate_queens_by_post: [
      (await json(api.POST("/queens/{n}/estimate", { params: n(8), body: { seed: 7 } }))).seed,
      7,
    ],
    trace_queens: [
      (await json(api.GET("/queens/{n}/trace", { params: { ...n(8), query: { method: "bits" } } })))
        .summary.calls,
      2057,
    ],
    trace_factorial: [
      (await json(api.GET("/recursion/factorial/{n}", { params: n(5) }))).summary.result,
      "120",
    ],
    trace_fibonacci: [
      (await json(api.GET("/recursion/fibonacci/{n}", { params: n(10) }))).summary.repeated_calls,
      166,
    ],
    trace_hanoi: [
      (await json(api.GET("/recursion/hanoi/{n}", { params: n(1) }))).events.flatMap((event) =>
        event.event === "step" ? [event.locals] : [],
      ),
      [{ disk: 1, from: "A", to: "C" }],
    ],
    list_games: [
      (await json(api.GET("/games"))).games.map(({ name }) => name),
      ["eight", "tic-tac-toe", "connect-four"],
    ],
    describe_position: [
      (await json(api.GET("/game/position", { params: { query: { moves: [2] } } }))).legal_moves,
      [1, 3],
    ],
    describe_position_by_post: [
      (await json(api.POST("/game/position", { body: { game: "tic-tac-toe", moves: [[1, 2]] } })))
        .board,
      ["...", "..X", "..."],
    ],
    choose_move: [
      (
        await json(
          api.GET("/game/move", {
            params: { query: { game: "connect-four", moves: [3, 3, 4, 4] } },
          }),
        )
      ).plies,
      3,
    ],
    choose_move_by_post: [
      (await json(api.POST("/game/move", { body: { game: "tic-tac-toe", board: ".X./.O./OXX" } })))
        .move,
      2,
    ],
    trace_game: [
      (await json(api.GET("/game/trace", { params: { query: { algorithm: "minimax" } } }))).summary
        .calls,
      62,
    ],
    trace_game_by_post: [
      (await json(api.POST("/game/trace", { body: { sum: 6, last: 2 } }))).summary.move,
      1,
    ],
    trace_queens_by_post: [
      (await json(api.POST("/queens/{n}/trace", { params: n(4), body: { first: true } }))).summary
        .solutions,
      1,
    ],
    trace_factorial_by_post: [
      (
        await json(
          api.POST("/recursion/factorial/{n}", { params: n(4), body: { form: "tail-recursive" } }),
        )
      ).summary.result,
      "24",
    ],
    trace_fibonacci_by_post: [
      (
        await json(
          api.POST("/recursion/fibonacci/{n}", { params: n(10), body: { form: "memoized" } }),
        )
      ).summary.result,
      "55",
    ],
    trace_hanoi_by_post: [
      (await json(api.POST("/recursion/hanoi/{n}", { params: n(3), body: { form: "iterative" } })))
        .summary.result,
      "7",
    ],
    trace_mergesort: [
      (
        await json(
          api.GET("/recursion/mergesort/{n}", {
            params: { ...n(3), query: { values: [5, 1, 2] } },
          }),
        )
      ).summary.result,
      "1,2,5",
    ],
    trace_mergesort_by_post: [
      (
        await json(
          api.POST("/recursion/mergesort/{n}", { params: n(3), body: { values: [5, 1, 2] } }),
        )
      ).summary.result,
      "1,2,5",
    ],
    trace_quicksort: [
      (
        await json(
          api.GET("/recursion/quicksort/{n}", {
            params: { ...n(3), query: { values: [5, 1, 2] } },
          }),
        )
      ).summary.result,
      "1,2,5",
    ],
    trace_quicksort_by_post: [
      (
        await json(
          api.POST("/recursion/quicksort/{n}", { params: n(3), body: { values: [5, 1, 2] } }),
        )
      ).summary.result,
      "1,2,5",
    ],
    trace_binary_search: [
      (
        await json(
          api.GET("/recursion/binary-search/{n}", {
            params: { ...n(3), query: { values: [1, 2, 5], target: 5 } },
          }),
        )
      ).summary.result,
      "2",
    ],
    trace_binary_search_by_post: [
      (
        await json(
          api.POST("/recursion/binary-search/{n}", {
            params: n(3),
            body: { values: [1, 2, 5], target: 5 },
          }),
        )
      ).summary.result,
      "2",
    ],
    trace_tree_walk: [
      (
        await json(
          api.GET("/recursion/tree-walk/{n}", {
            params: { ...n(3), query: { values: [2, 1, 5], order: "post" } },
          }),
        )
      ).summary.result,
      "1,5,2",
    ],
    trace_tree_walk_by_post: [
      (
        await json(
          api.POST("/recursion/tree-walk/{n}", {
            params: n(3),
            body: { values: [2, 1, 5], order: "post" },
          }),
        )
      ).summary.result,
      "1,5,2",
    ],
    trace_permutations: [
      (
        await json(
          api.GET("/recursion/permutations/{n}", {
            params: { ...n(2), query: { values: [1, 2] } },
          }),
        )
      ).summary.result,
      "2",
    ],
    trace_permutations_by_post: [
      (
        await json(
          api.POST("/recursion/permutations/{n}", { params: n(2), body: { values: [1, 2] } }),
        )
      ).summary.result,
      "2",
    ],
    review_game: [
      (
        await json(
          api.GET("/game/review", { params: { query: { game: "tic-tac-toe", moves: [0, 1] } } }),
        )
      ).moves.map(({ verdict }) => verdict),
      ["best", "blunder"],
    ],
    review_game_by_post: [
      (await json(api.POST("/game/review", { body: { game: "connect-four", moves: [3] } })))
        .moves[0]?.best,
      [3],
    ],
    generate_puzzle: [
      (await json(api.GET("/puzzle/generate", { params: { query: { n: 6 } } }))).solution.length,
      6,
    ],
    generate_puzzle_by_post: [
      (
        await json(
          api.POST("/puzzle/generate", { body: { n: 7, difficulty: "hard", seed: "monday" } }),
        )
      ).difficulty,
      "hard",
    ],
    solve_puzzle: [
      (await json(api.GET("/puzzle/solve", { params: { query: { n: 3 } } }))).status,
      "impossible",
    ],
    solve_puzzle_by_post: [
      (await json(api.POST("/puzzle/solve", { body: { n: 6, count: true } }))).total,
      4,
    ],
    hint_puzzle: [
      (await json(api.GET("/puzzle/hint", { params: { query: { n: 4, queens: "0:0" } } }))).status,
      "mistake",
    ],
    hint_puzzle_by_post: [
      (await json(api.POST("/puzzle/hint", { body: { n: 1, queens: [[0, 0]] } }))).status,
      "solved",
    ],
    health: [(await json(api.GET("/healthz"))).status, "ok"],
    metrics: [(await ok(api.GET("/metrics", asText))).includes("queenside_"), true],
    specification: [(await ok(api.GET("/openapi.yaml", asText))).startsWith("openapi:"), true],
    specification_as_json: [(await ok(api.GET("/openapi.json", asText))).startsWith("{"), true],
  };
}
