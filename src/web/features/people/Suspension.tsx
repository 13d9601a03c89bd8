import { Ban, Download, RotateCcw, Trash2 } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { Person } from '../../../contract/api/people/people.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { useAction } from '../../platform/actions.ts';
import { api, download } from '../../platform/api.ts';
import { useLogin } from '../../platform/login.ts';
import { ConfirmSheet, Opens, ReasonSheet } from '../../platform/sheets/Sheets.tsx';
import { Obstacles } from '../../shared/accounts/Obstacles.tsx';
import { useMay } from '../../shared/console/permissions.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { UserText } from '../../ui/Text.tsx';
import { usePeopleTexts } from './texts.ts';

/** Whether the account is suspended, and what an admin can do about it. */
export function Suspension({ person }: { person: Person }) {
  const t = usePeopleTexts();
  const format = useFormat();
  const may = useMay();
  const params = { userId: person.id };
  if (person.id === useLogin()?.userId) return null;

  if (!person.suspension) {
    const label = t(person.staffRole ? 'remove' : 'suspend');
    return (
      <Opens variant="quietDanger" icon={Ban} label={label} className="card">
        {(close) => (
          <ReasonSheet
            title={label}
            note={`${t(`suspend${person.role}`)} ${person.openRequestCount > 0 ? t('openNow', { open: person.openRequestCount }) : ''}`}
            confirm={label}
            isDangerous
            draft={`suspend:${person.id}`}
            run={(reason) => api('POST /api/admin/people/{userId}/suspend', { params, body: { reason } })}
            done={t('suspendedToast')}
            onClose={close}
          />
        )}
      </Opens>
    );
  }

  const restore = (
    <Opens icon={RotateCcw} label={t('restore')}>
      {(close) => (
        <ConfirmSheet
          title={t('restore')}
          note={t(person.staffRole ? 'restoreStaffNote' : 'restoreNote')}
          confirm={t('restore')}
          run={() => api('POST /api/admin/people/{userId}/restore', { params })}
          done={t('restored')}
          onClose={close}
        />
      )}
    </Opens>
  );
  return (
    <>
      <Notice
        tone="danger"
        icon={Ban}
        title={t('suspendedAt', { when: format.moment(person.suspension.at) })}
        actions={restore}
      >
        <UserText>{person.suspension.reason}</UserText>
      </Notice>
      {may('personalData') && <DataActions person={person} />}
    </>
  );
}

/** A suspended user cannot log in to export their data or delete their account, so an owner can do it for them. */
function DataActions({ person: { id: userId, staffRole, obstacles = [] } }: { person: Person }) {
  const t = usePeopleTexts();
  const navigate = useNavigate();
  const params = { userId };
  const exporting = useAction(() => download('GET /api/admin/people/{userId}/export', { params }));
  async function remove(): Promise<void> {
    await api('DELETE /api/admin/people/{userId}', { params });
    await navigate(staffRole ? paths.admin.staff() : paths.admin.people(), { replace: true });
  }

  return (
    <Section title={t('onRequest')} className="card p-4">
      <Button variant="tint" icon={Download} isBusy={exporting.isPending} onClick={() => exporting.mutate()}>
        {t('export')}
      </Button>
      {obstacles.length > 0 ? (
        <Obstacles obstacles={obstacles} />
      ) : (
        <Opens variant="quietDanger" icon={Trash2} label={t('delete')}>
          {(close) => (
            <ConfirmSheet
              title={t('delete')}
              note={t('deleteNote')}
              confirm={t('delete')}
              isDangerous
              run={remove}
              done={t('deleted')}
              onClose={close}
            />
          )}
        </Opens>
      )}
    </Section>
  );
}
