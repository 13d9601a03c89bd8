/** A fault that the operator can mend. The command line prints its message alone, with no stack. */
export class OperatorError extends Error {}
