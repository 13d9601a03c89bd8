/** Options for `navigate`, when the address changes but the page stays: Back skips it, and nothing scrolls. */
export const inPlace = { replace: true, state: { staysInPlace: true } };

export function staysInPlace(state: unknown): boolean {
  return (state as Partial<typeof inPlace.state> | null)?.staysInPlace === true;
}
