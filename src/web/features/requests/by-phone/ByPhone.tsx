import { PhoneIncoming } from 'lucide-react';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { isActive, obstacleOf, useCaller } from '../../../shared/console/callers/api.ts';
import { MessageState } from '../../../shared/console/callers/MessageState.tsx';
import { useCallerTexts } from '../../../shared/console/callers/texts.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/Page.tsx';
import { PhoneAnswers } from './PhoneAnswers.tsx';
import { usePhoneTexts } from './texts.ts';

/** For a request's page in the console, while the request is open. */
export function ByPhone({ request }: { request: ServiceRequest }) {
  const { status, customerId } = request;
  const isOpen = status === 'pending' || status === 'waitingForExecution';
  return isOpen && customerId && <Answers request={request} customerId={customerId} />;
}

function Answers({ request, customerId }: { request: ServiceRequest; customerId: string }) {
  const t = usePhoneTexts();
  const shared = useCallerTexts();
  const { data: caller } = useCaller(customerId);
  if (!caller?.phone) return null;

  return (
    <Section title={t('byPhone')} className="card p-4">
      {isActive(caller) ? (
        <>
          <PhoneAnswers caller={caller} request={request} />
          <MessageState caller={caller} />
        </>
      ) : (
        <p className="text-sm text-muted">{shared(obstacleOf(caller))}</p>
      )}
      <ButtonLink variant="quiet" icon={PhoneIncoming} to={paths.admin.caller(caller.id)}>
        {t('openCaller')}
      </ButtonLink>
    </Section>
  );
}
