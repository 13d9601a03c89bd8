import { Phone as PhoneIcon } from 'lucide-react';
import type { Risk } from '../../../../contract/api/dispatch/board.ts';
import { buttonStyle } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Phone } from '../../../ui/Text.tsx';
import { useRiskTexts } from './risk-texts.ts';

/** Everyone whom a clerk may need to call about a risk. The numbers show, since a desk's phone is dialled by hand. */
export function CallSheet({ risk, onClose }: { risk: Risk; onClose: () => void }) {
  const t = useRiskTexts();
  const people = [
    ['assignee', risk.assignment],
    ['worker', risk.worker],
    ['suggested', risk.suggested],
    ['customer', risk.customer],
  ] as const;
  return (
    <Dialog title={t('call')} onClose={onClose}>
      <ul className="flex flex-col gap-3">
        {people.map(
          ([role, person]) =>
            person?.phone && (
              <li key={role} className="flex items-center justify-between gap-3">
                <p className="min-w-0 wrap-anywhere">
                  <bdi className="font-bold">{person.name}</bdi>
                  <span className="block text-xs text-muted">{t(role)}</span>
                </p>
                <a href={`tel:${person.phone}`} className={buttonStyle('tint', 'flex-none')}>
                  <PhoneIcon size={20} />
                  <Phone>{person.phone}</Phone>
                </a>
              </li>
            ),
        )}
      </ul>
    </Dialog>
  );
}
