// Closed loops: each client sends its next call when its last has been answered and checked.
import { median, percentile } from './figures.js';

/** `newClient` gives a function that does the operation once, and throws on a wrong answer. */
export async function runLoad(newClient, { clients, seconds }) {
  const times = [];
  const start = performance.now();
  async function loop(operation) {
    for (let now = start; now < start + seconds * 1000;) {
      const before = now;
      await operation();
      now = performance.now();
      times.push(now - before);
    }
  }
  await Promise.all(Array.from({ length: clients }, () => loop(newClient())));
  return {
    count: times.length,
    perSecond: (times.length * 1000) / (performance.now() - start),
    p95: percentile(times, 95),
  };
}

/**
 * Runs the loads in turn, round after round, so that a slow minute on the machine affects them all. The first round is
 * a warm-up, and is not counted. `between` runs after each load, untimed. Returns each load's medians.
 */
export async function interleave(loads, { rounds, between, ...options }) {
  const runs = Object.fromEntries(Object.keys(loads).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, newClient] of Object.entries(loads)) {
      const run = await runLoad(newClient, options);
      if (round > 0) runs[name].push(run);
      await between?.({ isWarmUp: round === 0 });
    }
  }
  return Object.fromEntries(Object.entries(runs).map(([name, all]) => [name, summarise(all)]));
}

function summarise(runs) {
  const rates = runs.map(({ perSecond }) => perSecond);
  return {
    perSecond: median(rates),
    slowest: Math.min(...rates),
    fastest: Math.max(...rates),
    p95: median(runs.map(({ p95 }) => p95)),
  };
}
