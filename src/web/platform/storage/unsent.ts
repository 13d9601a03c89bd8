import { useQuery } from '@tanstack/react-query';
import { del, get, set } from 'idb-keyval';
import { queryClient } from '../queries.ts';

/**
 * Photos and recordings that have been made and not yet sent, by name. They are kept in IndexedDB,
 * because opening the camera makes a cheap phone reload the page.
 */
export function useUnsent<Value = Blob>(draft: string) {
  type Kept = Partial<Record<string, Value>>;
  const queryKey = ['unsent', draft];
  const { data: kept = {} } = useQuery({
    queryKey,
    queryFn: async () => (await get<Kept>(draft).catch(() => undefined)) ?? {},
    staleTime: Infinity,
    meta: { isSettled: true },
  });

  /** Gives the current values, for code that runs between renders. */
  const read = () => queryClient.getQueryData<Kept>(queryKey) ?? {};

  async function change(edit: (old: Kept) => Kept): Promise<void> {
    const next = edit(read());
    queryClient.setQueryData(queryKey, next);
    // If IndexedDB fails, the value is still kept in memory until the page closes.
    await (Object.keys(next).length > 0 ? set(draft, next) : del(draft)).catch(() => undefined);
  }

  return {
    kept,
    read,
    keep: (name: string, value: Value) => change((old) => ({ ...old, [name]: value })),
    drop: (name: string) => change(({ [name]: _dropped, ...rest }) => rest),
    dropAll: () => change(() => ({})),
  };
}
