import { useMutation } from '@tanstack/react-query';
import { Mail, Truck } from 'lucide-react';
import { paths } from '../../../contract/rules/paths.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { rereadEvenSettled } from '../../platform/queries.ts';
import { useSite } from '../../shared/site/site.ts';
import mark from '../../ui/art/logo-mark.svg';
import { Button } from '../../ui/Button.tsx';
import { useExplain } from '../../ui/explain.ts';
import { PictureField } from '../../ui/forms/PictureField.tsx';
import { LinkRow } from '../../ui/LinkRow.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/States.tsx';
import { SettingsForm } from './SettingsForm.tsx';
import { useSettingTexts } from './texts.ts';

export function SiteSettings() {
  const t = useSettingTexts();
  return (
    <Loaded query={useSite()}>
      {(site) => (
        <>
          <TestMail />
          <LogoChoice logo={site.logo} />
          <SettingsForm site={site} />
          <LinkRow to={paths.admin.shop('settings')} lead={<Truck size={22} />} title={t('shopSettings')} />
        </>
      )}
    </Loaded>
  );
}

/** The mail server's answer stays on the page, for the operator to act on. */
function TestMail() {
  const t = useSettingTexts();
  const explain = useExplain();
  const common = useCommonTexts();
  const test = useMutation({ mutationFn: () => api('POST /api/admin/settings/test-mail', {}) });
  return (
    <Section title={t('mail')} className="card p-4">
      <p className="-mt-2 text-sm text-muted">{t('mailWhy')}</p>
      <Button variant="tint" icon={Mail} isBusy={test.isPending} onClick={() => test.mutate()}>
        {t('sendTest')}
      </Button>
      <div role="status" className="empty:hidden">
        {test.data && <Notice tone="success">{t('testSent', test.data)}</Notice>}
      </div>
      {test.error && <Failure>{explain(test.error, common('actionFailed'))}</Failure>}
    </Section>
  );
}

function LogoChoice({ logo }: { logo: string | null }) {
  const t = useSettingTexts();
  const common = useCommonTexts();
  const outcome = { done: common('saved'), onDone: rereadEvenSettled };
  // The logo is not shrunk first, since that would lose its transparency.
  const upload = useAction((file: File) => api('PUT /api/admin/settings/logo', { body: { file } }), outcome);
  const remove = useAction(() => api('DELETE /api/admin/settings/logo', {}), outcome);
  return (
    <Section title={t('logo')} className="card p-4">
      <PictureField
        saved={logo ?? mark}
        hint={t('logoHint')}
        isBusy={upload.isPending || remove.isPending}
        onPick={upload.mutate}
        onRemove={logo ? () => remove.mutate() : undefined}
      />
    </Section>
  );
}
