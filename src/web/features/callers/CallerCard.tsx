import { Check, Pencil } from 'lucide-react';
import { useState } from 'react';
import type { Caller } from '../../../contract/api/callers/callers.ts';
import { api } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { Opens } from '../../platform/sheets/Sheets.tsx';
import { CallBack } from '../../shared/console/callers/CallBack.tsx';
import { PersonLink } from '../../shared/console/PersonLink.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { PhoneField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { Phone } from '../../ui/Text.tsx';
import { useTexts } from './texts.ts';

export function CallerCard({ caller }: { caller: Caller }) {
  const t = useTexts();
  return (
    <div className="flex flex-wrap items-center gap-x-3 card px-4 py-3">
      <Avatar name={caller.name} />
      <p className="min-w-0 flex-1 basis-44 text-lg">
        <PersonLink person={caller} />
        <span className="block font-bold whitespace-nowrap">{caller.phone && <Phone>{caller.phone}</Phone>}</span>
      </p>
      {caller.canCorrectNumber && (
        <Opens label={t('wrongNumber')} variant="quiet" icon={Pencil} className="-mx-2 px-2! text-sm">
          {(close) => <CorrectNumberSheet caller={caller} onClose={close} />}
        </Opens>
      )}
    </div>
  );
}

function CorrectNumberSheet({ caller, onClose }: { caller: Caller; onClose: () => void }) {
  const t = useTexts();
  const rules = useRules();
  const [hasRung, setRung] = useState(false);
  const calledBackOn = (hasRung && caller.phone) || undefined;
  const { field, props, failure, isPending } = useApiForm({
    initial: { phone: '', seen: { phone: caller.phone } },
    send: (values) =>
      api('PUT /api/admin/callers/{userId}/phone', {
        params: { userId: caller.id },
        body: { ...values, calledBackOn },
      }),
    done: t('corrected'),
    onDone: onClose,
  });
  return (
    <Dialog title={t('wrongNumber')} onClose={onClose}>
      <Form {...props}>
        <p className="text-muted">{t('correctNote')}</p>
        <PhoneField label={t('rightNumber')} autoComplete="off" {...field('phone', rules.required)} />
        {caller.correctionNeedsCallBack && caller.phone && (
          <CallBack phone={caller.phone} title={t('checkOwner')} isTicked={hasRung} onChange={setRung}>
            {t('notTheirs')}
          </CallBack>
        )}
        <Failure>{failure}</Failure>
        <Button type="submit" icon={Check} isBusy={isPending}>
          {t('wrongNumber')}
        </Button>
      </Form>
    </Dialog>
  );
}
