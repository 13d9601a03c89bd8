import { Fragment, type ReactNode, useState } from 'react';
import { later } from '../../../platform/later.tsx';
import { dropDraft, readDraft } from '../../../platform/storage/drafts.ts';

const KeptNotice = later(async () => (await import('./KeptNotice.tsx')).KeptNotice);

interface Props {
  draft: string;
  /** What the form would hold without a draft. */
  filled: Record<string, unknown>;
  /** The form. */
  children: ReactNode;
}

/** Says so when the form opens with changes that were left in its draft, and offers to drop them. */
export function KeptChanges({ draft, filled, children }: Props) {
  const [state, setState] = useState<'unchanged' | 'changed' | 'reset'>(() => {
    const drafted = Object.entries(readDraft<Record<string, unknown>>(draft));
    const isChanged = drafted.some(
      ([name, value]) => name in filled && JSON.stringify(value) !== JSON.stringify(filled[name]),
    );
    return isChanged ? 'changed' : 'unchanged';
  });

  function startOver(): void {
    dropDraft(draft);
    setState('reset');
  }

  return (
    <>
      {state === 'changed' && <KeptNotice onStartOver={startOver} />}
      <Fragment key={state}>{children}</Fragment>
    </>
  );
}
