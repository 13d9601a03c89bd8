import { UserCheck, UserX } from 'lucide-react';
import { useState } from 'react';
import type { Caller } from '../../../contract/api/callers/callers.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { knownAddresses } from '../../shared/addresses/address-values.ts';
import { AddressText } from '../../shared/addresses/AddressText.tsx';
import { CallBack } from '../../shared/console/callers/CallBack.tsx';
import { Button } from '../../ui/Button.tsx';
import { NewCallerForm } from './NewCallerForm.tsx';
import { useTexts } from './texts.ts';

/** Settles whether an idle account's number is still its owner's. */
export function IdleCaller({ caller, phone }: { caller: Caller; phone: string }) {
  const t = useTexts();
  const [hasRung, setRung] = useState(false);
  const [isStranger, setStranger] = useState(false);
  const confirm = useAction(() =>
    api('POST /api/admin/callers/{userId}/confirm', { params: { userId: caller.id }, body: { calledBackOn: phone } }),
  );

  return (
    <>
      <CallBack phone={phone} title={t('checkOwner')} isTicked={hasRung} onChange={setRung}>
        {t('rangBack')}
      </CallBack>
      {hasRung && (
        <div className="flex flex-col gap-3 card p-4">
          <p className="font-bold">{t('askDetails')}</p>
          {knownAddresses(caller.addresses).map((address) => (
            <AddressText key={JSON.stringify(address)} address={address} />
          ))}
          <div className="grid gap-2 sm:grid-cols-2">
            <Button icon={UserCheck} isBusy={confirm.isPending} onClick={() => confirm.mutate()}>
              {t('isOwner')}
            </Button>
            <Button variant="outline" icon={UserX} aria-expanded={isStranger} onClick={() => setStranger(!isStranger)}>
              {t('isStranger')}
            </Button>
          </div>
          {isStranger && (
            <>
              <p className="text-sm text-muted">{t('strangerNote')}</p>
              <NewCallerForm number={{ phone, isNewNumber: true, calledBackOn: phone }} />
            </>
          )}
        </div>
      )}
    </>
  );
}
