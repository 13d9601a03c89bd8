// A form holds a slot as one string, which a draft keeps like any other field. Empty means the suggested slot.
import type { ChosenSlot, DeliverySlot, SlotChoices } from '../../../contract/api/delivery/slots.ts';
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import { useApi } from '../../platform/queries.ts';

export function writeSlot(slot: ChosenSlot | null | undefined): string {
  return slot ? `${slot.startsAt}/${slot.endsAt}` : '';
}

export function readSlot(value: string | undefined): ChosenSlot | undefined {
  const [startsAt, endsAt] = value?.split('/') ?? [];
  return startsAt && endsAt ? { startsAt, endsAt } : undefined;
}

export interface SlotChoice {
  choices: SlotChoices | undefined;
  /** What the form shows as chosen. */
  slot: DeliverySlot | undefined;
  /** What was chosen, and has since filled up or passed. Nothing takes its place unasked. */
  lost: ChosenSlot | undefined;
}

export function resolveSlot(choices: SlotChoices | undefined, value: string | undefined): SlotChoice {
  if (!choices?.suggested) return { choices, slot: undefined, lost: undefined };
  if (!value) return { choices, slot: choices.suggested, lost: undefined };
  const slot = choices.slots.find((one) => one.isFree && writeSlot(one) === value);
  return { choices, slot, lost: slot ? undefined : readSlot(value) };
}

interface Need {
  state: City | undefined;
  /** For a job's materials. */
  neededBy?: string;
}

/** The slots for an order that is about to be placed. Without `need`, it will not be delivered. */
export function useSlotChoice(need: Need | undefined, value: string | undefined) {
  const query = useApi(
    'GET /api/delivery-slots',
    { query: { ...need } },
    { enabled: need !== undefined, refetchInterval: ({ state }) => (state.data?.slots.length ? MINUTE : false) },
  );
  const choice = resolveSlot(need && query.data, value);
  return {
    ...choice,
    isLoading: query.isLoading,
    /** For the call, which is refused if that is a lost one. */
    toSend: writeSlot(choice.slot ?? choice.lost),
  };
}
