import type { Balance } from '../../../contract/api/commission/commission.ts';
import { cairoDay, startOfDay } from '../../../contract/rules/cairo-time.ts';
import { now } from '../../i18n/clock.ts';

export const isOverdue = ({ dueOn }: Balance) => dueOn !== null && dueOn < cairoDay(now());

/** For the formats, which take instants. */
export const instantOn = (day: string) => startOfDay(day).toISOString();
