import { HandCoins } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { Run } from '../../../../contract/api/couriers/runs.ts';
import { canMoveRun, isUnsettled } from '../../../../contract/rules/lifecycles/run.ts';
import { addUp, parsePounds } from '../../../../contract/rules/money.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { NumberField, TextArea } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { Money, Row, UserText } from '../../../ui/Text.tsx';
import { useDifferenceWords } from './RunBadges.tsx';
import { useRunTexts } from './texts.ts';

/** The way to close a run that is out, or how a closed one ended. */
export function CashCheck({ run }: { run: Run }) {
  const t = useRunTexts();
  const format = useFormat();
  const describe = useDifferenceWords();
  const { cashDifference, cashNote, closedAt, closedByName } = run;

  if (cashDifference !== null && closedAt) {
    return (
      <Notice tone={cashDifference ? 'danger' : 'success'} title={describe(cashDifference)}>
        {cashNote && <UserText className="font-bold">{cashNote}</UserText>}
        <p>{t('closedBy', { name: `\u2068${closedByName}\u2069`, when: format.moment(closedAt) })}</p>
      </Notice>
    );
  }
  if (!canMoveRun('close', run)) return null;

  const numbers = run.stops.flatMap((stop, index) => (isUnsettled(stop) ? String(index + 1) : []));
  if (numbers.length > 0) return <Notice tone="info">{t('settleFirst', { numbers: format.list(numbers) })}</Notice>;
  return (
    <Opens variant="main" icon={HandCoins} label={t('close')}>
      {(close) => <CloseSheet run={run} onClose={close} />}
    </Opens>
  );
}

/** The amount starts empty, so that it is counted and not just confirmed. */
function CloseSheet({ run: { id, cashDue }, onClose }: { run: Run; onClose: () => void }) {
  const t = useRunTexts();
  const rules = useRules();
  const describe = useDifferenceWords();
  const draft = `close-run:${id}`;
  const { form, field, props, failure, isPending } = useApiForm({
    initial: { cashHandedIn: cashDue === 0 ? '0' : '', note: '' },
    draft,
    send: (values) =>
      sendOnce(draft, (idempotencyKey) =>
        api(
          'POST /api/admin/runs/{id}/close',
          { params: { id }, body: { ...values, expectedCashDue: cashDue } },
          { idempotencyKey },
        ),
      ),
    done: t('done'),
    onDone: onClose,
  });
  const counted = parsePounds(useWatch({ control: form.control, name: 'cashHandedIn' }));
  const difference = counted === null ? null : addUp(counted, -cashDue);

  return (
    <Dialog title={t('close')} onClose={onClose}>
      <Form {...props}>
        <dl>
          <Row label={t('cashDue')}>
            <Money amount={cashDue} className="text-2xl" />
          </Row>
        </dl>
        <NumberField label={t('cashHandedIn')} hint={t('countedHint')} {...field('cashHandedIn', rules.required)} />
        <div role="status">
          {difference !== null && <Notice tone={difference ? 'danger' : 'success'} title={describe(difference)} />}
        </div>
        <TextArea
          label={t(difference ? 'whyDifferent' : 'note')}
          isOptional={!difference}
          rows={2}
          {...field('note', rules.filledUnless(!difference))}
        />
        <Failure>{failure}</Failure>
        <Button type="submit" isBusy={isPending}>
          {t('closeRun')}
        </Button>
      </Form>
    </Dialog>
  );
}
