import { CalendarX, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { cairoDay } from '../../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../../contract/rules/limits.ts';
import { toPiastres, toPounds } from '../../../../../contract/rules/money.ts';
import { sumOfAmounts } from '../../../../../contract/rules/projects/quote-lines.ts';
import { mostForOneStage, withAmount } from '../../../../../contract/rules/projects/stage-amounts.ts';
import type { ProjectDays } from '../../../../../contract/rules/projects/stage-days.ts';
import { now } from '../../../../i18n/clock.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { laterSheet } from '../../../../platform/sheets/later-sheet.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { FieldError } from '../../../../ui/forms/FieldError.tsx';
import { Stepper } from '../../../../ui/forms/Stepper.tsx';
import { Notice } from '../../../../ui/Notice.tsx';
import { Money, UserText } from '../../../../ui/Text.tsx';
import { toast } from '../../../../ui/toasts.ts';
import { DayGrid, StageNumber } from './DayGrid.tsx';
import { amountsOf, clashOf, placed, priced, type Stage, type Unplaced, unplaced, withAmounts } from './plan.ts';
import { StartField } from './StartField.tsx';
import { useStageTexts } from './texts.ts';

const StageSheet = laterSheet(async () => (await import('./StageSheet.tsx')).StageSheet);

const MOST_DAYS = 90;

interface Props {
  /** One at least. */
  stages: Stage[];
  /** Of the quote's lines, in pounds. */
  total: number;
  readyTitles: string[];
  /** The wished-for start, or tomorrow if that is later. */
  earliest: string;
  days: ProjectDays;
  error: string | undefined;
  errorAt: (index: number) => string | undefined;
  onChange: (stages: Stage[]) => void;
}

/** A change to any day lays all the stages out again. Their amounts always add up to the total. */
export function StagesEditor({ stages, total, readyTitles, earliest, days, error, errorAt, onChange }: Props) {
  const t = useStageTexts();
  const format = useFormat();
  const [openIndex, setOpenIndex] = useState<number>();
  const plan = unplaced(stages, days);
  const shown = priced(stages, total);
  const start = stages[0]?.from ?? earliest;
  const hasPrice = total >= limits.labourMinPounds;
  const clashes = stages.map((stage) => clashOf(stage, days));
  const open = openIndex === undefined ? undefined : shown[openIndex];
  const replan = (next: Unplaced[]) => onChange(placed(next, start < cairoDay(now()) ? earliest : start, days));

  function setLength(index: number, length: number): void {
    if (length > MOST_DAYS) toast(t('tooLong', { most: MOST_DAYS }), 'danger');
    else replan(plan.map((stage, at) => (at === index ? { ...stage, length: Math.max(length, 1) } : stage)));
  }

  /** It takes an even share, and goes before the last stage, which is the handover. */
  function add(): void {
    const at = Math.max(stages.length - 1, 1);
    const unused = readyTitles.find((title) => !stages.some((stage) => stage.title === title));
    const title = unused ?? t('numbered', { number: at + 1 });
    replan(plan.toSpliced(at, 0, { title, amount: Math.ceil(sumOfAmounts(stages) / stages.length), length: 1 }));
  }

  function edit(index: number, title: string, amount: number | undefined): void {
    const titled = stages.map((stage, at) => (at === index ? { ...stage, title } : stage));
    const isSame = amount === undefined || amount === shown[index]?.amount;
    onChange(isSame ? titled : withAmounts(titled, withAmount(amountsOf(shown), index, toPiastres(amount))));
    setOpenIndex(undefined);
  }

  function remove(index: number): void {
    replan(plan.toSpliced(index, 1));
    setOpenIndex(undefined);
  }

  return (
    <div className="flex flex-col gap-2">
      {clashes.some(Boolean) && (
        <div data-fault="">
          <Notice
            tone="danger"
            icon={CalendarX}
            title={t('daysGone')}
            actions={<Button onClick={() => replan(plan)}>{t('moveToFree')}</Button>}
          />
        </div>
      )}
      <StartField
        start={start}
        canStartOn={(day) => placed(plan.slice(0, 1), day, days)[0]?.from === day}
        days={days}
        onChange={(day) => onChange(placed(plan, day, days))}
      />
      <ol aria-label={t('stages')} className="divide-y card">
        {shown.map(({ title, amount, from, to }, index) => {
          const clash = clashes[index];
          const fault = clash ? t(clash.why, { day: format.date(clash.day) }) : errorAt(index);
          const length = plan[index]?.length ?? 1;
          return (
            <li key={index} data-fault={fault && ''} className="px-3 pb-2">
              <button
                type="button"
                onClick={() => setOpenIndex(index)}
                className="flex min-h-12 w-full items-center gap-2 rounded-control text-start"
              >
                <StageNumber number={index + 1} className="size-6 text-sm font-bold" />
                <UserText className="min-w-0 leading-snug font-bold">{title}</UserText>
                <Pencil size={14} className="me-auto text-petrol-700" />
                {hasPrice && <Money amount={amount} className="text-base" />}
              </button>
              <div className="flex items-center justify-between gap-2">
                <p className="text-sm text-muted">
                  {from === to
                    ? format.weekdayAndDate(from)
                    : t('span', { from: format.shortDate(from), to: format.shortDate(to) })}
                </p>
                <Stepper
                  label={t('daysOf', { title })}
                  value={length}
                  least={1}
                  unit={t('dayUnit', { count: length })}
                  className="w-34 flex-none"
                  onChange={(next) => setLength(index, next)}
                />
              </div>
              <FieldError>{fault}</FieldError>
            </li>
          );
        })}
      </ol>
      {error && (
        <div data-fault="">
          <FieldError>{error}</FieldError>
        </div>
      )}
      {stages.length < limits.stages && (
        <Button variant="tint" icon={Plus} onClick={add}>
          {t('add')}
        </Button>
      )}
      <DayGrid stages={stages} earliest={earliest} days={days} />
      {/* The sheet has a form of its own, which cannot lie inside another. */}
      {open &&
        openIndex !== undefined &&
        createPortal(
          <StageSheet
            number={openIndex + 1}
            title={open.title}
            readyTitles={readyTitles}
            share={
              hasPrice && stages.length > 1
                ? { amount: open.amount, most: toPounds(mostForOneStage(amountsOf(shown))), total }
                : undefined
            }
            onDone={(title, amount) => edit(openIndex, title, amount)}
            onRemove={stages.length > 1 ? () => remove(openIndex) : undefined}
            onClose={() => setOpenIndex(undefined)}
          />,
          document.body,
        )}
    </div>
  );
}
