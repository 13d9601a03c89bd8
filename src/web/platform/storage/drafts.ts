import { readStored, store } from './storage.ts';

const keyOf = (name: string) => `taamol_draft:${name}`;

export function readDraft<Values>(name: string): Partial<Values> {
  return readStored<Partial<Values>>(keyOf(name)) ?? {};
}

export function saveDraft(name: string, values: object): void {
  store(keyOf(name), values);
}

export function dropDraft(name: string): void {
  localStorage.removeItem(keyOf(name));
}
