import { Flag, ShieldAlert } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { FlagKind } from '../../../contract/api/flags/flags.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { isBuyer, useLogin } from '../../platform/login.ts';
import { ReasonSheet } from '../../platform/sheets/Sheets.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { useFlagTexts } from './texts.ts';

export function FlagButton({ kind, subjectId }: { kind: FlagKind; subjectId: number }) {
  const t = useFlagTexts();
  const login = useLogin();
  const [isOpen, setOpen] = useState(false);
  const navigate = useNavigate();
  const raise = (reason: string) => api('POST /api/flags', { body: { kind, subjectId, reason } });
  // An admin's own report opens at once in the console, where the reported content can be removed.
  const review = useAction(() => raise(t('ownReview')), { onDone: ({ id }) => void navigate(paths.admin.flags(id)) });
  if (login?.role === 'Admin')
    return (
      <IconButton
        icon={ShieldAlert}
        label={t('review')}
        onClick={() => review.mutate()}
        className="relative text-danger"
      />
    );
  if (!isBuyer(login)) return null;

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
          run={raise}
          done={t('sent')}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
