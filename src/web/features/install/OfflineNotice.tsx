import { WifiOff } from 'lucide-react';
import { useIsCutOff } from '../../platform/connection.ts';
import { useShellTexts } from '../../shared/site/shell-texts.ts';

export function OfflineNotice() {
  const t = useShellTexts();
  if (!useIsCutOff()) return null;
  return (
    <p
      role="status"
      className="flex items-center justify-center gap-2 bg-petrol-900 px-4 py-1.5 text-sm font-bold text-white print:hidden"
    >
      <WifiOff size={18} />
      {t('offlineNotice')}
    </p>
  );
}
