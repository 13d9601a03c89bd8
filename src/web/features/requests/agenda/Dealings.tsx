import clsx from 'clsx';
import { ChevronDown, ChevronRight, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { Dealing } from '../../../../contract/api/requests/agenda.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useApi } from '../../../platform/queries.ts';
import { Button } from '../../../ui/Button.tsx';
import { RequestPicture } from '../lists/RequestPicture.tsx';
import { useRequestWording } from '../lists/wording.ts';
import { DealingAction } from './DealingAction.tsx';
import { useDealingTexts } from './dealing-texts.ts';

/** What is live between the user and the other person in a chat. The first shows, and the rest unfold. */
export function Dealings({ userId }: { userId: string }) {
  const t = useDealingTexts();
  const { data = [] } = useApi('GET /api/agenda/dealings', { query: { userId } }, { refetchInterval: pollInterval });
  const [showsAll, setShowsAll] = useState(false);
  if (data.length === 0) return null;

  return (
    // Over a keyboard there is room only for the messages. A hidden section would hide its open sheet too.
    <section
      aria-label={t('between')}
      className="flex max-h-[45dvh] flex-none flex-col border-b bg-amber-100 [@media(height<30rem)]:not-has-[dialog]:hidden"
    >
      <ul className="overflow-y-auto">
        {data.map((dealing, index) => (
          <Row key={dealing.request.id} dealing={dealing} isFolded={index > 0 && !showsAll} />
        ))}
      </ul>
      {data.length > 1 && (
        <Button
          variant="quiet"
          icon={showsAll ? ChevronUp : ChevronDown}
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
          className="flex-none rounded-none! border-t text-sm -outline-offset-2!"
        >
          {showsAll ? t('showFirst') : t('showOthers', { count: data.length - 1 })}
        </Button>
      )}
    </section>
  );
}

function Row({ dealing, isFolded }: { dealing: Dealing; isFolded: boolean }) {
  const t = useDealingTexts();
  const format = useFormat();
  const wording = useRequestWording();
  const { request, offer } = dealing;
  const price = format.pounds(offer?.price ?? request.price);
  const state = t(stateOf(dealing), { price });

  return (
    // News may fold a row away while its sheet is open, and must not close that.
    <li
      className={clsx(
        'flex flex-wrap items-center gap-x-4 gap-y-1 px-3 py-2 not-first:border-t',
        isFolded && 'not-has-[dialog]:hidden',
      )}
    >
      <Link to={paths.request(request.id)} className="flex min-h-12 min-w-0 flex-[100_1_16rem] items-center gap-2">
        <RequestPicture request={request} className="size-11" />
        <span className="min-w-0 flex-1 text-sm">
          <bdi className="line-clamp-1 w-fit font-bold wrap-anywhere">{wording.title(request)}</bdi>
          <span className="block text-amber-800">
            <b>{state}</b>
            {format.list([
              '',
              offer || !request.isProject ? format.appointment((offer ?? request).startsAt) : wording.when(request),
            ])}
          </span>
        </span>
        <ChevronRight size={18} className="mirrored" />
      </Link>
      <div className="grid flex-auto empty:hidden">
        <DealingAction {...dealing} />
      </div>
    </li>
  );
}

function stateOf({ request: { progress, priceConfirmed, relation, ownOffer, isProject, staging }, offer }: Dealing) {
  if (staging && progress === 'arrived') return 'underWay';
  if (progress !== null) return priceConfirmed ? progress : 'priceAsked';
  if (offer?.needsNewTime) return 'needsNewTime';
  if (offer && isProject) return offer.isInspection ? 'toInspect' : 'quoted';
  if (offer) return relation === 'owner' ? 'offered' : 'youOffered';
  return ownOffer?.status === 'setAside' ? 'changed' : isProject ? 'project' : 'asked';
}
