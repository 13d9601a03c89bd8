import { Ban, ClipboardList, Eye, HandCoins, IdCard, PhoneIncoming, ScrollText, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate } from 'react-router';
import type { Person } from '../../../contract/api/people/people.ts';
import { pageTitles } from '../../../contract/rules/page-names.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLang } from '../../i18n/language.ts';
import { useApi } from '../../platform/queries.ts';
import { StaffNotes } from '../../shared/console/notes/StaffNotes.tsx';
import { useMay } from '../../shared/console/permissions.ts';
import { DetailHeader } from '../../shared/console/DetailHeader.tsx';
import { PersonSecurity } from '../../shared/console/security/PersonSecurity.tsx';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { useCoverage } from '../../shared/workers/coverage.ts';
import { Badge } from '../../ui/Badge.tsx';
import { LinkRow } from '../../ui/LinkRow.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { Loaded } from '../../ui/States.tsx';
import { ContactRows, Row } from '../../ui/Text.tsx';
import { AccountMail } from './AccountMail.tsx';
import { LoginNumber } from './LoginNumber.tsx';
import { Suspension } from './Suspension.tsx';
import { usePeopleTexts } from './texts.ts';

export function PersonReview({ userId, ratings }: { userId: string; ratings: ReactNode }) {
  const t = usePeopleTexts();
  const format = useFormat();
  return (
    <Loaded query={useApi('GET /api/admin/people/{userId}', { params: { userId } })}>
      {(person) =>
        person.staffRole ? (
          <Navigate to={paths.admin.staff(userId)} replace />
        ) : (
          <>
            <DetailHeader
              back={paths.admin.people()}
              lead={<Avatar name={person.name} photo={person.profileImage} />}
              title={person.name}
              badge={
                <Badge tone={person.suspension ? 'danger' : 'info'} icon={person.suspension ? Ban : undefined}>
                  {format.list(person.suspension ? [t(person.role), t('suspended')] : [t(person.role)])}
                </Badge>
              }
            >
              {t('joined', { when: format.day(person.createdAt) })}
            </DetailHeader>
            <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
              <div className="flex flex-col gap-4">
                <Facts person={person} />
                <LoginNumber person={person} />
                <AccountMail userId={person.id} />
                <PersonSecurity userId={person.id} isStaff={person.role === 'Admin'} />
                <Suspension person={person} />
              </div>
              <div className="flex flex-col gap-4">
                <Links person={person} />
                <StaffNotes about={{ userId }} />
                {ratings}
              </div>
            </div>
          </>
        )
      }
    </Loaded>
  );
}

function Facts({ person }: { person: Person }) {
  const t = usePeopleTexts();
  const lang = useLang();
  const shared = useConsoleTexts();
  const { homeOf, within } = useCoverage();
  const { role, city, area, reach, rating, consents } = person;
  return (
    <dl className="flex flex-col gap-2 card p-4">
      <ContactRows {...person} />
      {city && area && <Row label={t('place')}>{homeOf({ reach, area, city })}</Row>}
      {role === 'Worker' && <Row label={shared('reach')}>{reach ? within(reach) : shared('byGovernorate')}</Row>}
      {rating !== null && <Row label={t('rating')}>{rating.toFixed(1)}</Row>}
      <Row label={t('reportCount')}>{person.reportCount}</Row>
      {consents.length > 0 && (
        <div className="border-t pt-2 text-sm">
          <dt className="text-muted">{t('consents')}</dt>
          <dd className="flex flex-wrap gap-x-4">
            {consents.map(({ page, version }) => (
              <Link
                key={page}
                to={withQuery(paths.textPage(page), { version })}
                className="py-1 font-bold text-petrol-700 underline"
              >
                {pageTitles[page][lang]}
              </Link>
            ))}
          </dd>
        </div>
      )}
    </dl>
  );
}

function Links({ person }: { person: Person }) {
  const t = usePeopleTexts();
  const shared = useConsoleTexts();
  const format = useFormat();
  const may = useMay();
  const { id, verification, owed } = person;
  const isApproved = verification === 'approved';
  return (
    <div className="flex flex-col gap-2">
      {may('requests') && (
        <LinkRow
          to={withQuery(paths.admin.requests, { userId: id })}
          lead={<ClipboardList size={22} />}
          title={t('requests')}
          detail={t('requestCounts', { all: person.requestCount, open: person.openRequestCount })}
        />
      )}
      {may('requests') && person.role === 'Customer' && person.loginPhone && (
        <LinkRow to={paths.admin.caller(id)} lead={<PhoneIncoming size={22} />} title={shared('caller')} />
      )}
      {may('listOrders') && person.orderCount > 0 && (
        <LinkRow
          to={withQuery(paths.admin.orders(), { q: id })}
          lead={<Truck size={22} />}
          title={t('orders')}
          detail={t('orderCount', { all: person.orderCount })}
        />
      )}
      {may('ids') && (isApproved || verification === 'pending' || verification === 'rejected') && (
        <LinkRow
          to={paths.admin.workers(id)}
          lead={<IdCard size={22} />}
          title={t('idReview')}
          detail={shared(verification)}
        />
      )}
      {isApproved && owed !== undefined && (
        <LinkRow
          to={paths.admin.statements(id)}
          lead={<HandCoins size={22} />}
          title={t('statement')}
          detail={t('owes', { amount: format.pounds(owed) })}
        />
      )}
      {isApproved && !person.suspension && (
        <LinkRow to={paths.worker(id)} lead={<Eye size={22} />} title={t('publicProfile')} />
      )}
      {may('audit') && (
        <LinkRow
          to={withQuery(paths.admin.audit, { userId: id })}
          lead={<ScrollText size={22} />}
          title={t('history')}
        />
      )}
    </div>
  );
}
