import { PencilLine, RotateCcw } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { dropDraft, readDraft } from '../../../platform/storage/drafts.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useAgainFormTexts } from './texts.ts';

interface Props {
  draft: string;
  /** What the form would hold without a draft. */
  filled: Record<string, unknown>;
  /** The form. */
  children: ReactNode;
}

/** Says so when the form opens with changes that were left in its draft, and offers to drop them. */
export function KeptChanges({ draft, filled, children }: Props) {
  const t = useAgainFormTexts();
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
  const reset = (
    <Button variant="outline" icon={RotateCcw} onClick={startOver} className="text-sm">
      {t('startOver')}
    </Button>
  );

  return (
    <>
      {state === 'changed' && (
        <Notice tone="info" icon={PencilLine} actions={reset}>
          {t('kept')}
        </Notice>
      )}
      <Fragment key={state}>{children}</Fragment>
    </>
  );
}
