import type { ReactNode } from 'react';
import type { Candidate } from '../../../contract/api/dispatch/dispatch.ts';
import type { MatchState } from '../../../contract/rules/dispatch.ts';
import { useFormat } from '../../i18n/format.ts';
import { useDistanceText } from '../../shared/workers/Distance.tsx';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { useDispatchTexts } from './texts.ts';
import { useExclusionTexts, useStateTexts } from './worker-texts.ts';

const tones: Record<MatchState, Tone> = {
  booked: 'success',
  assigned: 'waiting',
  replaced: 'plain',
  offered: 'success',
  declined: 'danger',
  opened: 'info',
  told: 'info',
  matched: 'info',
  excluded: 'plain',
};

/** A worker, how far that worker has come with the request, and what speaks against it. */
export function CandidateLine({ worker, name }: { worker: Candidate; name?: ReactNode }) {
  const t = useDispatchTexts();
  const stateText = useStateTexts();
  const exclusionText = useExclusionTexts();
  const format = useFormat();
  const { state, city, offerPrice, conditions } = worker;
  const facts = [
    useDistanceText()(worker.distanceKm) ?? (city ? format.city(city) : undefined),
    offerPrice === null ? undefined : t('offerOf', { price: format.pounds(offerPrice) }),
    ...(state === 'booked' ? [] : conditions.map((condition) => exclusionText(condition))),
  ];

  return (
    <span className="flex min-w-0 flex-1 items-center gap-3 text-start">
      <Avatar name={worker.name} photo={worker.profileImage} size="small" />
      <span className="min-w-0">
        <span className="flex flex-wrap items-center gap-x-2 text-base font-bold">
          {name ?? <bdi>{worker.name}</bdi>}
          <Badge tone={tones[state]}>{stateText(state)}</Badge>
        </span>
        <span className="block text-sm font-medium text-muted first-letter:uppercase">
          {format.list(facts.flatMap((fact) => fact ?? []))}
        </span>
      </span>
    </span>
  );
}
