import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Statement } from '../../../../contract/api/commission/commission.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useApi } from '../../../platform/queries.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { ownStatementCall } from '../calls.ts';
import { instantOn, isOverdue } from '../due-day.ts';
import { limitStateOf } from './limit-state.ts';

const useTexts = defineTexts({
  stopped: { ar: 'الشغل الجديد واقف', en: 'New jobs have stopped' },
  stoppedWhy: {
    ar: 'عليك عمولة {{owed}}، والحد {{limit}}. ادفع والشغل يرجع. الشغل المحجوز مكمّل.',
    en: 'You owe {{owed}} of commission, and the limit is {{limit}}. Pay, and they return. Booked jobs go on.',
  },
  stoppedChecking: {
    ar: 'بنراجع إيصالك، والشغل يرجع أول ما نأكّده.',
    en: 'We are checking your receipt. They return once we confirm it.',
  },
  warned: { ar: 'ادفع قبل {{when}}', en: 'Pay by {{when}}' },
  warnedWhy: {
    ar: 'عليك عمولة {{owed}}، والحد {{limit}}. بعد الميعاد ده الشغل الجديد هيقف.',
    en: 'You owe {{owed}} of commission, and the limit is {{limit}}. After that time, new jobs stop.',
  },
  checking: { ar: 'بنراجع إيصالك', en: 'We are checking your receipt' },
  warnedChecking: {
    ar: 'فيه إيصال قبله ما اتقبلش، فالشغل الجديد هيقف لو ما أكّدناهوش قبل {{when}}.',
    en: 'An earlier one was not accepted, so new jobs stop unless we confirm it by {{when}}.',
  },
  overdue: { ar: 'ميعاد العمولة فات', en: 'Your commission is overdue' },
  overdueWhy: { ar: 'عليك {{owed}}، وآخر ميعاد كان {{day}}.', en: 'You owe {{owed}}. The last day was {{day}}.' },
  pay: { ar: 'ادفع العمولة', en: 'Pay your commission' },
});

/** Nothing while the debt is neither late nor over the limit, or the worker's receipts would settle that. */
export function DebtNotice({ statement, actions }: { statement: Statement; actions?: ReactNode }) {
  const t = useTexts();
  const format = useFormat();
  const { owed, awaited, debtLimit, dueOn, stopsAt } = statement;
  const amounts = { owed: format.pounds(owed), limit: format.pounds(debtLimit ?? 0) };
  const deadline = { when: stopsAt ? format.appointment(stopsAt) : '' };
  const askToPay = (tone: 'danger' | 'waiting', title: string, text: string) => (
    <Notice tone={tone} icon={HandCoins} title={title} actions={actions}>
      {text}
    </Notice>
  );
  const askToWait = (title: string, text: string) => (
    <Notice tone="waiting" title={title}>
      {text}
    </Notice>
  );

  const state = limitStateOf(statement);
  if (state === 'stopped') return askToPay('danger', t('stopped'), t('stoppedWhy', amounts));
  if (state === 'stoppedChecking') return askToWait(t('stopped'), t('stoppedChecking'));
  if (state === 'warned') return askToPay('danger', t('warned', deadline), t('warnedWhy', amounts));
  if (state === 'warnedChecking') return askToWait(t('checking'), t('warnedChecking', deadline));
  if (dueOn && isOverdue(statement) && awaited < owed)
    return askToPay('waiting', t('overdue'), t('overdueWhy', { ...amounts, day: format.day(instantOn(dueOn)) }));
  return null;
}

/** For the worker's first screen. */
export function DebtReminder() {
  const t = useTexts();
  const statement = useApi(...ownStatementCall).data;
  const link = <ButtonLink to={paths.statement}>{t('pay')}</ButtonLink>;
  return statement && <DebtNotice statement={statement} actions={link} />;
}
