import { Link } from 'react-router';
import type { AuditEntry } from '../../../contract/api/dashboard/dashboard.ts';
import { auditAreaNames } from '../../../contract/rules/audit-actions.ts';
import { pageNames, pageTitles } from '../../../contract/rules/page-names.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLang } from '../../i18n/language.ts';
import { usePaged } from '../../platform/queries.ts';
import { useSearchParam } from '../../platform/search-params.ts';
import { PersonLink } from '../../shared/console/PersonLink.tsx';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { SelectField } from '../../ui/forms/Field.tsx';
import { Empty, PagedList } from '../../ui/States.tsx';
import { UserText } from '../../ui/Text.tsx';
import { actionNames, useAuditTexts } from './audit-texts.ts';

/** The path of a subject's own page, by the first part of the action's name. */
const subjectPaths: Partial<Record<string, (id: string) => string>> = {
  request: paths.request,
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
  const shared = useConsoleTexts();
  const [given, setArea] = useSearchParam('area');
  const area = auditAreaNames.find((name) => name === given);
  return (
    <>
      <SelectField label={t('area')} isLabelHidden value={area ?? ''} onChange={({ target }) => setArea(target.value)}>
        <option value="">{t('all')}</option>
        {auditAreaNames.map((name) => (
          <option key={name} value={name}>
            {t(name)}
          </option>
        ))}
      </SelectField>
      <PagedList
        query={usePaged('GET /api/admin/audit', { query: { area, userId } })}
        shape="my-3 h-14 rounded-control"
        className="divide-y card px-4"
        empty={<Empty title={shared('queueEmpty')} />}
      >
        {(entry) => <Entry key={entry.id} {...entry} />}
      </PagedList>
    </>
  );
}

function Entry(entry: AuditEntry) {
  const t = useAuditTexts();
  const lang = useLang();
  const format = useFormat();
  const { action, actor, details, at } = entry;
  const { reason, note, ...rest } = details;
  const words = reason ?? note;
  const recorded = Object.entries(rest).filter(([, value]) => value !== null);

  return (
    <li className="flex flex-col gap-1 py-3">
      <p>
        <span className="font-bold">{actionNames[action]?.[lang] ?? action}</span> <Subject {...entry} />
      </p>
      <p className="flex flex-wrap justify-between gap-x-3 text-sm text-muted">
        <PersonLink person={actor} /> {format.moment(at)}
      </p>
      {typeof words === 'string' && <UserText className="self-start text-sm">{words}</UserText>}
      {recorded.length > 0 && (
        <details className="text-xs text-muted">
          <summary className="w-fit py-1">{t('details')}</summary>
          <pre dir="ltr" className="rounded-control bg-sand-50 p-2 font-sans wrap-anywhere whitespace-pre-wrap">
            {recorded.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join('\n')}
          </pre>
        </details>
      )}
    </li>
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
