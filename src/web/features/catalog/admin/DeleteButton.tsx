import { Trash2 } from 'lucide-react';
import { useCatalogAdminTexts } from '../../../i18n/catalog-admin.ts';
import { ConfirmSheet, Opens } from '../../../platform/Sheets.tsx';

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
