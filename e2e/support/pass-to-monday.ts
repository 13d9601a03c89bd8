/** A Monday past the demo's own orders and visits, since free times, taps and the names of days depend on both. */
export function passToMonday(site) {
  const days = [20, 21, 22, 23, 24, 25, 26].find((count) => new Date(site.dayIn(count)).getUTCDay() === 1);
  return site.passTo(site.timeIn(days, '12:00'));
}
