// The one kind of error that asking again cannot mend.

/** The page or the service will not take a value. */
export class Refusal extends Error {
  /**
   * @param {string | undefined} field The parameter at fault, if one is.
   * @param {string} reason
   */
  constructor(field, reason) {
    super(reason);
    this.field = field;
  }
}

/**
 * For `catch`, where a refusal is a result to show and not a failure of the view.
 * @param {unknown} error
 */
export function keepRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}
