// How long the page waits for the service, and what it says meanwhile.

/** Both count from the last sign of life, so a long reply that keeps coming is never cut. */
const SLOW_MS = 4000;
const DEADLINE_MS = 30_000;

/** @type {Map<Patience, string>} The requests that are held up, and why. */
const delays = new Map();
/** @type {(message: string | undefined) => void} */
let tell = () => {};

/** @param {typeof tell} listener Gets the reason for a delay, and nothing once all have ended. */
export function onDelay(listener) {
  tell = listener;
}

/** Watches one request. */
export class Patience {
  #deadline = new AbortController();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    /** Aborts with `signal`, or at the deadline. */
    this.signal = AbortSignal.any([signal, this.#deadline.signal]);
  }

  /**
   * Waits for the next part of the reply.
   * @template T
   * @param {Promise<T>} part Must reject when `this.signal` aborts.
   * @param {string} failure What to say if it fails for any other reason.
   */
  async wait(part, failure) {
    const timers = [
      setTimeout(() => this.#report("The server is slow to answer."), SLOW_MS),
      setTimeout(() => this.#deadline.abort(new Error("The server did not answer.")), DEADLINE_MS),
    ];
    try {
      const value = await part;
      this.signal.throwIfAborted();
      return value;
    } catch (cause) {
      this.signal.throwIfAborted();
      throw new Error(failure, { cause });
    } finally {
      timers.forEach(clearTimeout);
      this.#report(undefined);
    }
  }

  /**
   * Waits for as long as a full server has asked.
   * @param {number} seconds
   */
  async standBy(seconds) {
    this.#report(`The server is busy. Asking again in ${seconds} s.`);
    await new Promise((resolve) => {
      setTimeout(resolve, seconds * 1000);
      this.signal.addEventListener("abort", resolve);
    });
    this.#report(undefined);
    this.signal.throwIfAborted();
  }

  /** @param {string | undefined} message */
  #report(message) {
    if (message) delays.set(this, message);
    else if (!delays.delete(this)) return;
    tell([...delays.values()].at(-1));
  }
}
