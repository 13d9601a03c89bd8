import { api } from '../../../platform/api.ts';
import { useApi } from '../../../platform/queries.ts';
import { LoginList } from '../../../shared/accounts/logins/LoginList.tsx';
import { useLoginTexts } from '../../../shared/accounts/logins/texts.ts';

export function OwnLogins() {
  return (
    <LoginList
      query={useApi('GET /api/Account/logins', {})}
      note={useLoginTexts()('ownNote')}
      endOne={(loginId) => api('DELETE /api/Account/logins/{loginId}', { params: { loginId } })}
      endAll={() => api('DELETE /api/Account/logins', {})}
    />
  );
}
