import { CalendarCheck, CircleCheck, MapPin, MessageSquareText, Route, SendHorizontal, Star } from 'lucide-react';
import type { Worker } from '../../../contract/api/workers/workers.ts';
import { firstName } from '../../../contract/rules/input.ts';
import { shownRating } from '../../../contract/rules/shown-rating.ts';
import { useFormat } from '../../i18n/format.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { useCoverage } from '../../shared/workers/coverage.ts';
import { useReputationTexts } from '../../shared/workers/texts.ts';
import { FaceChecked, Verified } from '../../shared/workers/WorkerLine.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { ActionBar } from '../../ui/Page.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { Fact, UserText } from '../../ui/Text.tsx';
import { Figures } from './Figures.tsx';
import { useWorkerTexts } from './texts.ts';
import { useDirectRequestPath } from './WorkerCard.tsx';

export function PublicProfile({ worker }: { worker: Worker }) {
  const t = useWorkerTexts();
  const reputation = useReputationTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  const { homeOf, rangeOf } = useCoverage();

  return (
    <div className="overflow-hidden card">
      <div className="flex flex-col gap-4 bg-petrol-700 lattice p-4 on-dark">
        <div className="flex items-center gap-4">
          <Avatar name={worker.name} photo={worker.profileImage} size="large" />
          <div className="flex min-w-0 flex-col items-start gap-1">
            <h2 className="max-w-full text-2xl">
              <bdi>{worker.name}</bdi>
            </h2>
            <p className="text-petrol-200">{format.list(worker.serviceIds.map((id) => serviceOf(id).name))}</p>
            <span className="flex rounded-full bg-petrol-100 px-2.5 py-0.5">
              <Verified />
            </span>
            {worker.isFaceChecked && <FaceChecked />}
          </div>
        </div>
        <Figures
          figures={[
            { icon: Star, label: t('rating'), value: shownRating(worker)?.toFixed(1) ?? reputation('newWorker') },
            { icon: MessageSquareText, label: t('ratings'), value: worker.ratingCount },
            { icon: CircleCheck, label: t('jobs'), value: worker.completedJobs },
            { icon: CalendarCheck, label: t('years'), value: worker.experience },
          ]}
        />
      </div>
      <div className="flex flex-col gap-2 p-4">
        {worker.bio && (
          <p>
            <UserText>{worker.bio}</UserText>
          </p>
        )}
        <Fact icon={MapPin}>{homeOf(worker)}</Fact>
        <Fact icon={Route}>{t('covers', { range: rangeOf(worker) })}</Fact>
      </div>
    </div>
  );
}

export function DirectRequestBar({ worker }: { worker: Worker }) {
  const t = useWorkerTexts();
  const path = useDirectRequestPath(worker);
  if (!path) return null;
  return (
    <ActionBar>
      <ButtonLink variant="main" to={path} onwardIcon={SendHorizontal}>
        {t('askNamed', { name: firstName(worker.name) })}
      </ButtonLink>
    </ActionBar>
  );
}
