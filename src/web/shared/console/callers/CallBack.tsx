import { PhoneOutgoing } from 'lucide-react';
import type { ReactNode } from 'react';
import { Checkbox } from '../../../ui/forms/Choice.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Phone } from '../../../ui/Text.tsx';
import { useCallerTexts } from './texts.ts';

interface Props {
  phone: string;
  /** Why the number must be rung. */
  title: string;
  isTicked: boolean;
  onChange: (isTicked: boolean) => void;
  /** What the clerk vouches for. */
  children: ReactNode;
}

/** The clerk's word that the account's own number was rung. */
export function CallBack({ phone, title, isTicked, onChange, children }: Props) {
  const t = useCallerTexts();
  return (
    <Notice tone="waiting" icon={PhoneOutgoing} title={title}>
      <p>{t('ringBack')}</p>
      <a
        href={`tel:${phone}`}
        className="inline-flex min-h-12 items-center text-xl font-extrabold text-petrol-700 underline"
      >
        <Phone>{phone}</Phone>
      </a>
      <Checkbox checked={isTicked} onChange={({ target }) => onChange(target.checked)}>
        <b>{children}</b>
      </Checkbox>
    </Notice>
  );
}
