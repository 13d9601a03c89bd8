import { ScrollText, UserCog } from 'lucide-react';
import { Navigate } from 'react-router';
import type { Person } from '../../../../contract/api/people/people.ts';
import { paths, withQuery } from '../../../../contract/rules/paths.ts';
import type { StaffRole } from '../../../../contract/rules/staff.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useLogin } from '../../../platform/login.ts';
import { useApi } from '../../../platform/queries.ts';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { DetailHeader } from '../../../shared/console/DetailHeader.tsx';
import { useRoleNames } from '../../../shared/console/role-texts.ts';
import { PersonSecurity } from '../../../shared/console/security/PersonSecurity.tsx';
import { LinkRow } from '../../../ui/LinkRow.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Avatar } from '../../../ui/pictures/Avatar.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { ContactRows } from '../../../ui/Text.tsx';
import { AccountMail } from '../AccountMail.tsx';
import { Suspension } from '../Suspension.tsx';
import { usePeopleTexts } from '../texts.ts';
import { RoleBadge } from './RoleBadge.tsx';
import { RoleSheet } from './RoleSheet.tsx';
import { useStaffTexts } from './texts.ts';

export function StaffReview({ userId }: { userId: string }) {
  return (
    <Loaded query={useApi('GET /api/admin/people/{userId}', { params: { userId } })}>
      {(person) =>
        person.staffRole ? (
          <Member person={person} staffRole={person.staffRole} />
        ) : (
          <Navigate to={paths.admin.people(userId)} replace />
        )
      }
    </Loaded>
  );
}

function Member({ person, staffRole }: { person: Person; staffRole: StaffRole }) {
  const t = useStaffTexts();
  const peopleTexts = usePeopleTexts();
  const nameOf = useRoleNames();
  const format = useFormat();
  const { id: userId, name } = person;
  const isOwn = userId === useLogin()?.userId;
  return (
    <>
      <DetailHeader
        back={paths.admin.staff()}
        lead={<Avatar name={name} photo={person.profileImage} />}
        title={name}
        badge={<RoleBadge staffRole={staffRole} isRemoved={person.suspension !== null} />}
      >
        {t('addedOn', { when: format.day(person.createdAt) })}
      </DetailHeader>
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <div className="flex flex-col gap-4">
          <dl className="flex flex-col gap-2 card p-4">
            <ContactRows {...person} />
          </dl>
          <Section title={`${t('role')}: ${nameOf(staffRole)}`} className="card p-4">
            <p className="-mt-2 text-sm text-muted">{t(`opens.${staffRole}`)}</p>
            {isOwn ? (
              <Notice tone="plain">{t('own')}</Notice>
            ) : (
              <Opens variant="tint" icon={UserCog} label={t('changeRole')}>
                {(close) => <RoleSheet userId={userId} staffRole={staffRole} onClose={close} />}
              </Opens>
            )}
          </Section>
          <AccountMail userId={userId} />
          <Suspension person={person} />
        </div>
        <div className="flex flex-col gap-4">
          <PersonSecurity userId={userId} isStaff />
          <LinkRow
            to={withQuery(paths.admin.audit, { userId })}
            lead={<ScrollText size={22} />}
            title={peopleTexts('history')}
          />
        </div>
      </div>
    </>
  );
}
