import { CalendarClock, HardHat, MapPin } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { RequestSummary, ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useApi } from '../../../platform/queries.ts';
import type { ActiveCaller } from '../../../shared/console/callers/api.ts';
import { Button } from '../../../ui/Button.tsx';
import { Loaded, Skeleton } from '../../../ui/States.tsx';
import { Fact, Phone, UserText } from '../../../ui/Text.tsx';
import { RequestPrice } from '../lists/RequestPrice.tsx';
import { useRequestWording } from '../lists/wording.ts';
import { StatusBadge } from '../StatusBadge.tsx';
import { PhoneAnswers } from './PhoneAnswers.tsx';
import { usePhoneTexts } from './texts.ts';

/** What a clerk reads out about a request. No message names the worker, since a name is typed text. */
export function RequestFacts({ request }: { request: RequestSummary & Partial<Pick<ServiceRequest, 'worker'>> }) {
  const wording = useRequestWording();
  const { id, address, areaName, worker } = request;
  return (
    <div className="flex flex-col gap-1.5">
      <div className="flex items-baseline justify-between gap-2">
        <Link to={paths.admin.request(id)} className="line-clamp-2 font-bold text-petrol-700 underline">
          <UserText>{wording.title(request)}</UserText>
        </Link>
        <RequestPrice request={request} />
      </div>
      <StatusBadge request={request} />
      <Fact icon={CalendarClock}>{wording.when(request)}</Fact>
      {worker && (
        <Fact icon={HardHat}>
          <b className="me-2 text-ink">
            <bdi>{worker.name}</bdi>
          </b>
          <span className="inline-block">{worker.phone && <Phone>{worker.phone}</Phone>}</span>
        </Fact>
      )}
      <Fact icon={MapPin}>
        {address && <UserText>{address}</UserText>}
        {address && <br />}
        <bdi>{areaName}</bdi>
      </Fact>
    </div>
  );
}

interface Props {
  caller: ActiveCaller;
  summary: RequestSummary;
  startsOpen: boolean;
}

/** One of a caller's open requests. It is read in full only once it is opened. */
export function CallerRequest({ caller, summary, startsOpen }: Props) {
  const t = usePhoneTexts();
  const [isOpen, setOpen] = useState(startsOpen);
  const params = { id: String(summary.id) };
  const full = useApi('GET /api/requests/{id}', { params }, { enabled: isOpen, refetchInterval: pollInterval });
  return (
    <>
      <RequestFacts request={(isOpen && full.data) || summary} />
      {isOpen ? (
        <Loaded query={full} skeleton={<Skeleton count={1} shape="h-12 rounded-control" />}>
          {(request) => <PhoneAnswers caller={caller} request={request} />}
        </Loaded>
      ) : (
        <Button variant="tint" onClick={() => setOpen(true)}>
          {t('showAnswers')}
        </Button>
      )}
    </>
  );
}
