import clsx from 'clsx';
import { ChevronRight, Circle, CircleCheck, Rocket } from 'lucide-react';
import { Link } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { Button } from '../../ui/Button.tsx';
import { Section } from '../../ui/Page.tsx';
import { useDashboardTexts } from './texts.ts';

const steps = [
  { step: 'mail', text: 'mail', to: paths.admin.settings() },
  { step: 'phones', text: 'phones', to: paths.admin.settings('phones') },
  { step: 'contacts', text: 'contacts', to: paths.admin.settings() },
  { step: 'menu', text: 'menu', to: paths.admin.menu() },
  { step: 'categories', text: 'categories', to: paths.admin.shop('categories') },
  { step: 'shipping', text: 'shipping', to: paths.admin.delivery() },
  { step: 'deliveryTimes', text: 'deliveryTimes', to: paths.admin.delivery('times') },
  { step: 'transfers', text: 'transferDetails', to: paths.admin.shop('settings') },
  { step: 'legal', text: 'legal', to: paths.admin.settings('pages') },
  { step: 'worker', text: 'worker', to: paths.admin.workers() },
  { step: 'hours', text: 'workerHours', to: paths.admin.menu() },
  { step: 'security', text: 'strictSecurity', to: paths.admin.settings('security') },
] as const;

/** Disappears when every step is done. An admin who skips a step can hide it. */
export function Checklist() {
  const t = useDashboardTexts();
  const { data: checklist } = useApi('GET /api/admin/checklist', {});
  const setHidden = useAction((isChecklistHidden: boolean) =>
    api('PUT /api/admin/settings', { body: { isChecklistHidden } }),
  );
  const done = steps.filter(({ step }) => checklist?.steps[step]).length;
  if (!checklist || done === steps.length) return null;

  const toggle = (
    <Button
      variant="quiet"
      icon={checklist.isHidden ? Rocket : undefined}
      isBusy={setHidden.isPending}
      onClick={() => setHidden.mutate(!checklist.isHidden)}
      className={clsx('self-center text-sm', checklist.isHidden && 'order-last')}
    >
      {t(checklist.isHidden ? 'showLaunch' : 'hide')}
    </Button>
  );
  if (checklist.isHidden) return toggle;

  return (
    <Section title={t('launch')} aside={toggle} className="card p-4 pt-2">
      <p className="-mt-2 flex items-center gap-3 text-sm font-bold text-muted">
        <span className="h-2 flex-1 overflow-hidden rounded-full bg-sand-100">
          <span className="block h-full rounded-full bg-success" style={{ width: `${(100 * done) / steps.length}%` }} />
        </span>
        {t('progress', { done, all: steps.length })}
      </p>
      <ol className="-mx-2 grid md:grid-cols-2 md:gap-x-4">
        {steps.map(({ step, text, to }) => (
          <li key={step}>
            <Link to={to} className="flex h-full min-h-14 items-center gap-3 rounded-control p-2 hover:bg-sand-50">
              {checklist.steps[step] ? (
                <CircleCheck role="img" aria-label={t('done')} size={24} className="text-success" />
              ) : (
                <Circle size={24} className="text-field" />
              )}
              <span className="min-w-0 flex-1">
                <span className={clsx('block', checklist.steps[step] ? 'text-muted' : 'font-bold')}>{t(text)}</span>
                {!checklist.steps[step] && <span className="block text-sm text-muted">{t(`${text}Why`)}</span>}
              </span>
              <ChevronRight size={20} className="mirrored" />
            </Link>
          </li>
        ))}
      </ol>
    </Section>
  );
}
