import { Check, ExternalLink, Flag, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FlagOutcome } from '../../../contract/api/flags/flags.ts';
import type { Review } from '../../../contract/api/reviews/reviews.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { Opens, ReasonSheet } from '../../platform/sheets/Sheets.tsx';
import { HeldId } from '../../shared/console/HeldId.tsx';
import { PersonLink } from '../../shared/console/PersonLink.tsx';
import { DetailHeader } from '../../shared/console/DetailHeader.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Row, UserText } from '../../ui/Text.tsx';
import { useFlagTexts } from './texts.ts';

export function FlagReview({ id, showReview }: { id: string; showReview: (review: Review) => ReactNode }) {
  const t = useFlagTexts();
  const format = useFormat();
  return (
    <Loaded query={useApi('GET /api/admin/flags/{id}', { params: { id } })}>
      {(flag) => (
        <div className="flex max-w-2xl flex-col gap-4">
          <DetailHeader back={paths.admin.flags()} title={t(flag.kind)}>
            {format.moment(flag.openedAt)}
          </DetailHeader>
          <Notice tone="waiting" icon={Flag}>
            <UserText>{flag.reason}</UserText>
          </Notice>
          <div className="flex flex-col items-start gap-3 card p-4">
            {flag.rating !== null && <Stars rating={flag.rating} />}
            {flag.image && <img src={flag.image} alt={t(flag.kind)} className="max-h-96 rounded-control" />}
            {flag.kind === 'portfolioPhoto' && !flag.image && <p className="text-muted">{t('photoGone')}</p>}
            {flag.words && <UserText>{flag.words}</UserText>}
            <dl className="flex w-full flex-col gap-2 border-t pt-3">
              {(['author', 'reporter'] as const).map((side) => (
                <Row key={side} label={t(side)}>
                  <PersonLink person={flag[side]} />
                </Row>
              ))}
            </dl>
            <ButtonLink variant="tint" icon={ExternalLink} to={flag.link}>
              {t('seeInPlace')}
            </ButtonLink>
          </div>
          {flag.review && showReview(flag.review)}
          <HeldId userId={flag.author.id} />
          {flag.outcome ? (
            <Notice tone="success" title={t(flag.outcome)}>
              {flag.note && <UserText>{flag.note}</UserText>}
            </Notice>
          ) : (
            <div className="grid grid-cols-2 gap-2">
              <Ruling id={id} outcome="kept" />
              <Ruling id={id} outcome="removed" isPhoto={flag.kind === 'portfolioPhoto'} />
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}

function Ruling({ id, outcome, isPhoto }: { id: string; outcome: FlagOutcome; isPhoto?: boolean }) {
  const t = useFlagTexts();
  const isRemoval = outcome === 'removed';
  const action = t(`${outcome}Action`);
  return (
    <Opens variant={isRemoval ? 'danger' : 'outline'} icon={isRemoval ? Trash2 : Check} label={action}>
      {(close) => (
        <ReasonSheet
          title={action}
          note={t(isPhoto ? 'removedPhotoNote' : `${outcome}Note`)}
          label={t('note')}
          confirm={action}
          isDangerous={isRemoval}
          draft={`flag-${outcome}:${id}`}
          run={(note) => api('POST /api/admin/flags/{id}/decide', { params: { id }, body: { outcome, note } })}
          done={t(outcome)}
          onClose={close}
        />
      )}
    </Opens>
  );
}
