import { useState } from 'react';

/** For a form that several admins edit: sends only the changed fields, so that what others saved meanwhile stays. */
export function useChanges<Values extends object>(initial: Values) {
  const [saved, setSaved] = useState(initial);
  return async <Result>(values: Values, send: (changes: Partial<Values>) => Promise<Result>): Promise<Result> => {
    const changes = Object.entries(values).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(saved[name as keyof Values]),
    );
    const result = await send(Object.fromEntries(changes) as Partial<Values>);
    setSaved(values);
    return result;
  };
}
