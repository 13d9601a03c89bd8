import { type FieldValues, useWatch } from 'react-hook-form';
import { addressLine } from '../../../contract/rules/places/address-line.ts';
import { floorIn } from '../../../contract/rules/places/floor.ts';
import type { Stairs } from '../../../contract/rules/shop/delivery/delivery-fee.ts';
import type { useApiForm } from '../../platform/forms.ts';
import type { AddressValues } from '../addresses/address-values.ts';
import { useAddressBook } from '../addresses/api.ts';

/** A form's fields for the answers. `stairsAt` is the building that they are about, so they never pass to another. */
export const noStairs = { stairsAt: '', stairsFloor: '', stairsLift: '' };

type Answers = typeof noStairs;
type ApiForm<Values extends FieldValues> = Pick<
  ReturnType<typeof useApiForm<Values, unknown>>,
  'form' | 'set' | 'errorOf'
>;

export type StairsControl = ReturnType<typeof useStairs>;

/**
 * The floor and the lift at an address. A floor that the address gives is never asked for, so the two cannot differ.
 * Nor is what `known` holds. At a saved address, the lift starts as it was last answered.
 */
export function useStairs<Values extends FieldValues & Answers>(
  apiForm: ApiForm<Values>,
  address: AddressValues,
  known?: Stairs | null,
) {
  const { form, set, errorOf } = apiForm as unknown as ApiForm<Answers>;
  const building = [address.city, address.street.trim()].join('|');
  const { stairsAt, stairsFloor, stairsLift } = { ...noStairs, ...useWatch({ control: form.control }) };
  const answers = stairsAt === building ? { stairsFloor, stairsLift } : noStairs;

  const line = addressLine(address);
  const saved = useAddressBook().data?.saved.find((own) => addressLine(own) === line);
  const givenFloor = floorIn(line) ?? known?.floor ?? undefined;
  const givenLift = known?.hasLift ?? undefined;
  const floor = givenFloor ?? (answers.stairsFloor ? Number(answers.stairsFloor) : undefined);
  const hasLift = givenLift ?? (answers.stairsLift ? answers.stairsLift === 'yes' : (saved?.hasLift ?? undefined));

  return {
    value: { floor, hasLift },
    asksFloor: givenFloor === undefined,
    asksLift: givenLift === undefined && Boolean(floor),
    register: form.register,
    errorOf,
    answer(change: Partial<Answers>): void {
      const next = { ...answers, ...change, stairsAt: building };
      for (const name of ['stairsAt', 'stairsFloor', 'stairsLift'] as const) set(name, next[name]);
      form.clearErrors(['stairsFloor', 'stairsLift']);
    },
  };
}
