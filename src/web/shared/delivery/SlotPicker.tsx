import { useId } from 'react';
import type { ChosenSlot, SlotChoices } from '../../../contract/api/delivery/slots.ts';
import { slotLimits, toDeliverySlot } from '../../../contract/rules/shop/delivery/delivery-slots.ts';
import { useFormat } from '../../i18n/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { type SlotChoice, writeSlot } from './slot-choice.ts';
import { useSlotTexts } from './slot-texts.ts';
import { useSlotWords } from './slot-words.ts';

interface Props extends SlotChoice {
  onChange: (value: string) => void;
  error?: string;
}

/** The days, and the parts of the chosen one. A tap on a day keeps the part, if that is free there. */
export function SlotPicker({ choices, slot, lost, onChange, error }: Props) {
  const t = useSlotTexts();
  const format = useFormat();
  const words = useSlotWords();
  const group = useId();
  const slots = choices?.slots ?? [];
  const free = slots.filter(({ isFree }) => isFree);
  if (free.length === 0) return slots.length > 0 && <Notice tone="waiting">{t('allFull')}</Notice>;

  const days = [...new Set(slots.map(({ day }) => day))];
  function chooseDay(day: string): void {
    const parts = free.filter((one) => one.day === day);
    onChange(writeSlot(parts.find(({ from }) => from === slot?.from) ?? parts[0]));
  }

  return (
    <>
      {lost && <LostSlot lost={lost} free={free} onChange={onChange} />}
      <ChoiceGroup
        label={t('day')}
        isLabelHidden
        error={slot ? undefined : error}
        className={days.length > 6 ? 'grid-cols-4' : 'grid-cols-3'}
      >
        {days.map((day) => (
          <Choice
            key={day}
            name={`${group}-day`}
            checked={day === slot?.day}
            disabled={!free.some((one) => one.day === day)}
            onChange={() => chooseDay(day)}
            className="min-h-14! flex-col flex-nowrap! px-0! text-xs!"
          >
            {format.dayName(day)} <span className="font-medium">{format.shortDate(day)}</span>
          </Choice>
        ))}
      </ChoiceGroup>
      {slot && (
        <ChoiceGroup label={t('part')} isLabelHidden className="grid-cols-2 border-t pt-3">
          {slots
            .filter(({ day }) => day === slot.day)
            .map((one) => (
              <Choice
                key={one.startsAt}
                name={`${group}-part`}
                checked={one.startsAt === slot.startsAt}
                disabled={!one.isFree}
                onChange={() => onChange(writeSlot(one))}
                className="min-h-14! flex-col flex-nowrap!"
              >
                {words.part(one)}{' '}
                <span className="text-xs font-medium">{one.isFree ? words.hours(one) : t('full')}</span>
              </Choice>
            ))}
        </ChoiceGroup>
      )}
    </>
  );
}

interface LostProps extends Pick<Props, 'onChange'> {
  lost: ChosenSlot;
  free: SlotChoices['slots'];
}

function LostSlot({ lost, free, onChange }: LostProps) {
  const t = useSlotTexts();
  const words = useSlotWords();
  const later = free.filter(({ endsAt }) => endsAt > lost.startsAt);
  const slot = words.inSentence(toDeliverySlot(new Date(lost.startsAt), new Date(lost.endsAt)));
  return (
    <div role="alert" data-fault="">
      <Notice tone="waiting" title={t('lost', { slot })}>
        {t('nextFree')}
        <div className="mt-2 grid gap-2">
          {(later.length > 0 ? later : free).slice(0, slotLimits.alternatives).map((one) => (
            <Button key={one.startsAt} variant="outline" onClick={() => onChange(writeSlot(one))}>
              {words.name(one)}
            </Button>
          ))}
        </div>
      </Notice>
    </div>
  );
}
