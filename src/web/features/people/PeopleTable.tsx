import { Ban } from 'lucide-react';
import type { PersonSummary } from '../../../contract/api/people/people.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { useChosenParam } from '../../platform/search-params.ts';
import { Pictured, When, Words } from '../../shared/console/table/cells.tsx';
import { DistrictFilter, Filters, PeriodFilter, TradeFilter } from '../../shared/console/table/Filters.tsx';
import { useRows } from '../../shared/console/table/params.ts';
import { type Column, PagedTable } from '../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Filter } from '../../ui/forms/Choice.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { Phone } from '../../ui/Text.tsx';
import { usePeopleTexts } from './texts.ts';

const groups = ['all', 'Customer', 'Worker', 'suspended', 'claimed'] as const;

export function PeopleTable() {
  const t = usePeopleTexts();
  const [group, setGroup] = useChosenParam('show', groups);
  const options = groups.map((value) => ({ value, label: t(`${value}Group`) }));
  return (
    <>
      <Filters
        search={t('search')}
        states={
          <Filter
            label={t('show')}
            options={options}
            value={group}
            onChange={setGroup}
            className="grid-cols-3 @2xl:grid-cols-5"
          />
        }
      >
        <TradeFilter />
        <DistrictFilter />
        <PeriodFilter date={t('joinedOn')} />
      </Filters>
      <PagedTable
        label={useConsoleTexts()('people')}
        query={useRows('GET /api/admin/people', { show: group === 'all' ? undefined : group })}
        columns={useColumns()}
        usualOrder={{ sort: 'createdAt', order: 'desc' }}
        keyOf={({ id }) => id}
        linkOf={({ id }) => paths.admin.people(id)}
      />
    </>
  );
}

function useColumns(): Column<PersonSummary>[] {
  const t = usePeopleTexts();
  const table = useTableTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  return [
    {
      label: table('name'),
      sort: 'name',
      cell: ({ name, profileImage }) => (
        <Pictured picture={<Avatar name={name} photo={profileImage} size="tiny" />}>
          <bdi>{name}</bdi>
        </Pictured>
      ),
    },
    {
      label: t('show'),
      cell: ({ role, suspension }) =>
        suspension ? (
          <Badge tone="danger" icon={Ban}>
            {format.list([t(role), t('suspended')])}
          </Badge>
        ) : (
          t(role)
        ),
    },
    {
      label: table('phone'),
      cell({ loginPhone, phone }) {
        const number = loginPhone ?? phone;
        return (
          number && (
            <span className="whitespace-nowrap">
              <Phone>{number}</Phone>
            </span>
          )
        );
      },
    },
    { label: table('trade'), cell: ({ serviceIds }) => format.list(serviceIds.map((id) => serviceOf(id).name)) },
    { label: table('district'), cell: ({ areaName }) => areaName && <bdi>{areaName}</bdi> },
    { label: t('email'), onCard: 'hidden', cell: ({ email }) => email && <Words>{email}</Words> },
    {
      label: t('rating'),
      sort: 'rating',
      firstOrder: 'desc',
      isNumber: true,
      onCard: 'labelled',
      cell: ({ rating }) => rating?.toFixed(1),
    },
    {
      label: t('joinedOn'),
      sort: 'createdAt',
      firstOrder: 'desc',
      onCard: 'hidden',
      cell: ({ createdAt }) => <When at={createdAt} />,
    },
  ];
}
