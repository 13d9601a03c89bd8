import { CircleCheck, Sparkles } from 'lucide-react';
import { useId } from 'react';
import type { ListedWorker } from '../../../../contract/api/workers/workers.ts';
import { useDistanceText } from '../../../shared/workers/Distance.tsx';
import { Rating } from '../../../shared/workers/WorkerLine.tsx';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { Avatar } from '../../../ui/pictures/Avatar.tsx';
import { useBookingTexts } from './texts.ts';

interface Props {
  /** Those who are free at the chosen time. */
  workers: ListedWorker[] | undefined;
  hasTime: boolean;
  /** Empty for the best free worker. */
  value: string;
  onChange: (workerId: string) => void;
  error?: string;
}

/** An eight-point star, as in the logo. */
const star =
  '[clip-path:polygon(50%_0,65%_15%,85%_15%,85%_35%,100%_50%,85%_65%,85%_85%,65%_85%,50%_100%,35%_85%,15%_85%,15%_65%,0_50%,15%_35%,15%_15%,35%_15%)]';

export function WorkerChoices({ workers = [], hasTime, value, onChange, error }: Props) {
  const t = useBookingTexts();
  const distanceOf = useDistanceText();
  const group = useId();
  return (
    <ChoiceGroup
      label={t('worker')}
      isLabelHidden
      error={error}
      className="grid-cols-3 md:grid-cols-[repeat(auto-fill,minmax(6rem,1fr))]"
    >
      <Choice
        name={group}
        checked={value === ''}
        onChange={() => onChange('')}
        className="col-span-full flex-nowrap! gap-x-3! px-3! text-start!"
      >
        <span className={`grid size-10 flex-none place-items-center bg-petrol-700 text-amber-400 ${star}`}>
          <Sparkles size={18} />
        </span>
        <span className="min-w-0 flex-1 text-base">
          {t('bestWorker')} <span className="block text-xs font-medium text-muted">{t('bestWorkerHow')}</span>
        </span>
        <CircleCheck size={24} className="invisible fill-petrol-700 text-white group-has-checked:visible" />
      </Choice>
      {!hasTime && <p className="col-span-full text-sm text-muted">{t('namesToCome')}</p>}
      {workers.map((worker) => (
        <Choice
          key={worker.id}
          isTile
          name={group}
          checked={value === worker.id}
          onChange={() => onChange(worker.id)}
          className="justify-start! border-field"
        >
          <Avatar name={worker.name} photo={worker.profileImage} />
          <bdi className="line-clamp-2 px-1 wrap-anywhere">{worker.name}</bdi>
          <span className="flex flex-wrap items-center justify-center gap-x-2 text-xs font-medium text-muted">
            <Rating worker={worker} /> {distanceOf(worker.distanceKm)}
          </span>
        </Choice>
      ))}
    </ChoiceGroup>
  );
}
