import type { Obstacles as Kinds } from '../../contract/privacy.ts';
import { usePrivacyTexts } from '../i18n/privacy.ts';
import { Notice } from './Notice.tsx';

/** What must end before an account can be deleted. */
export function Obstacles({ obstacles }: { obstacles: Kinds }) {
  const t = usePrivacyTexts();
  return (
    <Notice tone="waiting" title={t('notYet')}>
      <ul className="list-inside list-disc">
        {obstacles.map((obstacle) => (
          <li key={obstacle}>{t(obstacle)}</li>
        ))}
      </ul>
    </Notice>
  );
}
