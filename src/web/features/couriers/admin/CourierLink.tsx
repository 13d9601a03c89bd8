import { Copy, MessageCircle, RefreshCw } from 'lucide-react';
import type { Run } from '../../../../contract/api/couriers/runs.ts';
import { addDays, cairoDay } from '../../../../contract/rules/cairo-time.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { useSiteName } from '../../../shared/site/site.ts';
import { Button, buttonStyle } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { useRunTexts } from './texts.ts';

export function CourierLink({ run }: { run: Run }) {
  const t = useRunTexts();
  const format = useFormat();
  const site = useSiteName();
  const url = location.origin + run.link;
  const copy = useAction(async () => navigator.clipboard.writeText(url), {
    done: t('copied'),
    failed: t('copyYourself'),
  });
  const replace = (
    <Opens variant="outline" icon={RefreshCw} label={t('replaceLink')}>
      {(close) => (
        <ConfirmSheet
          title={t('replaceLink')}
          note={t('replaceNote')}
          confirm={t('replaceLink')}
          done={t('done')}
          run={() => api('POST /api/admin/runs/{id}/link', { params: { id: run.id }, body: {} })}
          onClose={close}
        />
      )}
    </Opens>
  );
  if (!run.link || !run.linkEndsAt) return <Notice tone="waiting" title={t('linkEnded')} actions={replace} />;

  const lastDay = addDays(cairoDay(new Date(run.linkEndsAt)), -1);
  const message = encodeURIComponent(`${t('linkMessage', { site })}\n${url}`);
  return (
    <Section title={t('link')} className="card p-4">
      <a
        dir="ltr"
        href={url}
        target="_blank"
        rel="noreferrer"
        className="rounded-control bg-sand-100 p-3 text-sm wrap-anywhere underline"
      >
        {url}
      </a>
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <a
          href={`https://wa.me/${run.courierPhone.replace('+', '')}?text=${message}`}
          target="_blank"
          rel="noreferrer"
          className={buttonStyle('primary', 'max-md:w-full')}
        >
          <MessageCircle size={20} />
          {t('byWhatsapp')}
        </a>
        <Button variant="tint" icon={Copy} onClick={() => copy.mutate()}>
          {t('copy')}
        </Button>
        {replace}
      </div>
      <p className="text-xs text-muted">{t('linkNote', { day: format.weekdayAndDate(lastDay) })}</p>
    </Section>
  );
}
