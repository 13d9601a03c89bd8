import { RotateCcw } from 'lucide-react';
import { api } from '../../../platform/api.ts';
import { useLogin } from '../../../platform/login.ts';
import { useApi } from '../../../platform/queries.ts';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { LoginList } from '../../accounts/logins/LoginList.tsx';
import { useMay } from '../permissions.ts';
import { useStaffSecurityTexts } from './texts.ts';
import { TotpSection } from './TotpSection.tsx';

/** What an owner sees of how a person logs in. Other staff see nothing. */
export function PersonSecurity({ userId, isStaff }: { userId: string; isStaff: boolean }) {
  const may = useMay();
  return (
    <>
      {isStaff && may('staff') && <StaffTotp userId={userId} />}
      {may('logins') && <PersonLogins userId={userId} />}
    </>
  );
}

function StaffTotp(params: { userId: string }) {
  const t = useStaffSecurityTexts();
  const isOwn = useLogin()?.userId === params.userId;
  const reset = !isOwn && (
    <Opens variant="tint" icon={RotateCcw} label={t('reset')}>
      {(close) => (
        <ConfirmSheet
          isDangerous
          title={t('resetTitle')}
          note={t('resetNote')}
          confirm={t('resetTitle')}
          done={t('resetDone')}
          run={() => api('DELETE /api/admin/people/{userId}/totp', { params })}
          onClose={close}
        />
      )}
    </Opens>
  );
  return (
    <TotpSection query={useApi('GET /api/admin/people/{userId}/totp', { params })}>
      {({ isOn, isRequired }) =>
        isOn ? reset : <p className="text-sm text-muted">{t(isRequired ? 'mustSetUp' : 'passwordAlone')}</p>
      }
    </TotpSection>
  );
}

function PersonLogins(params: { userId: string }) {
  return (
    <LoginList
      query={useApi('GET /api/admin/people/{userId}/logins', { params })}
      endOne={(loginId) =>
        api('DELETE /api/admin/people/{userId}/logins/{loginId}', { params: { ...params, loginId } })
      }
      endAll={() => api('DELETE /api/admin/people/{userId}/logins', { params })}
    />
  );
}
