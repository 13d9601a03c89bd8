import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { barOf, type Exclusion } from '../../../contract/rules/dispatch.ts';
import { useFormat } from '../../i18n/format.ts';
import { Notice } from '../../ui/Notice.tsx';
import { useExclusionTexts } from './worker-texts.ts';

/** What speaks against the chosen worker. It is red if the server would refuse, and otherwise only a warning. */
export function Conditions({ conditions, actions }: { conditions: Exclusion[]; actions?: ReactNode }) {
  const exclusionText = useExclusionTexts();
  const format = useFormat();
  if (conditions.length === 0) return null;
  return (
    <Notice tone={barOf(conditions) ? 'danger' : 'waiting'} icon={TriangleAlert} actions={actions}>
      <span className="block first-letter:uppercase">{format.list(conditions.map((name) => exclusionText(name)))}</span>
    </Notice>
  );
}
