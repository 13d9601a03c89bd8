import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useLogin } from '../../../platform/login.ts';
import { useApi } from '../../../platform/queries.ts';
import { useStaffSecurityTexts } from '../../../shared/console/security/texts.ts';
import { TotpBadge } from '../../../shared/console/security/TotpBadge.tsx';
import { Table } from '../../../shared/console/table/Table.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { Loaded, Skeleton } from '../../../ui/States.tsx';
import { RoleBadge } from './RoleBadge.tsx';
import { useStaffTexts } from './texts.ts';

export function StaffTable() {
  const t = useStaffTexts();
  const label = useConsoleTexts()('staff');
  const twoStep = useStaffSecurityTexts()('twoStep');
  const format = useFormat();
  const ownId = useLogin()?.userId;
  return (
    <Loaded query={useApi('GET /api/admin/admins', {})} skeleton={<Skeleton shape="h-11 rounded-control" />}>
      {(members) => (
        <Table
          label={label}
          rows={members}
          keyOf={({ id }) => id}
          linkOf={({ id }) => paths.admin.staff(id)}
          columns={[
            {
              label: t('name'),
              cell: ({ id, name }) => (
                <>
                  <bdi>{name}</bdi> {id === ownId && <span className="font-medium text-muted">({t('you')})</span>}
                </>
              ),
            },
            { label: t('role'), cell: (member) => <RoleBadge {...member} /> },
            { label: t('email'), cell: ({ email }) => <bdi className="wrap-anywhere">{email}</bdi>, onCard: 'line' },
            { label: twoStep, cell: ({ hasTotp }) => <TotpBadge isOn={hasTotp} />, onCard: 'labelled' },
            { label: t('added'), cell: ({ createdAt }) => format.day(createdAt), onCard: 'hidden' },
          ]}
        />
      )}
    </Loaded>
  );
}
