declare global {
  interface Window {
    /** What the head start has asked for, by address. */
    earlyAnswers?: Map<string, Promise<Response | undefined>>;
  }
}

export type Values = Record<string, string | number | boolean | Blob | null | undefined>;

export function addressOf(path: string, params: Values = {}, query: Values = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const search = new URLSearchParams(given as [string, string][]).toString();
  return (
    path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name] as string)) +
    (search && `?${search}`)
  );
}

/** Each serves once. */
export function takeEarlyAnswer(address: string): Promise<Response | undefined> | undefined {
  const answer = window.earlyAnswers?.get(address);
  window.earlyAnswers?.delete(address);
  return answer;
}
