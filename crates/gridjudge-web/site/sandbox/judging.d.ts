// What passes between the Judge screen, the sandbox and `src/judge/`.

type Runnable = "python" | "javascript" | "c" | "cpp";
type RuntimeName = "python" | "javascript" | "clang";
type Role = "program" | "reference";

interface Program {
  language: Runnable;
  source: string;
}

interface Sample {
  input: string;
  output: string;
}

/** A built-in problem has a name. Any other has samples and a reference. */
interface Submission {
  program: Program;
  puzzle: string | null;
  reference: Program | null;
  samples: Sample[];
  /** The statement's ranges, as `--limits` takes them. */
  limits: string;
  seed: number;
  /** In place of a judging: more about the program, on its counterexample. */
  followUp?: { wish: Wish; input: string };
}

/** The sources as they are compiled: a function gets a caller, and in Python a `prelude` that runs first. */
interface Prepared {
  program: string;
  reference: string | null;
  prelude: string | null;
}

type Wish = "trace" | "search" | "thorough-search";
type FollowUpReply = { recording: Recording } | { edit: { text: Words; lines: number[]; difference: string } | null };

/** How a run ended. The last four are limits of the browser, which the real judge may not share. */
type Ending = "exited" | "crash" | "defect" | "output" | "time" | "memory" | "stack" | "unsupported";

interface Run {
  ending: Ending;
  /** The kind of a crash or of undefined behaviour, or what is unsupported. */
  detail: string;
  output: string;
  stderr: string;
  /** The line of the source that a crash was on. */
  line: number | null;
  millis: number;
  /** Whether time passed unseen, as it does while a page is paused. */
  hasGap: boolean;
  /** Whether the program asked for input. */
  hasRead: boolean;
}

/** Why a source cannot be run at all. What this compiler has `refused`, the real judge's may take. */
interface Rejection {
  ending: "syntax" | "refused" | "unsupported";
  detail: string;
  line: number | null;
}

type Compiled = ((input: string, millis: number) => Run) | Rejection;

interface Runtime {
  /** About how many times longer a run takes here than on the real judge. */
  slowness: number;
  /** Whether the next judging needs a new one. */
  isSpent: boolean;
  compile(source: string, language: Runnable, prelude: string | null): Compiled | Promise<Compiled>;
}

/** What the engine calls while it judges. Objects travel as JSON. */
interface Host {
  /** `ifStuck` is the reply to give if the run has not ended after `patience` milliseconds. */
  run(role: string, input: string, millis: number, ifStuck: string, patience: number): string;
  /** Compiles another Python program, and gives the number that is its role. */
  build(source: string): number | undefined;
  progress(words: string): void;
  now(): number;
}

interface Remark {
  title: Words;
  lines: Words[];
  /** Shown after the lines, as it is. */
  text: string | null;
}

/** An input and what the program made of it. */
interface Exhibit {
  title: Words;
  input: string;
  expected: string | null;
  got: string | null;
  stderr: string;
  line: number | null;
  isSearchable: boolean;
}

interface Verdict {
  /** As in `gridjudge judge --json`, "none" for too weak a guess, or "not-here" for what the browser cannot judge. */
  verdict: string;
  title: Words;
  summary: Words[];
  exhibit: Exhibit | null;
  mistakes: string[];
  remarks: Remark[];
  replay: Replay | null;
}

type FromSandbox =
  | { progress: Words }
  | { ifStuck: string | null; patience: number }
  | { reply: Verdict | FollowUpReply | Problem | null; isSpent: boolean }
  | { failed: string };

type ToSandbox = { load: Record<string, ArrayBuffer>; runtime: RuntimeName | null } | { judge: Submission };
