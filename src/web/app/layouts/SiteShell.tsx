import clsx from 'clsx';
import { User } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { Link } from 'react-router';
import { LanguageButton } from '../../features/accounts/AccountButtons.tsx';
import { Bell } from '../../features/notifications/Bell.tsx';
import { useShellTexts } from '../../i18n/shell.ts';
import { useLogin } from '../../platform/login.ts';
import { useSiteName } from '../../platform/site.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { BottomTabs, type Destination } from './BottomTabs.tsx';
import { Content } from './Content.tsx';
import { useDestinations } from './destinations.ts';
import { Footer } from './Footer.tsx';

const VerificationPrompt = lazy(() => import('../../features/workers/VerificationPrompt.tsx'));

export function SiteShell({ hasTabs = false }: { hasTabs?: boolean }) {
  const t = useShellTexts();
  const login = useLogin();
  const destinations = useDestinations();
  const logIn = { to: '/init', label: t('logIn'), icon: User, isCurrent: false };

  return (
    <>
      <Header destinations={destinations} />
      <Content />
      {hasTabs && <Footer className={login && 'max-md:hidden'} />}
      {hasTabs && <BottomTabs destinations={login ? destinations : [...destinations, logIn]} className="md:hidden" />}
      <Suspense>{login?.role === 'Worker' && <VerificationPrompt />}</Suspense>
    </>
  );
}

function Header({ destinations }: { destinations: Destination[] }) {
  const t = useShellTexts();
  const login = useLogin();
  return (
    <header className="border-b bg-white max-md:hidden">
      <div className="page-width flex h-19 items-center gap-2">
        <div className="me-2 min-w-0 text-petrol-700 lg:me-6">
          <Logo name={useSiteName()} />
        </div>
        <nav aria-label={t('mainMenu')} className="me-auto flex gap-4 lg:gap-7">
          {destinations.map(({ to, label, isCurrent }) => (
            <Link
              key={to}
              to={to}
              aria-current={isCurrent && 'page'}
              className={clsx(
                'flex h-12 items-center border-y-3 border-t-transparent font-bold whitespace-nowrap',
                isCurrent ? 'border-b-amber-400 text-petrol-700' : 'border-b-transparent hover:text-petrol-700',
              )}
            >
              {label}
            </Link>
          ))}
        </nav>
        <LanguageButton />
        {login ? (
          <Bell />
        ) : (
          <>
            <ButtonLink variant="tint" to="/auth/worker/services?mode=register" className="max-lg:hidden">
              {t('joinAsWorker')}
            </ButtonLink>
            <ButtonLink to="/init">{t('logIn')}</ButtonLink>
          </>
        )}
      </div>
    </header>
  );
}
