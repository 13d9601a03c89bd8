import { Navigate, useLocation } from 'react-router';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { useProfile } from '../../features/accounts/api.ts';
import { PasswordAgain } from '../../shared/console/security/PasswordAgain.tsx';
import { ConsoleShell } from './ConsoleShell.tsx';

/** The console under strict staff security: it leads staff to set up TOTP, and asks for the password when it must. */
export function SecuredConsole() {
  const { pathname, search } = useLocation();
  if (useProfile().data?.needsTotp)
    return <Navigate to={withQuery(paths.admin.twoStep, { next: pathname + search })} replace />;
  return (
    <>
      <ConsoleShell />
      <PasswordAgain />
    </>
  );
}
