import { Megaphone } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { Dispatch } from '../../../contract/api/dispatch/dispatch.ts';
import { isWidenedByDefault, MOST_WIDENED } from '../../../contract/rules/dispatch.ts';
import { api } from '../../platform/api.ts';
import { useApiForm } from '../../platform/forms.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../ui/Dialog.tsx';
import { Checkbox, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { closeIfOvertaken } from './api.ts';
import { CandidateLine } from './CandidateLine.tsx';
import { useDispatchTexts } from './texts.ts';

/** Only the nearest few are ticked at first, since each may cost a phone message. */
const TICKED = 3;

export function WidenSheet({
  requestId,
  dispatch,
  onClose,
}: {
  requestId: number;
  dispatch: Dispatch;
  onClose: () => void;
}) {
  const t = useDispatchTexts();
  const [{ version, isDirect, workers }] = useState(dispatch);
  const reachable = isDirect ? [] : workers.filter(({ mayWiden }) => mayWiden);
  const ticked = reachable.filter(isWidenedByDefault).slice(0, TICKED);

  const { form, set, errorOf, props, failure, isPending } = useApiForm({
    initial: { workerIds: ticked.map(({ workerId }) => workerId), customerAgreed: false },
    send: (values) =>
      api('POST /api/admin/requests/{id}/widen', { params: { id: requestId }, body: { ...values, version } }),
    done: t('widened'),
    onDone: onClose,
    onFailure: closeIfOvertaken(onClose),
  });
  const chosenIds = useWatch({ control: form.control, name: 'workerIds' });
  form.register('workerIds', { validate: (ids) => isDirect || ids.length > 0 || t('chooseWorker') });
  const toggle = (id: string) =>
    set('workerIds', chosenIds.includes(id) ? chosenIds.filter((other) => other !== id) : [...chosenIds, id]);

  return (
    <Dialog title={t('widen')} onClose={onClose}>
      {!isDirect && reachable.length === 0 ? (
        <Notice tone="plain">{t('nobodyElse')}</Notice>
      ) : (
        <Form {...props}>
          <p className="text-muted">{isDirect ? t('widenDirect') : t('widenNote', { most: MOST_WIDENED })}</p>
          {isDirect ? (
            <Checkbox {...form.register('customerAgreed')}>{t('mayOpen')}</Checkbox>
          ) : (
            <ChoiceGroup label={t('workers')} isLabelHidden error={errorOf('workerIds')}>
              {reachable.map((worker) => (
                <Checkbox
                  key={worker.workerId}
                  checked={chosenIds.includes(worker.workerId)}
                  onChange={() => toggle(worker.workerId)}
                >
                  <CandidateLine worker={worker} />
                </Checkbox>
              ))}
            </ChoiceGroup>
          )}
          <SheetFoot>
            <Failure>{failure}</Failure>
            <Button type="submit" icon={Megaphone} isBusy={isPending}>
              {t('tellThem')}
            </Button>
          </SheetFoot>
        </Form>
      )}
    </Dialog>
  );
}
