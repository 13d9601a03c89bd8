import { IdCard, Pencil, Phone as PhoneIcon, Send, Trash2, UserPlus } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { Enrolment } from '../../../contract/api/enrolment/enrolment.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { pollInterval } from '../../platform/connection.ts';
import { useApi } from '../../platform/queries.ts';
import { ConfirmSheet, Opens } from '../../platform/sheets/Sheets.tsx';
import { pollWhileQueued } from '../../shared/console/DeliveryNotice.tsx';
import { DetailHeader } from '../../shared/console/DetailHeader.tsx';
import { useTableTexts } from '../../shared/console/table/texts.ts';
import { useHasPhones } from '../../shared/site/site.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { Button, ButtonLink, buttonStyle } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Phone, Row } from '../../ui/Text.tsx';
import { IdBadge, StateBadge, stateLooks } from './badges.tsx';
import { CorrectId, CorrectNumber } from './Corrections.tsx';
import { useEnrolmentTexts } from './texts.ts';

type Props = { enrolment: Enrolment };

export function OneEnrolment({ userId }: { userId: string }) {
  const enrolment = useApi(
    'GET /api/admin/enrolments/{userId}',
    { params: { userId } },
    { refetchInterval: ({ state }) => pollWhileQueued(state.data?.invitation) || pollInterval() },
  );
  return <Loaded query={enrolment}>{(data) => <Details enrolment={data} />}</Loaded>;
}

function Details({ enrolment }: Props) {
  const t = useEnrolmentTexts();
  const format = useFormat();
  const hasPhones = useHasPhones();
  const { userId, name, phone, state, idStatus, invitation, enrolledBy, createdAt, claimedAt } = enrolment;

  return (
    <div className="flex max-w-2xl flex-col gap-4">
      <DetailHeader back={paths.admin.enrolments()} title={name} badge={<StateBadge state={state} />}>
        {t('enrolledWhen', { name: enrolledBy.name, when: format.moment(createdAt) })}
      </DetailHeader>
      <Notice {...stateLooks[state]}>{t(`${state}Note`, { when: claimedAt ? format.moment(claimedAt) : '' })}</Notice>
      {state === 'waiting' && invitation?.state === 'failed' && <Notice tone="danger">{t('failedNote')}</Notice>}
      {!claimedAt && idStatus === 'rejected' && <Notice tone="danger">{t('rejectedNote')}</Notice>}
      <Facts enrolment={enrolment} />
      {hasPhones && (
        <ButtonLink icon={UserPlus} to={paths.admin.enrolments('new')}>
          {t('enrolAnother')}
        </ButtonLink>
      )}
      <div className="grid grid-cols-2 gap-2 text-sm *:px-2!">
        <a href={`tel:${phone}`} className={buttonStyle('tint')}>
          <PhoneIcon size={20} /> {t('call')}
        </a>
        <ButtonLink variant="tint" icon={IdCard} to={paths.admin.workers(userId)}>
          {t('openId')}
        </ButtonLink>
      </div>
      {!claimedAt && <Changes enrolment={enrolment} hasPhones={hasPhones} />}
    </div>
  );
}

function Facts({ enrolment }: Props) {
  const t = useEnrolmentTexts();
  const table = useTableTexts();
  const format = useFormat();
  const { name, phone, profileImage, serviceId, areaName, idStatus, invitation, expiresAt, claimedAt } = enrolment;
  return (
    <div className="flex gap-4 card p-4 max-md:flex-col max-md:items-center">
      <Avatar name={name} photo={profileImage} size="large" />
      <dl className="flex w-full flex-col gap-2">
        <Row label={table('phone')}>
          <Phone>{phone}</Phone>
        </Row>
        <Row label={table('trade')}>{useServiceOf()(serviceId).name}</Row>
        <Row label={table('district')}>{areaName}</Row>
        <Row label={t('id')}>
          <IdBadge idStatus={idStatus} />
        </Row>
        {!claimedAt && invitation && <Row label={t('invitation')}>{t(invitation.state)}</Row>}
        {!claimedAt && <Row label={t('erasedOn')}>{format.fullDate(expiresAt)}</Row>}
      </dl>
    </div>
  );
}

/** What a verifier may do until the claim. */
function Changes({ enrolment, hasPhones }: Props & { hasPhones: boolean }) {
  const t = useEnrolmentTexts();
  const navigate = useNavigate();
  const { userId, name, state, idStatus, invitationsLeft: left } = enrolment;
  const params = { userId };
  const invite = useAction(() => api('POST /api/admin/enrolments/{userId}/invitation', { params }), {
    done: t('invited'),
  });

  async function drop(): Promise<void> {
    await api('DELETE /api/admin/enrolments/{userId}', { params });
    await navigate(paths.admin.enrolments(), { replace: true });
  }

  return (
    <div className="flex flex-wrap gap-2 text-sm *:[button]:grow *:[button]:basis-2/5 *:[button]:px-2!">
      {hasPhones && state !== 'idTaken' && (
        <Opens variant="outline" icon={Pencil} label={t('correctNumber')}>
          {(close) => <CorrectNumber enrolment={enrolment} onClose={close} />}
        </Opens>
      )}
      {idStatus !== 'approved' && (
        <Opens variant="outline" icon={Pencil} label={t('correctId')}>
          {(close) => <CorrectId enrolment={enrolment} onClose={close} />}
        </Opens>
      )}
      {hasPhones && left > 0 && (state === 'waiting' || state === 'locked') && (
        <Button variant="outline" icon={Send} isBusy={invite.isPending} onClick={() => invite.mutate()}>
          {t('inviteAgain', { left })}
        </Button>
      )}
      <Opens variant="quietDanger" icon={Trash2} label={t('drop')}>
        {(close) => (
          <ConfirmSheet
            title={t('drop')}
            note={t('dropNote', { name })}
            confirm={t('drop')}
            isDangerous
            run={drop}
            done={t('dropped')}
            onClose={close}
          />
        )}
      </Opens>
    </div>
  );
}
