import { type ComponentType, isValidElement, lazy, type ReactElement, type ReactNode, useState } from 'react';

const loaders = new WeakMap<ReactElement, () => Promise<unknown>>();

/** A route's element, whose code is a chunk of its own. Loaded ahead, it shows with no skeleton before it. */
export function page(load: () => Promise<{ default: ComponentType }>): ReactElement {
  let latest: ComponentType = lazy(load);
  function Page() {
    const [Loaded] = useState(() => latest);
    return <Loaded />;
  }
  const element = <Page />;
  loaders.set(element, async () => (latest = (await load()).default));
  return element;
}

export async function loadAhead(element: ReactNode): Promise<void> {
  if (isValidElement(element)) await loaders.get(element)?.();
}
