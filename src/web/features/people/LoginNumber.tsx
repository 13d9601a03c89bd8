import { Check, PhoneCall, Smartphone, X } from 'lucide-react';
import type { NumberClaim } from '../../../contract/api/people/numbers.ts';
import type { Person } from '../../../contract/api/people/people.ts';
import { cleanDigits } from '../../../contract/rules/input.ts';
import { useFormat } from '../../i18n/format.ts';
import { api } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { ConfirmSheet, Opens } from '../../platform/sheets/Sheets.tsx';
import { useMay } from '../../shared/console/permissions.ts';
import { useHasPhones } from '../../shared/site/site.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Checkbox } from '../../ui/forms/Choice.tsx';
import { PhoneField, TextArea } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { Phone } from '../../ui/Text.tsx';
import { useNumberTexts } from './number-texts.ts';

/** The number that an account logs in with, the claims on it, and moving the account to another. */
export function LoginNumber({ person }: { person: Person }) {
  const t = useNumberTexts();
  const { id, role, loginPhone, claims } = person;
  const may = useMay();
  const hasPhones = useHasPhones();
  if (role === 'Admin' || (!hasPhones && !loginPhone)) return null;

  const number = loginPhone ? (
    <a href={`tel:${loginPhone}`} className="py-3 font-bold text-petrol-700 underline">
      <Phone>{loginPhone}</Phone>
    </a>
  ) : (
    <span className="text-muted">{t('none')}</span>
  );
  return (
    <Section title={t('title')} aside={number} className="card p-4">
      {claims.map((claim) => (
        <Claim key={claim.id} userId={id} claim={claim} />
      ))}
      {may('logins') ? (
        <Opens variant="tint" icon={Smartphone} label={t('move')}>
          {(close) => <MoveSheet person={person} onClose={close} />}
        </Opens>
      ) : (
        <p className="text-sm text-muted">{t('ownersMove')}</p>
      )}
    </Section>
  );
}

function Claim({ userId, claim: { id, kind, name, createdAt } }: { userId: string; claim: NumberClaim }) {
  const t = useNumberTexts();
  const format = useFormat();
  const answers = [true, false].map((isGranted) => {
    const answer = isGranted ? 'grant' : 'refuse';
    return (
      <Opens key={answer} variant={isGranted ? 'primary' : 'outline'} icon={isGranted ? Check : X} label={t(answer)}>
        {(close) => (
          <ConfirmSheet
            title={t(answer)}
            note={t(isGranted ? `${kind}Granted` : 'refused')}
            confirm={t(answer)}
            run={() =>
              api('POST /api/admin/people/{userId}/claims/{id}', { params: { userId, id }, body: { isGranted } })
            }
            done={t('answered')}
            onClose={close}
          />
        )}
      </Opens>
    );
  });
  return (
    <Notice
      tone="waiting"
      icon={PhoneCall}
      title={t(`${kind}Claim`, { name: `\u2068${name}\u2069` })}
      actions={answers}
    >
      {t(`${kind}Advice`)}
      <span className="block text-muted">{format.moment(createdAt)}</span>
    </Notice>
  );
}

function MoveSheet({
  person: { id: userId, loginPhone: current, email },
  onClose,
}: {
  person: Person;
  onClose: () => void;
}) {
  const t = useNumberTexts();
  const rules = useRules();
  const { form, field, props, failure, isPending } = useApiForm({
    initial: { loginPhone: '', again: '', removesEmailAndPassword: false, reason: '' },
    draft: `move:${userId}`,
    send: ({ loginPhone, again: _again, ...rest }) =>
      api('PUT /api/admin/people/{userId}/login-phone', {
        params: { userId },
        body: { ...rest, loginPhone: loginPhone.trim() || null, seen: { loginPhone: current } },
      }),
    done: t('moved'),
    onDone: onClose,
  });
  return (
    <Dialog title={t('move')} onClose={onClose}>
      <Form {...props}>
        <p className="text-muted">{t('moveNote')}</p>
        <PhoneField
          label={t('newNumber')}
          hint={current ? t('newNumberHint') : undefined}
          autoComplete="off"
          {...field('loginPhone', rules.filledUnless(current !== null))}
        />
        {/* One wrong digit would give the account to a stranger. */}
        <PhoneField
          label={t('again')}
          autoComplete="off"
          {...field('again', {
            validate: (_typed, { again, loginPhone }) =>
              cleanDigits(again) === cleanDigits(loginPhone) || t('mismatch'),
          })}
        />
        <Checkbox {...form.register('removesEmailAndPassword')}>
          <span className="min-w-0 flex-1 text-sm">
            {t('removeOthers')}
            <bdi className="block font-bold wrap-anywhere">{email}</bdi>
          </span>
        </Checkbox>
        <TextArea label={t('reason')} rows={2} {...field('reason', rules.required)} />
        <Failure>{failure}</Failure>
        <Button type="submit" variant="danger" isBusy={isPending}>
          {t('confirmMove')}
        </Button>
      </Form>
    </Dialog>
  );
}
