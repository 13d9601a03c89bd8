import clsx from 'clsx';
import { Banknote, Check, Clock, Hourglass, type LucideIcon, TriangleAlert, Wrench, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Stage } from '../../../../contract/api/projects/stages.ts';
import { cairoDay } from '../../../../contract/rules/cairo-time.ts';
import { useNow } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { SavedVoiceNote } from '../../../shared/voice/VoicePlayer.tsx';
import { Badge, type Tone } from '../../../ui/Badge.tsx';
import { Money, UserText } from '../../../ui/Text.tsx';
import { type StageLook, statesOf } from './stage-states.ts';
import { useStageTexts } from './texts.ts';

const done = 'bg-petrol-700 text-white';
const live = 'bg-amber-400 ring-3 ring-amber-100';
const idle = 'border-2 border-field bg-white text-muted';

const looks: Record<StageLook, { tone: Tone; icon: LucideIcon; mark?: LucideIcon; circle: string }> = {
  isPaid: { tone: 'success', icon: Check, mark: Check, circle: done },
  isDue: { tone: 'waiting', icon: Banknote, mark: Check, circle: done },
  delivered: { tone: 'info', icon: Hourglass, mark: Hourglass, circle: live },
  lacking: { tone: 'danger', icon: TriangleAlert, mark: Wrench, circle: live },
  current: { tone: 'waiting', icon: Wrench, mark: Wrench, circle: live },
  pending: { tone: 'plain', icon: Clock, circle: idle },
  dropped: { tone: 'plain', icon: X, mark: X, circle: idle },
};

interface Props {
  stages: Stage[];
  paid: number;
  isUnderWay: boolean;
  /** What goes under a stage, such as its button. */
  under?: (stage: Stage) => ReactNode;
}

/** A project's stages along a line, each with its dates, its amount and where it stands. */
export function StageList({ stages, under, ...progress }: Props) {
  const t = useStageTexts();
  const states = statesOf(stages, { ...progress, today: cairoDay(useNow()) });
  return (
    <ol aria-label={t('stages')} className="card px-4 py-2">
      {stages.map((stage, index) => (
        <StageRow key={stage.id} stage={stage} state={states[index] as StageLook}>
          {under?.(stage)}
        </StageRow>
      ))}
    </ol>
  );
}

function StageRow({ stage, state, children }: { stage: Stage; state: StageLook; children: ReactNode }) {
  const t = useStageTexts();
  const format = useFormat();
  const { title, amount, from, to, missing, status } = stage;
  const { tone, icon, mark: Mark, circle } = looks[state];

  return (
    <li className="group flex gap-3">
      <div className="flex flex-none flex-col items-center pt-2">
        <span className={clsx('z-1 grid size-8 place-items-center rounded-full', circle)}>
          {Mark && <Mark size={16} />}
        </span>
        <span
          className={clsx(
            '-mb-2 w-0.5 flex-1 group-last:hidden',
            status === 'accepted' ? 'bg-petrol-700' : 'bg-sand-200',
          )}
        />
      </div>
      <div className="flex min-w-0 flex-1 flex-col gap-1 py-2">
        <div className="flex items-baseline justify-between gap-2">
          <UserText className="font-bold">{title}</UserText>
          <span className={clsx(status === 'dropped' && 'text-muted line-through')}>
            <Money amount={amount} className="text-base" />
          </span>
        </div>
        <div className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1">
          <span className="text-xs text-muted">
            {from === to ? format.date(from) : t('fromTo', { from: format.shortDate(from), to: format.shortDate(to) })}
          </span>
          <Badge tone={tone} icon={icon}>
            {t(state)}
          </Badge>
        </div>
        {missing && (
          <div className="flex flex-col gap-1 rounded-control bg-danger-100 p-2.5 text-sm">
            <b className="text-danger">{t('customerSaid')}</b>
            {missing.reason && <UserText>{missing.reason}</UserText>}
            {missing.voiceNote && <SavedVoiceNote note={missing.voiceNote} />}
          </div>
        )}
        {children}
      </div>
    </li>
  );
}
