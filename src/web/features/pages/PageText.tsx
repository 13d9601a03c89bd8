import type { PageName } from '../../../contract/rules/page-names.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLang } from '../../i18n/language.ts';
import { useApi } from '../../platform/queries.ts';
import { useSearchParam } from '../../platform/search-params.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Loaded, Skeleton } from '../../ui/States.tsx';
import { Prose } from './Prose.tsx';
import { usePageTexts } from './texts.ts';

/** `?version=` shows an earlier version of the text, such as the one that a user agreed to. */
export function PageText({ name }: { name: PageName }) {
  const t = usePageTexts();
  const format = useFormat();
  const dir = useLang() === 'ar' ? 'rtl' : 'ltr';
  const [version] = useSearchParam('version');
  const toCurrent = (
    <ButtonLink variant="outline" to={paths.textPage(name)}>
      {t('current')}
    </ButtonLink>
  );
  return (
    <>
      {version && <Notice tone="waiting" title={t('chosenVersion')} actions={toCurrent} />}
      <Loaded
        query={useApi('GET /api/pages/{name}', { params: { name }, query: { version } })}
        skeleton={<Skeleton count={1} shape="h-dvh rounded-card" />}
      >
        {({ text, savedAt }) => (
          <article className="flex flex-col gap-4 card p-4 md:p-6">
            <Prose text={text} dir={dir} />
            {savedAt && <p className="text-xs text-muted">{t('updated', { when: format.fullDate(savedAt) })}</p>}
          </article>
        )}
      </Loaded>
    </>
  );
}
