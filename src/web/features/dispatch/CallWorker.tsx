import { Phone as PhoneIcon } from 'lucide-react';
import type { Candidate } from '../../../contract/api/dispatch/dispatch.ts';
import { buttonStyle } from '../../ui/Button.tsx';
import { Phone } from '../../ui/Text.tsx';
import { useDispatchTexts } from './texts.ts';

/** The number is shown too, since a clerk at a desk dials it by hand. */
export function CallWorker({ worker: { name, phone } }: { worker: Candidate }) {
  const t = useDispatchTexts();
  if (!phone) return null;
  return (
    <a href={`tel:${phone}`} className={buttonStyle('tint', 'px-3! text-sm whitespace-nowrap')}>
      <PhoneIcon size={18} />
      <span className="sr-only">{t('callName', { name })}</span>
      <Phone>{phone}</Phone>
    </a>
  );
}
