import { Clock, KeyRound, ShieldCheck, ShieldOff, Smartphone } from 'lucide-react';
import { Link } from 'react-router';
import type { StaffSecurity } from '../../../contract/api/settings/security.ts';
import { STRICT_LOGIN_HOURS as hours } from '../../../contract/rules/logins.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { api } from '../../platform/api.ts';
import { useLogin } from '../../platform/login.ts';
import { useApi } from '../../platform/queries.ts';
import { ConfirmSheet, Opens } from '../../platform/sheets/Sheets.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/States.tsx';
import { useStrictTexts } from './strict-texts.ts';

const rules = [
  { text: 'needsTotp', icon: Smartphone },
  { text: 'endsLogins', icon: Clock },
  { text: 'asksPassword', icon: KeyRound },
] as const;

export function StrictSecurity() {
  const t = useStrictTexts();
  return (
    <Loaded query={useApi('GET /api/admin/staff-security', {})}>
      {(security) => (
        <>
          <Section
            title={t('title')}
            className="card p-4"
            aside={
              <Badge
                tone={security.isStrict ? 'success' : 'waiting'}
                icon={security.isStrict ? ShieldCheck : ShieldOff}
              >
                {t(security.isStrict ? 'on' : 'off')}
              </Badge>
            }
          >
            <p className="-mt-2 text-sm text-muted">{t('whileOn')}</p>
            <ul className="flex flex-col gap-3">
              {rules.map(({ text, icon: Icon }) => (
                <li key={text} className="flex gap-3">
                  <Icon size={22} className="mt-0.5 flex-none text-petrol-700" />
                  {t(text, { hours })}
                </li>
              ))}
            </ul>
            <Change {...security} />
          </Section>
          <StaffWithoutTotp {...security} />
        </>
      )}
    </Loaded>
  );
}

function Change({ isStrict, staffWithoutTotp }: StaffSecurity) {
  const t = useStrictTexts();
  const ownId = useLogin()?.userId;
  if (staffWithoutTotp.some(({ id }) => id === ownId)) {
    const setUp = withQuery(paths.admin.twoStep, { next: paths.admin.settings('security') });
    return <Notice tone="info" title={t('ownFirst')} actions={<ButtonLink to={setUp}>{t('setUpOwn')}</ButtonLink>} />;
  }

  const change = isStrict ? 'turnOff' : 'turnOn';
  return (
    <Opens
      key={change}
      variant={isStrict ? 'quietDanger' : 'primary'}
      icon={isStrict ? ShieldOff : ShieldCheck}
      label={t(change)}
    >
      {(close) => (
        <ConfirmSheet
          title={t(change)}
          note={t(`${change}Note`, { hours })}
          confirm={t(change)}
          done={t(`${change}Done`)}
          isDangerous={isStrict}
          run={() => api('PUT /api/admin/staff-security', { body: { isStrict: !isStrict } })}
          onClose={close}
        />
      )}
    </Opens>
  );
}

function StaffWithoutTotp({ isStrict, staffWithoutTotp }: StaffSecurity) {
  const t = useStrictTexts();
  if (staffWithoutTotp.length === 0) return null;
  return (
    <Section title={t('without')} className="card p-4">
      <p className="-mt-2 text-sm text-muted">{t(isStrict ? 'withoutWhileOn' : 'withoutWhileOff')}</p>
      <ul className="flex flex-wrap gap-2">
        {staffWithoutTotp.map(({ id, name }) => (
          <li key={id} className="min-w-0">
            <Link
              to={paths.admin.staff(id)}
              className="flex min-h-12 items-center rounded-control bg-sand-100 px-3 font-bold wrap-anywhere text-petrol-700"
            >
              {name}
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
