import clsx from 'clsx';
import { Camera, Check, EyeOff, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { JobPortfolio, ManagedPhoto } from '../../../../contract/api/portfolios/portfolios.ts';
import { firstName } from '../../../../contract/rules/input.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { Button } from '../../../ui/Button.tsx';
import { PhotoDialog } from '../../../ui/pictures/PhotoDialog.tsx';
import { useJobWords } from '../job-words.ts';
import { useConsentTexts } from './texts.ts';

/** For the customer: a job's photos that wait for an answer, and those on show. `about` says which job it is. */
export function ConsentCard({ job, about }: { job: JobPortfolio; about?: ReactNode }) {
  const [asked, shown] = [photosThatAre('asked', job), photosThatAre('shown', job)];
  return (
    <>
      {/* Another set of photos is another question, so a sheet that is open for the old one closes. */}
      {asked.length > 0 && <Question key={idsOf(asked).join()} job={job} photos={asked} about={about} />}
      {shown.length > 0 && <Consent job={job} photos={shown} about={about} />}
    </>
  );
}

const photosThatAre = (wanted: ManagedPhoto['status'], job: JobPortfolio) =>
  job.photos.filter(({ status }) => status === wanted);

const idsOf = (photos: ManagedPhoto[]) => photos.map(({ id }) => id);

const nameOf = ({ worker }: JobPortfolio) => `\u2068${firstName(worker.name)}\u2069`;

interface Props {
  job: JobPortfolio;
  photos: ManagedPhoto[];
  about: ReactNode;
}

function Question({ job, photos, about }: Props) {
  const t = useConsentTexts();
  const jobWords = useJobWords();
  const mark = photos[0]?.job;
  const answer = (agree: boolean) =>
    api('POST /api/requests/{id}/portfolio/answer', {
      params: { id: job.id },
      body: { agree, photoIds: idsOf(photos) },
    });
  const agree = useAction(() => answer(true), { done: t('agreed') });

  return (
    <section className="flex flex-col gap-3 rounded-card border border-amber-400 bg-amber-100 p-4">
      <div>
        <h2 className="flex gap-2 text-lg text-amber-800">
          <Camera size={22} className="mt-0.5" />
          {t('asks', { name: nameOf(job) })}
        </h2>
        {about}
      </div>
      <Photos photos={photos} areWhole />
      {mark && <p className="text-sm">{t('terms', { mark: jobWords(mark) })}</p>}
      <div className="grid grid-cols-2 gap-2">
        <Button icon={Check} isBusy={agree.isPending} onClick={() => agree.mutate()} className="px-2!">
          {t('yes')}
        </Button>
        <Opens variant="outline" icon={X} label={t('no')} className="px-2!">
          {(close) => (
            <ConfirmSheet
              title={t('noAsk')}
              note={t('noNote')}
              confirm={t('noConfirm')}
              run={() => answer(false)}
              done={t('declined')}
              onClose={close}
            />
          )}
        </Opens>
      </div>
    </section>
  );
}

function Consent({ job, photos, about }: Props) {
  const t = useConsentTexts();
  return (
    <section className="flex flex-col gap-3 card p-4">
      <div>
        <h2 className="text-lg">
          {t(photos.some(({ isPublic }) => isPublic) ? 'shown' : 'hidden', { name: nameOf(job) })}
        </h2>
        {about}
      </div>
      <Photos photos={photos} />
      <Opens variant="outline" icon={EyeOff} label={t('withdraw')}>
        {(close) => (
          <ConfirmSheet
            title={t('withdrawAsk')}
            note={t('withdrawNote')}
            confirm={t('withdraw')}
            icon={EyeOff}
            isDangerous
            run={() => api('POST /api/requests/{id}/portfolio/withdraw', { params: { id: job.id } })}
            done={t('withdrawn')}
            onClose={close}
          />
        )}
      </Opens>
    </section>
  );
}

/** A thumbnail is cropped, and could hide what the customer would refuse. So a question shows each photo whole. */
function Photos({ photos, areWhole }: { photos: ManagedPhoto[]; areWhole?: boolean }) {
  const t = useConsentTexts();
  const [openId, setOpenId] = useState<number>();
  const open = photos.find(({ id }) => id === openId);
  const titleOf = (photo: ManagedPhoto) => t('photo', { number: photos.indexOf(photo) + 1 });
  return (
    <>
      <ul className={clsx('grid gap-2', areWhole ? 'grid-cols-2' : 'grid-cols-3 md:grid-cols-4')}>
        {photos.map((photo) => (
          <li key={photo.id} className={clsx(areWhole && 'max-md:only:col-span-2')}>
            <button type="button" onClick={() => setOpenId(photo.id)} className="block w-full rounded-control">
              <img
                src={areWhole ? photo.url : photo.thumbnailUrl}
                alt={titleOf(photo)}
                className={clsx(
                  'w-full rounded-control bg-sand-100',
                  areWhole ? 'aspect-4/3 object-contain' : 'aspect-square object-cover',
                )}
              />
            </button>
          </li>
        ))}
      </ul>
      {open && <PhotoDialog title={titleOf(open)} url={open.url} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
