declare global {
  interface Window {
    /** The bodies of the answers that the head start has asked for, by address. */
    earlyAnswers?: Map<string, Promise<string | undefined>>;
    /** What `clockLagOf` said of the latest of them. */
    earlyClockLag?: number;
  }
}

export type Values = Record<string, string | string[] | number | boolean | Blob | null | undefined>;

export function addressOf(path: string, params: Values = {}, query: Values = {}): string {
  const given = Object.entries(query)
    .flatMap(([name, values]) => [values].flat().map((value) => [name, value]))
    .filter(([, value]) => value !== undefined && value !== '');
  const search = new URLSearchParams(given as [string, string][]).toString();
  return (
    path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name] as string)) +
    (search && `?${search}`)
  );
}

/** How far the phone's clock is behind that of an answer which has just come. NaN if the answer has no date. */
export function clockLagOf({ headers }: Response): number {
  return Date.parse(headers.get('date') ?? '') - Date.now();
}

/** Gives each answer only once, so that a later call gets a fresh one. */
export async function takeEarlyAnswer(address: string): Promise<Response | undefined> {
  const answer = window.earlyAnswers?.get(address);
  window.earlyAnswers?.delete(address);
  const body = await answer;
  return body === undefined ? undefined : new Response(body);
}
