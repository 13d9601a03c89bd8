// What a clerk may do on a caller's word.

/** Whose a number is. A clerk acts only for a `customer`. An `idle` account's number may have passed to a stranger. */
export const callerStates = ['customer', 'idle', 'suspended', 'worker'] as const;
export type CallerState = (typeof callerStates)[number];

/** For how long the number of an account that a clerk opened can be corrected. */
export const HOURS_TO_CORRECT_NUMBER = 24;
/** For this long, a correction is taken to come from the call that opened the account. */
export const MINUTES_OF_FIRST_CALL = 10;

/** Whether accepting an offer costs more than the customer asked for. Materials were never part of the budget. */
export function isAboveBudget(deal: { budget: number; price: number; hasMaterials: boolean }): boolean {
  return deal.price > deal.budget || deal.hasMaterials;
}
