/** Stands where a deleted person's words were, in a column that may not be empty. */
export const ERASED = '—';

/** «A deleted account». Its space does not break, so it stays whole as a first name. */
export const ERASED_NAME = 'حساب\u00a0محذوف';
