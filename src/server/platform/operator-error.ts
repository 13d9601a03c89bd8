/** An error that the operator can fix. The command line prints only its message, with no stack. */
export class OperatorError extends Error {}
