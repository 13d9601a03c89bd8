import { useLocation, useSearchParams } from 'react-router';

/** A filter that lives in the address, so that it survives a reload and the back button. Empty when absent. */
export function useSearchParam(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  const { pathname } = useLocation();

  function setValue(value: string): void {
    // The address changes before the page does, and a search that was waiting for a pause must not undo a tap.
    if (location.pathname !== pathname) return;
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }
  return [params.get(name) ?? '', setValue];
}

/** The same, for one of a few values. The first is the default. */
export function useChosenParam<Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const [given, setValue] = useSearchParam(name);
  return [values.find((value) => value === given) ?? values[0], (value) => setValue(value === values[0] ? '' : value)];
}
