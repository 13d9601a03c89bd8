import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { BothFactors, TotpState } from '../../../../contract/api/accounts/totp.ts';
import { api } from '../../../platform/api.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { FactorsForm } from './FactorsForm.tsx';
import { LinkApp } from './LinkApp.tsx';
import { RecoveryCodes } from './RecoveryCodes.tsx';
import { useTotpTexts } from './texts.ts';

/** The unconfirmed secret is kept in the history entry: a phone may reload the page while the user is in the app. */
function useNewSecret(): [uri: string | undefined, setUri: (uri?: string) => void] {
  const navigate = useNavigate();
  const location = useLocation();
  const { uri } = (location.state ?? {}) as { uri?: string };
  return [uri, (next) => void navigate({ search: location.search }, { replace: true, state: { uri: next } })];
}

/** The password, then the app and its first code, then the recovery codes. It also moves TOTP to another phone. */
export function TotpSetUp({ state: { isOn, isRequired }, onDone }: { state: TotpState; onDone: () => void }) {
  const t = useTotpTexts();
  const [uri, setUri] = useNewSecret();
  const [recoveryCodes, setRecoveryCodes] = useState<string[]>();

  const start = async (body: BothFactors) => setUri((await api('POST /api/Account/totp', { body })).uri);
  async function confirm(otp: string): Promise<void> {
    setRecoveryCodes((await api('POST /api/Account/totp/confirm', { body: { otp } })).recoveryCodes);
    setUri();
  }

  if (recoveryCodes) {
    return (
      <>
        <Notice tone="success" icon={ShieldCheck} title={t('isOn')} />
        <Section title={t('recoveryCodes')} className="card p-4">
          <RecoveryCodes codes={recoveryCodes} onSaved={onDone} />
        </Section>
      </>
    );
  }
  if (uri) {
    return (
      <>
        <LinkApp uri={uri} confirm={confirm} />
        <Button variant="quiet" onClick={() => setUri()}>
          {t('startOver')}
        </Button>
      </>
    );
  }
  return (
    <>
      {isRequired && !isOn && (
        <Notice tone="waiting" icon={ShieldCheck} title={t('required')}>
          {t('requiredWhy')}
        </Notice>
      )}
      <div className="card p-4">
        <FactorsForm note={t(isOn ? 'moveNote' : 'why')} confirm={t('next')} hasTotp={isOn} send={start} />
      </div>
    </>
  );
}
