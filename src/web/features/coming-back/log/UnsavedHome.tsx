import type { Home } from '../../../../contract/api/coming-back/homes.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { addressValuesOf } from '../../../shared/addresses/address-values.ts';
import { AddressText } from '../../../shared/addresses/AddressText.tsx';
import { useAddressBook } from '../../../shared/addresses/api.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useLogTexts } from './texts.ts';

/** Offers to save a place that has a log, or to say that it is a saved address that was written another way. */
export function UnsavedHome({ home }: { home: Home }) {
  const t = useLogTexts();
  const hasSaved = Boolean(useAddressBook().data?.saved.length);
  const body = addressValuesOf(home.address);
  const save = useAction(() => api('POST /api/Account/addresses', { body }), { done: t('addressSaved') });
  const actions = (
    <>
      <Button variant="outline" isBusy={save.isPending} onClick={() => save.mutate()} className="px-2! text-sm">
        {t('saveAddress')}
      </Button>
      {hasSaved && (
        <Opens variant="outline" label={t('join')} className="px-2! text-sm">
          {(close) => <JoinSheet home={home} onClose={close} />}
        </Opens>
      )}
    </>
  );
  return (
    <Notice tone="info" actions={actions}>
      {t('notSaved')}
    </Notice>
  );
}

function JoinSheet({ home, onClose }: { home: Home; onClose: () => void }) {
  const t = useLogTexts();
  const saved = useAddressBook().data?.saved ?? [];
  const join = useAction(
    (addressId: number) => api('POST /api/homes/{home}/join', { params: { home: home.key }, body: { addressId } }),
    { done: t('joined'), onDone: onClose },
  );
  return (
    <Dialog title={t('joinTitle')} onClose={onClose}>
      <p>{t('joinHow')}</p>
      {saved.map((address) => (
        <Button
          key={address.id}
          variant="outline"
          isBusy={join.isPending && join.variables === address.id}
          onClick={() => !join.isPending && join.mutate(address.id)}
        >
          <AddressText address={addressValuesOf(address)} />
        </Button>
      ))}
    </Dialog>
  );
}
