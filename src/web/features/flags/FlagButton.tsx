import { Flag, ShieldAlert } from 'lucide-react';
import { useState } from 'react';
import type { FlagKind } from '../../../contract/api/flags/flags.ts';
import { api } from '../../platform/api.ts';
import { isBuyer, useLogin } from '../../platform/login.ts';
import { ReasonSheet } from '../../platform/sheets/Sheets.tsx';
import { useMay } from '../../shared/console/permissions.ts';
import { IconButton } from '../../ui/Button.tsx';
import { useFlagTexts } from './texts.ts';

const titles = {
  rating: 'reportRating',
  productRating: 'reportRating',
  ratingPhoto: 'ratingPhotoReport',
  ratingAnswer: 'ratingAnswerReport',
  promotion: 'reportPromotion',
  portfolioPhoto: 'reportPhoto',
} as const;

export function FlagButton({ kind, subjectId }: { kind: FlagKind; subjectId: number }) {
  const t = useFlagTexts();
  const login = useLogin();
  const may = useMay();
  const [isOpen, setOpen] = useState(false);
  const raise = (reason: string) => api('POST /api/flags', { body: { kind, subjectId, reason } });
  const close = () => setOpen(false);
  // One rating can have several of these buttons, so each says what it is for.
  const isRatingPart = kind === 'ratingPhoto' || kind === 'ratingAnswer';
  const removal = t(isRatingPart ? `${kind}Remove` : 'removedAction');
  const isPhoto = kind === 'portfolioPhoto';

  // Nothing is stored until the admin confirms. The removal is then kept as a report that is already decided.
  async function remove(note: string): Promise<void> {
    const { id } = await raise(t('ownReview'));
    await api('POST /api/admin/flags/{id}/decide', { params: { id }, body: { outcome: 'removed', note } });
  }
  if (may('people')) {
    return (
      <>
        <IconButton icon={ShieldAlert} label={removal} onClick={() => setOpen(true)} className="relative text-danger" />
        {isOpen && (
          <ReasonSheet
            title={removal}
            note={t(isPhoto ? 'removedPhotoNote' : 'removedNote')}
            label={t('note')}
            confirm={removal}
            isDangerous
            draft={`remove-${kind}:${subjectId}`}
            run={remove}
            done={t('removed')}
            onClose={close}
          />
        )}
      </>
    );
  }
  if (!isBuyer(login)) return null;

  const title = t(titles[kind]);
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
          phrases={isPhoto ? [t('notOwnWork'), t('myHome'), t('unsuitable'), t('advert')] : [t('abusive'), t('untrue')]}
          confirm={t('send')}
          draft={`flag:${kind}:${subjectId}`}
          run={raise}
          done={t('sent')}
          onClose={close}
        />
      )}
    </>
  );
}
