import { useEffect, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';

/** Changes several of the URL's parameters at once, and removes the empty ones. A paged list returns to its first page. */
export function useChangeSearch(): (changes: Record<string, string>) => void {
  const [, setParams] = useSearchParams();
  const { pathname } = useLocation();

  return (changes) => {
    // The URL changes before the page does. A delayed search must not undo a tap on a link to another page.
    if (location.pathname !== pathname) return;
    const next = new URLSearchParams(location.search);
    next.delete('page');
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace: true });
  };
}

/** A filter that is kept in the URL, so that it survives a reload and the back button. It is empty when absent. */
export function useSearchParam(name: string): [string, (value: string) => void] {
  const [params] = useSearchParams();
  const change = useChangeSearch();
  return [params.get(name) ?? '', (value) => change({ [name]: value })];
}

/** Like `useSearchParam`, for one of a few values. The first value is the default. */
export function useChosenParam<Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const [given, setValue] = useSearchParam(name);
  return [values.find((value) => value === given) ?? values[0], (value) => setValue(value === values[0] ? '' : value)];
}

/** What a link gives a form to start with. Left in the address, it would undo the user's later choices on a reload. */
export function useStartingParams(names: readonly string[]): URLSearchParams {
  const [params, setParams] = useSearchParams();
  const [given] = useState(params);
  useEffect(() => {
    const rest = [...params].filter(([name]) => !names.includes(name));
    if (rest.length < params.size) setParams(rest, { replace: true });
  }, [names, params, setParams]);
  return given;
}
