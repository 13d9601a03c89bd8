// The weeks that a verifier can give a worker with one tap. The worker can change them later.
import type { Shift } from './week.ts';

const SATURDAY_TO_THURSDAY = [0, 1, 2, 3, 4, 6];
const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];

export const readyHoursNames = ['daytime', 'evenings', 'allWeek', 'none'] as const;
export type ReadyHours = (typeof readyHoursNames)[number];

const weekOf = (days: number[], from: string, to: string): Shift[] => days.map((day) => ({ day, from, to }));

export const readyHours: Record<ReadyHours, Shift[]> = {
  daytime: weekOf(SATURDAY_TO_THURSDAY, '09:00', '18:00'),
  evenings: weekOf(SATURDAY_TO_THURSDAY, '16:00', '22:00'),
  allWeek: weekOf(EVERY_DAY, '09:00', '22:00'),
  none: [],
};
