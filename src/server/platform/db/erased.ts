/** Replaces a deleted user's words in a column that may not be empty. */
export const ERASED = '—';

/** "A deleted account". The space is non-breaking, so that taking the first name keeps both words. */
export const ERASED_NAME = 'حساب\u00a0محذوف';
