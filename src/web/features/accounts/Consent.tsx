import clsx from 'clsx';
import { LegalLinks } from '../../shared/site/LegalLinks.tsx';
import { useAccountTexts } from './texts.ts';

/** Shown wherever the next step may record consent, as opening an account does. */
export function Consent({ lead, className = '-mb-2 text-sm' }: { lead?: string; className?: string }) {
  const t = useAccountTexts();
  return (
    <p className={clsx('text-center text-muted', className)}>
      {lead ?? t('consent')}
      <LegalLinks isInForm />
    </p>
  );
}
