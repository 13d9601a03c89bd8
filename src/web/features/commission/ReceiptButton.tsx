import { ReceiptText } from 'lucide-react';
import { Opens } from '../../platform/sheets/Sheets.tsx';
import type { Look } from '../../ui/Button.tsx';
import { PhotoDialog } from '../../ui/pictures/PhotoDialog.tsx';
import { useCommissionTexts } from './texts.ts';

export function ReceiptButton({ url, ...look }: Pick<Look, 'variant' | 'className'> & { url: string }) {
  const t = useCommissionTexts();
  return (
    <Opens icon={ReceiptText} label={t('seeReceipt')} {...look}>
      {(close) => <PhotoDialog title={t('receipt')} url={url} onClose={close} />}
    </Opens>
  );
}
