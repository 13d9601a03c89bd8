import type { Values } from '../../contract/rules/lang.ts';
import type { FieldProblem, RefusalCode } from '../../contract/rules/refusals.ts';

export interface FieldFault {
  field: string;
  problem: FieldProblem;
  values?: Values;
}

interface Details {
  /** The one field that the refusal is about. */
  field?: string;
  faults?: FieldFault[];
  /** Fills the `{gaps}` in its text. */
  values?: Values;
  retryAfterSeconds?: number;
  /** Sent as the envelope's `data`. */
  data?: unknown;
}

/** An expected failure, which the API answers with its code. Thrown inside a transaction, it rolls that back. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly details: Details;

  constructor(code: RefusalCode, details: Details = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

export function badField(field: string, problem: FieldProblem, values?: Values): Refusal {
  return new Refusal('input.invalid', { faults: [{ field, problem, values }] });
}

/** For `executeTakeFirstOrThrow`. */
export function notFound(): Refusal {
  return new Refusal('notFound');
}
