import { Banknote, Undo2 } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { Bill, MoneyRecord } from '../../../../contract/api/jobs/bill.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { useFormat } from '../../../i18n/format.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import type { Look } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { MoveButton } from '../MoveButton.tsx';
import { answerRecord, dueOf, partyOf, unrecordedOf } from './money.ts';
import { usePaymentTexts } from './texts.ts';

const PaymentSheet = laterSheet(async () => (await import('./PaymentSheet.tsx')).PaymentSheet);

const labels = {
  payment: { owner: 'iPaid', bookedWorker: 'iGot' },
  return: { owner: 'iGotBack', bookedWorker: 'iGaveBack' },
} as const;

type Props = Omit<ComponentProps<typeof PaymentSheet>, 'title' | 'left' | 'onClose'> & {
  /** The price that is to be paid, or the payment that is to be returned. */
  whole: number;
  variant?: Look['variant'];
};

/** Shows while some of the whole has yet to be recorded. */
export function RecordButton({ whole, variant, ...sheet }: Props) {
  const label = usePaymentTexts()(labels[sheet.kind][sheet.party]);
  const left = unrecordedOf(whole, sheet.records);
  if (left <= 0) return null;
  return (
    <Opens variant={variant ?? (sheet.kind === 'return' ? 'primary' : 'tint')} icon={Banknote} label={label}>
      {(close) => <PaymentSheet {...sheet} title={label} left={left} onClose={close} />}
    </Opens>
  );
}

/** For a payment on the request's own job. A project's starts at what is due by now. */
export function PaymentButton({
  request,
  bill,
  variant,
}: { request: ServiceRequest; bill: Bill } & Pick<Look, 'variant'>) {
  const due = dueOf(request);
  return (
    <RecordButton
      kind="payment"
      id={request.id}
      party={partyOf(request.relation)}
      method={request.paymentMethod ?? 'cash'}
      whole={bill.agreed}
      suggested={request.staging ? (due > 0 ? due : null) : undefined}
      records={bill.payments}
      variant={variant}
    />
  );
}

/** Asks the other side to undo a confirmed record. */
export function MistakeButton({ records }: { records: MoneyRecord[] }) {
  const t = usePaymentTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const confirmed = records.filter(({ status, reversalAskedBy }) => status === 'confirmed' && !reversalAskedBy);
  if (confirmed.length === 0) return null;
  return (
    <Opens variant="quiet" icon={Undo2} label={t('mistake')}>
      {(close) => (
        <Dialog title={t('mistake')} onClose={close}>
          <p>{t('mistakeNote')}</p>
          {confirmed.map((record) => (
            <MoveButton
              key={record.id}
              variant="outline"
              run={() => answerRecord(record, 'reverse').then(close)}
              done={t('reversalSent')}
            >
              {t('undo', {
                record: format.list([
                  format.pounds(record.amount),
                  common(record.method),
                  format.moment(record.createdAt),
                ]),
              })}
            </MoveButton>
          ))}
        </Dialog>
      )}
    </Opens>
  );
}
