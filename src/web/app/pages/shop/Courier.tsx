import { useLocation } from 'react-router';
import { LanguageButton } from '../../../features/accounts/LanguageButton.tsx';
import { CourierRun } from '../../../features/couriers/link/CourierRun.tsx';
import { useCourierTexts } from '../../../features/couriers/link/texts.ts';

export default function Courier() {
  const t = useCourierTexts();
  const token = useLocation().hash.slice(1);
  return (
    <div className="mx-auto flex w-full max-w-lg flex-col gap-3 p-4">
      <title>{t('title')}</title>
      {/* A static host, or the service worker, serves this page without the server's own tag and header. */}
      <meta name="robots" content="noindex" />
      <CourierRun key={token} token={token} />
      <div className="self-center md:hidden">
        <LanguageButton />
      </div>
    </div>
  );
}
