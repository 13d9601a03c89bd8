import { Trash2 } from 'lucide-react';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { useCatalogAdminTexts } from './texts.ts';

export function DeleteButton({ name, run }: { name: string; run: () => Promise<unknown> }) {
  const t = useCatalogAdminTexts();
  return (
    <Opens variant="quietDanger" icon={Trash2} label={t('delete')}>
      {(close) => (
        <ConfirmSheet
          title={t('deleteNamed', { name })}
          note={t('deleteForGood')}
          confirm={t('delete')}
          isDangerous
          run={run}
          done={t('deleted')}
          onClose={close}
        />
      )}
    </Opens>
  );
}
