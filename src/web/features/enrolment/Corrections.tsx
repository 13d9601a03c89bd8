import { useState } from 'react';
import type { Enrolment } from '../../../contract/api/enrolment/enrolment.ts';
import { type IdSide, idSides } from '../../../contract/rules/lifecycles/verification.ts';
import { localPhone } from '../../i18n/local-phone.ts';
import { api, refusalOf } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { digitsField } from './EnrolForm.tsx';
import { Shot } from './Shot.tsx';
import { useEnrolmentTexts } from './texts.ts';

interface Props {
  enrolment: Enrolment;
  onClose: () => void;
}

/** When someone else has changed the enrolment, the sheet closes to show it. The form then says why, in a toast. */
const closingOnConflict = (onClose: () => void) => (error: Error) => {
  if (refusalOf(error)?.code === 'edit.conflict') onClose();
  return false;
};

export function CorrectNumber({ enrolment, onClose }: Props) {
  const t = useEnrolmentTexts();
  const { required } = useRules();
  const [seen] = useState({ phone: enrolment.phone });
  const { field, props, failure, isPending } = useApiForm({
    initial: { phone: localPhone(seen.phone) },
    send: ({ phone }) =>
      api('PUT /api/admin/enrolments/{userId}/phone', { params: { userId: enrolment.userId }, body: { phone, seen } }),
    done: t('invited'),
    onDone: onClose,
    onFailure: closingOnConflict(onClose),
  });

  return (
    <Dialog title={t('correctNumber')} onClose={onClose}>
      <Form {...props}>
        <TextField label={t('phone')} hint={t('phoneHint')} {...digitsField} {...field('phone', required)} />
        <Failure>{failure}</Failure>
        <Button type="submit" isBusy={isPending}>
          {t('saveAndInvite')}
        </Button>
      </Form>
    </Dialog>
  );
}

/** Its pictures are only in memory, so none is left on the phone when the sheet is abandoned. */
export function CorrectId({ enrolment, onClose }: Props) {
  const t = useEnrolmentTexts();
  const { required } = useRules();
  const [seen] = useState({ name: enrolment.name });
  const [pictures, setPictures] = useState<Partial<Record<IdSide, Blob>>>({});
  const { form, field, errorOf, props, failure, isPending } = useApiForm({
    initial: { name: seen.name, idNumber: '', front: '', back: '' },
    send: ({ name, idNumber }) =>
      api('POST /api/admin/enrolments/{userId}/id', {
        params: { userId: enrolment.userId },
        body: { name, idNumber, ...pictures, seen },
      }),
    done: t('corrected'),
    onDone: onClose,
    onFailure: closingOnConflict(onClose),
  });
  for (const side of idSides) form.register(side);

  function keep(side: IdSide, photo: Blob): void {
    setPictures((old) => ({ ...old, [side]: photo }));
    form.clearErrors(side);
  }

  return (
    <Dialog title={t('correctId')} onClose={onClose}>
      <Form {...props}>
        <div className="grid grid-cols-2 gap-2">
          {idSides.map((side) => (
            <Shot
              key={side}
              name={side}
              taken={pictures[side]}
              error={errorOf(side)}
              onTake={(photo) => keep(side, photo)}
            />
          ))}
        </div>
        <TextField label={t('name')} autoComplete="off" {...field('name', required)} />
        <TextField label={t('idNumber')} hint={t('keptIfBlank')} {...digitsField} {...field('idNumber')} />
        <Failure>{failure}</Failure>
        <Button type="submit" isBusy={isPending}>
          {t('sendForReview')}
        </Button>
      </Form>
    </Dialog>
  );
}
