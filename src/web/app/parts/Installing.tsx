import { useLocation } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import { DownloadDialog } from '../../features/install/DownloadDialog.tsx';
import { registerServiceWorker } from '../../features/install/next-version.ts';
import { UpdatePrompt } from '../../features/install/UpdatePrompt.tsx';

// Plain HTTP and private windows may have no service worker, and the site works without one.
if (import.meta.env.PROD) registerServiceWorker().catch(() => undefined);

export function Installing() {
  const { pathname } = useLocation();
  return (
    <>
      <UpdatePrompt />
      {pathname === paths.home && <DownloadDialog />}
    </>
  );
}
