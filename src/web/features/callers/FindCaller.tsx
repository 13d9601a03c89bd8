import { Search, Smartphone } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { Navigate } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import { isMobile } from '../../i18n/local-phone.ts';
import { refusalOf } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { Button } from '../../ui/Button.tsx';
import { PhoneField } from '../../ui/forms/Field.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { LoadFailure } from '../../ui/States.tsx';
import { Phone } from '../../ui/Text.tsx';
import { focusOnShow } from './focus-on-show.ts';
import { NewCallerForm } from './NewCallerForm.tsx';
import { useTexts } from './texts.ts';

/** A whole number is looked up at its last digit, and anything else on Enter. */
export function FindCaller() {
  const t = useTexts();
  const [typed, setTyped] = useState('');
  const [isAsked, setAsked] = useState(false);
  const enabled = isAsked || isMobile(typed);
  const found = useApi('GET /api/admin/callers', { query: { phone: typed } }, { enabled, gcTime: 0 });
  const badNumber = refusalOf(found.error)?.errors?.phone;
  if (found.data?.userId) return <Navigate to={paths.admin.caller(found.data.userId)} />;

  function ask(event: SubmitEvent): void {
    event.preventDefault();
    setAsked(true);
  }

  return (
    <>
      <form noValidate onSubmit={ask} className="flex flex-col gap-3 card p-4">
        <PhoneField
          ref={focusOnShow}
          label={t('number')}
          hint={t('numberHint')}
          icon={Smartphone}
          autoComplete="off"
          value={typed}
          error={badNumber}
          onChange={({ target }) => {
            setTyped(target.value);
            setAsked(false);
          }}
        />
        {!found.data && (
          <Button type="submit" icon={Search} isBusy={found.isLoading}>
            {t('find')}
          </Button>
        )}
      </form>
      {found.error && !badNumber && <LoadFailure error={found.error} onRetry={found.refetch} />}
      {found.data && (
        <section className="flex flex-col gap-3 card p-4">
          <h2 className="text-lg">{t('noAccount')}</h2>
          {found.data.isEnrolled && <Notice tone="waiting">{t('enrolled')}</Notice>}
          <p className="text-sm text-muted">
            {t('readBack')}
            <span className="block text-3xl font-extrabold text-ink">
              <Phone>{found.data.phone}</Phone>
            </span>
          </p>
          <NewCallerForm number={{ phone: found.data.phone }} />
        </section>
      )}
    </>
  );
}
