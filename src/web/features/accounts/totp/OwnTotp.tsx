import { RefreshCw, ShieldCheck, ShieldOff, Smartphone } from 'lucide-react';
import { useState } from 'react';
import type { TotpState } from '../../../../contract/api/accounts/totp.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { api } from '../../../platform/api.ts';
import { useApi } from '../../../platform/queries.ts';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { TotpSection } from '../../../shared/console/security/TotpSection.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { FactorsForm } from './FactorsForm.tsx';
import { RecoveryCodes } from './RecoveryCodes.tsx';
import { useTotpTexts } from './texts.ts';

const FEW_CODES = 3;

export function OwnTotp() {
  const t = useTotpTexts();
  return (
    <TotpSection query={useApi('GET /api/Account/totp', {})}>
      {(state) => (
        <>
          <p className="-mt-2 text-sm text-muted">{t('why')}</p>
          {state.isOn ? (
            <Changes {...state} />
          ) : (
            <ButtonLink to={paths.admin.twoStep} icon={ShieldCheck}>
              {t('setUp')}
            </ButtonLink>
          )}
        </>
      )}
    </TotpSection>
  );
}

function Changes({ recoveryCodesLeft: left, isRequired }: TotpState) {
  const t = useTotpTexts();
  return (
    <>
      <Notice tone={left > FEW_CODES ? 'plain' : 'waiting'}>
        {t('codesLeft', { left })}
        {left <= FEW_CODES && `. ${t('fewLeft')}`}
      </Notice>
      <div className="grid gap-2 md:grid-cols-2">
        <Opens variant="tint" icon={RefreshCw} label={t('renew')}>
          {(close) => <RenewalSheet onClose={close} />}
        </Opens>
        <ButtonLink variant="tint" to={paths.admin.twoStep} icon={Smartphone}>
          {t('move')}
        </ButtonLink>
      </div>
      {!isRequired && (
        <Opens variant="quietDanger" icon={ShieldOff} label={t('turnOff')}>
          {(close) => (
            <Dialog title={t('turnOff')} onClose={close}>
              <FactorsForm
                note={t('turnOffNote')}
                confirm={t('turnOff')}
                variant="danger"
                done={t('turnedOff')}
                send={(body) => api('POST /api/Account/totp/off', { body })}
              />
            </Dialog>
          )}
        </Opens>
      )}
    </>
  );
}

function RenewalSheet({ onClose }: { onClose: () => void }) {
  const t = useTotpTexts();
  const [renewed, setRenewed] = useState<{ recoveryCodes: string[] }>();
  return (
    <Dialog title={t(renewed ? 'recoveryCodes' : 'renew')} onClose={onClose}>
      {renewed ? (
        <RecoveryCodes codes={renewed.recoveryCodes} onSaved={onClose} />
      ) : (
        <FactorsForm
          note={t('renewNote')}
          confirm={t('renew')}
          send={(body) => api('POST /api/Account/totp/recovery-codes', { body }).then(setRenewed)}
        />
      )}
    </Dialog>
  );
}
