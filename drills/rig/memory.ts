import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';

const LOOK_EVERY_MS = 20;

/** Kills the server once its resident memory has passed the cap, as a container would. Gives a way to read its peak, in MB. */
export function capMemory(server, megabytes) {
  let peak = 0;
  function look() {
    if (!server.isRunning()) return peak;
    // The kernel keeps this high-water mark, so no peak between two reads is missed.
    const [, kilobytes = 0] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid()}/status`, 'utf8')) ?? [];
    peak = Math.max(peak, Math.round(kilobytes / 1024));
    if (peak > megabytes) void server.kill();
    return peak;
  }
  const watch = setInterval(look, LOOK_EVERY_MS);
  onTestFinished(() => clearInterval(watch));
  return look;
}
