import { CircleCheck, UserPlus } from 'lucide-react';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import type { Worker } from '../../../../contract/api/workers/workers.ts';
import { firstName } from '../../../../contract/rules/input.ts';
import { canMoveRequest } from '../../../../contract/rules/lifecycles/request.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { useAction } from '../../../platform/actions.ts';
import { useApi } from '../../../platform/queries.ts';
import { Button, ButtonLink } from '../../../ui/Button.tsx';
import { Fact, UserText } from '../../../ui/Text.tsx';
import { sendMove } from '../../jobs/moves.ts';
import { useOffers, useRequest } from '../api.ts';
import { requestsCall } from '../calls.ts';

const useTexts = defineTexts({
  yourProject: { ar: 'مشروعك المفتوح', en: 'Your open project' },
  invite: { ar: 'ابعت لـ {{name}} دعوة لمشروعك', en: 'Invite {{name}} to your project' },
  inviteShort: { ar: 'ابعت دعوة', en: 'Invite' },
  whatFollows: {
    ar: 'هيقدر يعرض معاينة أو يبعت مقايسة. الدعوة ما بتحجزش حاجة.',
    en: 'The worker can then offer to inspect, or send a quote. An invitation books nothing.',
  },
  sent: { ar: 'الدعوة اتبعتت', en: 'The invitation is sent' },
  invited: { ar: '{{name}} مدعو. هنبلّغك لما يرد.', en: '{{name}} is invited. We will tell you of any answer.' },
  answered: { ar: '{{name}} رد على مشروعك.', en: '{{name}} has answered your project.' },
  inspects: { ar: '{{name}} ليه معاينة في مشروعك.', en: '{{name}} has an inspection of your project.' },
  noMore: {
    ar: 'المشروع وصل لآخر عدد من المدعوّين: {{most}}.',
    en: 'The project has {{most}} invited workers, which is the most.',
  },
  open: { ar: 'افتح المشروع', en: 'Open the project' },
});

const isFor = (project: RequestSummary, { serviceIds, takesJobs }: Worker) =>
  canMoveRequest('invite', project) && takesJobs && serviceIds.includes(project.serviceId);

/** For a worker's profile: each of the customer's open projects in one of that worker's trades. */
export function InviteToProject({ worker }: { worker: Worker }) {
  const pending = useApi(...requestsCall({ status: 'pending', pageSize: limits.pageSize })).data?.items ?? [];
  return pending
    .filter((request) => isFor(request, worker))
    .map(({ id }) => <Invitation key={id} projectId={id} worker={worker} />);
}

interface Props {
  projectId: number;
  worker: Worker;
}

/** `state` says why the worker cannot be invited. Undefined until the project is read. */
function useInvitation({ projectId, worker }: Props) {
  const t = useTexts();
  const { data: project } = useRequest(projectId);
  const { data: offers } = useOffers(projectId);
  const invite = useAction(() => sendMove(projectId, 'invitations', { workerId: worker.id }), { done: t('sent') });
  if (!project || !offers) return undefined;

  const words = { name: firstName(worker.name), most: limits.projectInvitations };
  const states = [
    ['answered', offers.some((offer) => offer.worker.id === worker.id && offer.status === 'pending')],
    ['inspects', project.inspections.some(({ workerId }) => workerId === worker.id)],
    ['invited', project.invitedWorkerIds.includes(worker.id)],
    ['noMore', project.invitedWorkerIds.length >= limits.projectInvitations],
  ] as const;
  return { project, words, invite, state: states.find(([, holds]) => holds)?.[0] };
}

/** For a worker's card, in a directory that was opened from the project. */
export function InviteButton(props: Props) {
  const t = useTexts();
  const invitation = useInvitation(props);
  if (!invitation || !isFor(invitation.project, props.worker)) return null;
  const { words, invite, state } = invitation;
  if (state) return <Fact icon={state === 'noMore' ? UserPlus : CircleCheck}>{t(state, words)}</Fact>;
  return (
    <Button
      icon={UserPlus}
      aria-label={t('invite', words)}
      isBusy={invite.isPending}
      onClick={() => invite.mutate()}
      className="px-2!"
    >
      {t('inviteShort')}
    </Button>
  );
}

function Invitation(props: Props) {
  const t = useTexts();
  const invitation = useInvitation(props);
  if (!invitation) return null;
  const { project, words, invite, state } = invitation;

  return (
    <section
      aria-label={`${t('yourProject')} ${project.id}`}
      className="flex flex-col gap-2 rounded-card bg-amber-100 p-3"
    >
      <p className="text-sm text-amber-800">
        {t('yourProject')}
        <UserText className="line-clamp-1 w-fit text-base font-bold text-ink">
          {project.description || project.serviceName}
        </UserText>
      </p>
      {state ? (
        <>
          <Fact icon={state === 'noMore' ? UserPlus : CircleCheck}>{t(state, words)}</Fact>
          <ButtonLink variant="outline" to={paths.request(project.id)}>
            {t('open')}
          </ButtonLink>
        </>
      ) : (
        <>
          <Button icon={UserPlus} isBusy={invite.isPending} onClick={() => invite.mutate()}>
            {t('invite', words)}
          </Button>
          <p className="text-xs text-amber-800">{t('whatFollows')}</p>
        </>
      )}
    </section>
  );
}
