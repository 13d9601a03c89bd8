import { addDays, after, cairoDay, cairoInstant, MINUTE, startOfDay } from '../../src/contract/rules/cairo-time.ts';

/** Longer than a test that names a day can last. */
const NEAR_MIDNIGHT = 5 * MINUTE;

/** The time as a site has it. Tests take their days from this, since the site's clock can be put on. */
export function clockOf(server) {
  let lead = 0;
  const now = () => new Date(Date.now() + lead);
  const dayIn = (days) => addDays(cairoDay(now()), days);

  async function passTo(instant) {
    lead = new Date(instant).getTime() - Date.now();
    await server.passTo(instant);
  }

  return {
    now,
    dayIn,
    timeIn: (days, time) => cairoInstant(dayIn(days), time).toISOString(),
    passTo,
    pass: (milliseconds) => passTo(after(now(), milliseconds)),
    /** Otherwise "tomorrow" could become "today" in the middle of a test. The built command's clock cannot be put on. */
    async skipMidnight() {
      const midnight = startOfDay(dayIn(1));
      if (server.passTo && after(now(), NEAR_MIDNIGHT) >= midnight) await passTo(after(midnight, MINUTE));
    },
  };
}
