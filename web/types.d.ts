// The parts of the API's replies that the page reads, and the shape of a view.

export type Square = [row: number, col: number];

export interface ListReply {
  solutions: number[][];
  next: string | null;
}

export interface CountReply {
  total: number;
  unique: number | null;
}

export interface SquaresReply {
  squares: number[][];
}

export interface SolveReply {
  status: "solved" | "impossible" | "unknown";
  solution: number[] | null;
  elapsed_ms: number;
}

export interface CheckReply {
  valid: boolean;
  complete: boolean;
  conflicts: { squares: [Square, Square]; kind: string }[];
}

export interface RegionPuzzle {
  regions: string[];
  stars: number;
}

export interface PuzzleStep {
  technique: string;
  reason: string;
  because: Square[];
  place: Square[];
  cross: Square[];
  units: { row?: number; column?: number }[];
  chain: PuzzleStep[];
}

export interface GeneratePuzzleReply {
  puzzle: RegionPuzzle;
  difficulty: string;
  seed: string | number;
}

export interface SolvePuzzleReply {
  status: "unique" | "several" | "impossible" | "unknown";
  puzzle: { regions: string[] | string[][]; stars: number };
  difficulty?: string;
  reason?: string;
  steps?: PuzzleStep[];
}

export interface HintReply {
  status: "solved" | "mistake" | "next" | "impossible" | "unknown";
  reason: string;
  mistakes: Square[];
  step: PuzzleStep | null;
  suggestion?: Square;
}

export interface MoveValue {
  move: number;
  outcome: "win" | "loss" | "draw" | "unknown";
  forced: "win" | "loss" | null;
  plies: number | null;
  score: number;
}

export interface PositionReply {
  over: boolean;
  winner: 1 | 2 | null;
  legal_moves: number[];
  board?: string[];
  winning_cells?: Square[];
}

export interface MoveReply {
  move: number | null;
  after: PositionReply | null;
  options?: MoveValue[];
}

export interface ReviewedMove {
  move: number;
  player: 1 | 2;
  best: number[];
  outcome: MoveValue["outcome"];
  best_outcome: MoveValue["outcome"];
  exact: boolean;
  verdict: "best" | "inaccuracy" | "blunder";
}

export interface ReviewReply {
  moves: ReviewedMove[];
}

export type Bindings = Record<string, unknown>;

interface AnyEvent {
  id: number;
  line: number;
  data?: Bindings;
}

export interface CallEvent extends AnyEvent {
  event: "call";
  parent: number | null;
  depth: number;
  function: string;
  args: Bindings;
  returns_to?: string;
  returns_to_line?: number;
  repeats?: number;
}

export interface StepEvent extends AnyEvent {
  event: "step";
  action: string;
  locals: Bindings;
}

export interface ReturnEvent extends AnyEvent {
  event: "return";
  value: unknown;
}

export type TraceEvent = CallEvent | StepEvent | ReturnEvent;

export interface TraceReply {
  events: TraceEvent[];
  source: string[];
  summary: { events: number; advice?: string; [measure: string]: unknown };
  next_offset: number | null;
}

/** The range of a whole number, ends included. */
export interface Limits {
  min?: number;
  max?: number;
}

export interface GameOption extends Limits {
  name: string;
  default: number;
}

export interface GamesReply {
  games: { name: string; options: GameOption[] }[];
}

export interface Schema {
  $ref?: string;
  minimum?: number;
  maximum?: number;
}

export interface OpenApi {
  paths: Record<string, { get: { parameters: { name: string; schema: Schema }[] } }>;
  components: { schemas: Record<string, Schema> };
}

/** A request's options. Absent and empty ones are not sent. */
export type Query = Record<string, string | number | boolean | null | undefined>;

/** One screen. The URL's parameters are all of its state. */
export interface View {
  element: HTMLElement;
  /** Shows `params`. `signal` aborts as soon as the URL changes again. */
  update(params: URLSearchParams, signal: AbortSignal): Promise<void>;
}

/** An input that writes one URL parameter. */
export interface Control {
  element: HTMLElement;
  /** Shows the parameter's value, or its default, and returns it. A bad one throws a `Refusal`. */
  read(params: URLSearchParams): string;
}
