import { SendHorizontal, ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import type { JobPortfolio } from '../../../../contract/api/portfolios/portfolios.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { askingObstacles } from '../../../../contract/rules/portfolio-texts.ts';
import { useLang } from '../../../i18n/language.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { remember, useApi } from '../../../platform/queries.ts';
import { dropDraft, readDraft, saveDraft } from '../../../platform/storage/drafts.ts';
import { Button, ButtonLink } from '../../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { ActionBar, Section } from '../../../ui/Page.tsx';
import { jobPortfolioCall, ownPortfolioCall } from '../calls.ts';
import { countUsed } from '../PortfolioLinks.tsx';
import { AddPhotos } from './AddPhotos.tsx';
import { OwnPhotos } from './OwnPhotos.tsx';
import { useOwnPortfolioTexts } from './texts.ts';
import { useUploads } from './uploads.ts';

/** The ticks last through a reload, which opening the camera can cause. */
function usePicked({ id, workPhotos }: JobPortfolio) {
  const draft = `portfolio-job:${id}`;
  const [ticked, setTicked] = useState(() => readDraft<{ ids: number[] }>(draft).ids ?? []);
  const picked = ticked.filter((photoId) => workPhotos.some((photo) => photo.id === photoId));
  function setPicked(ids: number[]): void {
    setTicked(ids);
    if (ids.length > 0) saveDraft(draft, { ids });
    else dropDraft(draft);
  }
  return [picked, setPicked] as const;
}

/** The worker picks from a completed job's photos, adds others, and asks the customer. */
export function AskForm({ job }: { job: JobPortfolio }) {
  const t = useOwnPortfolioTexts();
  const lang = useLang();
  const { id, photos, workPhotos, obstacle } = job;
  const uploads = useUploads(id);
  const [picked, setPicked] = usePicked(job);
  const isFull = countUsed(useApi(...ownPortfolioCall).data ?? []) >= limits.portfolioPhotos;
  const total = picked.length + photos.filter(({ status }) => status === 'draft').length;
  const isWaiting = obstacle !== 'customerGone' && photos.some(({ status }) => status === 'asked');
  const hasUnsent = uploads.isBusy || uploads.waiting.length > 0;

  const ask = useAction(
    () => api('POST /api/requests/{id}/portfolio/ask', { params: { id }, body: { workPhotoIds: picked } }),
    {
      done: t('askedToast'),
      onDone(reply) {
        remember(...jobPortfolioCall(String(id)), reply);
        setPicked([]);
        scrollTo(0, 0);
      },
    },
  );
  const ownPhotos = photos.length > 0 && (
    <Section title={t('ofThisJob')}>
      <OwnPhotos photos={photos} />
    </Section>
  );
  const back = (
    <ButtonLink variant="tint" to={paths.portfolio()}>
      {t('toPortfolio')}
    </ButtonLink>
  );
  const waiting = isWaiting && (
    <Notice tone="waiting" title={t('waiting')}>
      {t('waitingNote')}
    </Notice>
  );

  if (obstacle) {
    return (
      <>
        {waiting}
        <Notice tone="info">{askingObstacles[obstacle][lang]}</Notice>
        {ownPhotos}
        {back}
      </>
    );
  }
  return (
    <>
      {waiting || (
        <Notice tone="info" icon={ShieldCheck}>
          {t('howItWorks')}
        </Notice>
      )}
      {workPhotos.length > 0 && (
        <ChoiceGroup label={t('pick')} className="grid-cols-3 md:grid-cols-4">
          {workPhotos.map((photo, index) => (
            <Choice
              key={photo.id}
              type="checkbox"
              isTile
              checked={picked.includes(photo.id)}
              onChange={({ target }) =>
                setPicked(target.checked ? [...picked, photo.id] : picked.filter((other) => other !== photo.id))
              }
              className="p-1!"
            >
              <img
                src={photo.thumbnailUrl}
                alt={t('workPhoto', { number: index + 1 })}
                className="aspect-square w-full rounded-control bg-sand-100 object-cover"
              />
            </Choice>
          ))}
        </ChoiceGroup>
      )}
      <Section title={t('addForJob')} className="card p-4">
        <AddPhotos uploads={uploads} isFull={isFull} />
      </Section>
      {ownPhotos}
      {total === 0 && photos.length > 0 && !hasUnsent ? (
        back
      ) : (
        <ActionBar note={hasUnsent ? t('sendFirst') : total > 0 ? t('chosen', { total }) : t('chooseFirst')}>
          <Button
            variant="main"
            onwardIcon={SendHorizontal}
            disabled={total === 0 || hasUnsent}
            isBusy={ask.isPending}
            onClick={() => ask.mutate()}
          >
            {t('ask')}
          </Button>
        </ActionBar>
      )}
    </>
  );
}
