import { type ComponentType, lazy, type ReactElement, useState } from 'react';
import type { PageCode } from './pages/page.ts';

interface LazyPage {
  element: ReactElement;
  /** Once this has finished, the page shows with no skeleton before it. */
  loadAhead: () => Promise<void>;
}

const known = new Map<PageCode, LazyPage>();

/** Paths that share their code get the same element, so it keeps its state when the user moves between them. */
export function lazyPage(code: PageCode): LazyPage {
  const page = known.get(code) ?? createLazyPage(code);
  known.set(code, page);
  return page;
}

function createLazyPage(code: PageCode): LazyPage {
  let latest: ComponentType = lazy(code);
  function Page() {
    // Fixed at the first render: changing the component later would reset the page.
    const [Loaded] = useState(() => latest);
    return <Loaded />;
  }
  return {
    element: <Page />,
    async loadAhead() {
      latest = (await code()).default;
    },
  };
}
