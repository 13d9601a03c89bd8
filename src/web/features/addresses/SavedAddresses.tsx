import { ChevronRight, MapPin, NotebookText, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Address } from '../../../contract/api/addresses/addresses.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { api } from '../../platform/api.ts';
import { useLogin } from '../../platform/login.ts';
import { ConfirmSheet, Opens } from '../../platform/sheets/Sheets.tsx';
import { addressValuesOf } from '../../shared/addresses/address-values.ts';
import { AddressText } from '../../shared/addresses/AddressText.tsx';
import { useAddressBook } from '../../shared/addresses/api.ts';
import { useAddressTexts } from '../../shared/addresses/texts.ts';
import { ButtonLink, IconButton } from '../../ui/Button.tsx';
import { ActionBar } from '../../ui/Page.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { AddressSheet } from './AddressSheet.tsx';
import { useAddressPageTexts } from './texts.ts';

export function SavedAddresses() {
  const t = useAddressPageTexts();
  const hasLogs = useLogin()?.role === 'Customer';
  return (
    <Loaded query={useAddressBook()}>
      {({ saved }) => (
        <>
          {saved.length === 0 ? (
            <Empty title={t('none')}>{t('how')}</Empty>
          ) : (
            <>
              <ul className="flex flex-col gap-3">
                {saved.map((address) => (
                  <SavedAddress key={address.id} address={address} hasLog={hasLogs} />
                ))}
              </ul>
              <p className="text-sm text-muted">{t('limit', { most: limits.savedAddresses })}</p>
              {hasLogs && <p className="-mt-2 text-sm text-muted">{t('logsStay')}</p>}
            </>
          )}
          {saved.length < limits.savedAddresses && (
            <ActionBar>
              <Opens label={t('add')} variant="main" icon={Plus}>
                {(close) => <AddressSheet onClose={close} />}
              </Opens>
            </ActionBar>
          )}
        </>
      )}
    </Loaded>
  );
}

function SavedAddress({ address, hasLog }: { address: Address; hasLog: boolean }) {
  const t = useAddressPageTexts();
  const shared = useAddressTexts();
  const [sheet, setSheet] = useState<'edit' | 'remove'>();
  const close = () => setSheet(undefined);
  const text = <AddressText address={addressValuesOf(address)} />;
  return (
    <li className="card">
      <div className="flex items-center py-3 ps-3 pe-1">
        <MapPin className="me-3 size-11 rounded-full bg-petrol-100 p-2.5 text-petrol-700" />
        {text}
        <IconButton icon={Pencil} label={shared('edit')} onClick={() => setSheet('edit')} className="text-petrol-700" />
        <IconButton icon={Trash2} label={t('remove')} onClick={() => setSheet('remove')} className="text-danger" />
      </div>
      {hasLog && (
        <ButtonLink
          variant="quiet"
          icon={NotebookText}
          onwardIcon={ChevronRight}
          to={paths.homeLog(`address-${address.id}`)}
          className="w-full rounded-t-none! rounded-b-card! border-t text-sm"
        >
          <span className="flex-1 text-start">{t('log')}</span>
        </ButtonLink>
      )}
      {sheet === 'edit' && <AddressSheet address={address} onClose={close} />}
      {sheet === 'remove' && (
        <ConfirmSheet
          title={t('removeAsk')}
          note={hasLog ? `${t('removeNote')} ${t('logStays')}` : t('removeNote')}
          confirm={t('remove')}
          icon={Trash2}
          isDangerous
          run={() => api('DELETE /api/Account/addresses/{id}', { params: { id: address.id } })}
          done={t('removed')}
          onClose={close}
        >
          {text}
        </ConfirmSheet>
      )}
    </li>
  );
}
