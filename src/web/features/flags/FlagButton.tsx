import { Flag } from 'lucide-react';
import { useState } from 'react';
import type { FlagKind } from '../../../contract/flags.ts';
import { useFlagTexts } from '../../i18n/flags.ts';
import { api } from '../../platform/api.ts';
import { isBuyer, useLogin } from '../../platform/login.ts';
import { ReasonSheet } from '../../platform/Sheets.tsx';
import { IconButton } from '../../ui/Button.tsx';

export function FlagButton({ kind, subjectId }: { kind: FlagKind; subjectId: number }) {
  const t = useFlagTexts();
  const login = useLogin();
  const [isOpen, setOpen] = useState(false);
  if (!isBuyer(login) && login?.role !== 'Admin') return null;

  const title = t(kind === 'promotion' ? 'reportPromotion' : 'reportRating');
  return (
    <>
      <IconButton
        icon={Flag}
        label={title}
        onClick={() => setOpen(true)}
        className="relative text-muted"
        iconClassName="size-4.5"
      />
      {isOpen && (
        <ReasonSheet
          title={title}
          note={t('anonymous')}
          phrases={[t('abusive'), t('untrue')]}
          confirm={t('send')}
          draft={`flag:${kind}:${subjectId}`}
          run={(reason) => api('POST /api/flags', { body: { kind, subjectId, reason } })}
          done={t('sent')}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
