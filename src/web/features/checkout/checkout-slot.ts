import type { City } from '../../../contract/rules/governorates.ts';
import { useSlotChoice } from '../../shared/delivery/slot-choice.ts';
import { useSlotTexts } from '../../shared/delivery/slot-texts.ts';

/** The part of a form that this needs. */
interface SlotForm {
  form: { register: (name: 'deliverySlot', rules: { validate: () => true | string }) => unknown };
  set: (name: 'deliverySlot', value: string) => void;
  errorOf: (name: 'deliverySlot') => string | undefined;
}

/** The checkout's slot, in the form's field `deliverySlot`. An order that is collected has no `destination`. */
export function useCheckoutSlot(
  { form, set, errorOf }: SlotForm,
  value: string,
  destination: { state: City | undefined } | undefined,
) {
  const t = useSlotTexts();
  const { toSend, ...choice } = useSlotChoice(destination, value);
  form.register('deliverySlot', { validate: () => !choice.lost || t('choose') });
  const onChange = (chosen: string) => set('deliverySlot', chosen);

  return {
    ...choice,
    error: errorOf('deliverySlot'),
    onChange,
    /** Makes the slot on show the buyer's own choice, so that no other is ever ordered in its place. */
    pin(): void {
      if (choice.choices && toSend !== value) onChange(toSend);
    },
  };
}
