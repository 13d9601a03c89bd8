import { Link } from 'react-router';
import type { AuditEntry } from '../../../contract/api/dashboard/dashboard.ts';
import { auditAreaNames } from '../../../contract/rules/audit-actions.ts';
import { pageNames, pageTitles } from '../../../contract/rules/page-names.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLang } from '../../i18n/language.ts';
import { useSearchParam } from '../../platform/search-params.ts';
import { PersonLink } from '../../shared/console/PersonLink.tsx';
import { Filters, PeriodFilter, SelectFilter } from '../../shared/console/table/Filters.tsx';
import { useRows } from '../../shared/console/table/params.ts';
import { PagedTable } from '../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { UserText } from '../../ui/Text.tsx';
import { actionNames, useAuditTexts } from './audit-texts.ts';

/** The path of a subject's own page, by the first part of the action's name. */
const subjectPaths: Partial<Record<string, (id: string) => string>> = {
  request: paths.admin.request,
  case: paths.admin.cases,
  chatReport: paths.admin.chatReports,
  flag: paths.admin.flags,
  contact: paths.admin.messages,
  order: paths.admin.orders,
  run: paths.admin.runs,
  product: paths.admin.products,
  menu: paths.admin.menu,
};

export function AuditLog({ userId }: { userId: string }) {
  const t = useAuditTexts();
  const table = useTableTexts();
  const lang = useLang();
  const format = useFormat();
  const [given] = useSearchParam('area');
  const area = auditAreaNames.find((name) => name === given);
  return (
    <>
      <Filters>
        <SelectFilter
          name="area"
          label={t('area')}
          options={auditAreaNames.map((value) => ({ value, label: t(value) }))}
        />
        <PeriodFilter />
      </Filters>
      <PagedTable
        label={useConsoleTexts()('audit')}
        query={useRows('GET /api/admin/audit', { area, userId })}
        columns={[
          { label: t('action'), cell: ({ action }) => actionNames[action]?.[lang] ?? action },
          { label: table('subject'), cell: (entry) => <Subject {...entry} /> },
          { label: t('actor'), onCard: 'labelled', cell: ({ actor }) => <PersonLink person={actor} /> },
          { label: table('date'), sort: 'at', firstOrder: 'desc', cell: ({ at }) => format.moment(at) },
          { label: t('recorded'), onCard: 'line', cell: ({ details }) => <Details details={details} /> },
        ]}
        usualOrder={{ sort: 'at', order: 'desc' }}
        keyOf={({ id }) => id}
      />
    </>
  );
}

function Details({ details: { reason, note, ...rest } }: Pick<AuditEntry, 'details'>) {
  const t = useAuditTexts();
  const words = reason ?? note;
  const recorded = Object.entries(rest).filter(([, value]) => value !== null);
  return (
    <>
      {typeof words === 'string' && <UserText>{words}</UserText>}
      {recorded.length > 0 && (
        <details className="text-xs text-muted">
          <summary className="w-fit py-1">{t('details')}</summary>
          <pre dir="ltr" className="rounded-control bg-sand-50 p-2 font-sans wrap-anywhere whitespace-pre-wrap">
            {recorded.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join('\n')}
          </pre>
        </details>
      )}
    </>
  );
}

function Subject({ action, subject, subjectName, details }: AuditEntry) {
  const t = useAuditTexts();
  const lang = useLang();
  const page = pageNames.find((name) => name === subject);
  if (page) return pageTitles[page][lang];
  if (subjectName !== null) return <PersonLink person={{ id: subject, name: subjectName }} />;
  if (!/^\d+$/.test(subject)) return null;

  const pathOf = action === 'product.delete' ? undefined : subjectPaths[action.split('.')[0] ?? ''];
  const recordedName = (lang === 'en' && details.nameEn) || details.nameAr;
  const name = typeof recordedName === 'string' ? <bdi>{recordedName}</bdi> : t('number', { id: subject });
  return pathOf ? (
    <Link to={pathOf(subject)} className="font-bold text-petrol-700 underline">
      {name}
    </Link>
  ) : (
    name
  );
}
