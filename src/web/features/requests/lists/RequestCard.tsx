import { Clock, MapPin, Ruler } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { SavedVoiceNote } from '../../../shared/voice/VoicePlayer.tsx';
import { Distance } from '../../../shared/workers/Distance.tsx';
import { Fact } from '../../../ui/Text.tsx';
import { Labels } from '../Labels.tsx';
import { RequestPicture } from './RequestPicture.tsx';
import { RequestPrice } from './RequestPrice.tsx';
import { useRequestWording } from './wording.ts';

interface Props {
  request: RequestSummary;
  caption?: string;
  /** Under the price. */
  aside?: ReactNode;
  actions?: ReactNode;
}

export function RequestCard({ request, caption, aside, actions }: Props) {
  const format = useFormat();
  const wording = useRequestWording();
  const size = wording.size(request);

  return (
    <li className="relative flex flex-col gap-3 card p-3 drawn-when-near">
      {caption && <p className="-mb-1 text-xs font-bold text-muted">{caption}</p>}
      <div className="flex gap-3">
        <RequestPicture request={request} />
        <div className="min-w-0 flex-1">
          <div className="flex items-baseline justify-between gap-3">
            <Link
              dir="auto"
              to={paths.request(request.id)}
              className="covers-card line-clamp-2 font-bold wrap-anywhere"
            >
              {wording.title(request)}
            </Link>
            <RequestPrice request={request} />
          </div>
          <div className="flex items-start gap-2">
            <div className="flex min-w-0 flex-1 flex-wrap gap-x-3">
              {size && <Fact icon={Ruler}>{size}</Fact>}
              <Fact icon={MapPin}>{format.place(request)}</Fact>
              <Distance km={request.distanceKm} />
              <Fact icon={Clock}>{wording.when(request)}</Fact>
            </div>
            {aside}
          </div>
        </div>
      </div>
      {request.voiceNote && <SavedVoiceNote note={request.voiceNote} />}
      <Labels request={request} />
      {actions && <div className="relative mt-auto">{actions}</div>}
    </li>
  );
}
