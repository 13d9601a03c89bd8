import { expect, onTestFinished, test, vi } from 'vitest';
import { shownToast, toast, toastLink } from './toasts.ts';

test("news waits for the toast about the user's own action, and only the latest news is shown", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  toast('saved');
  vi.advanceTimersByTime(900);
  toastLink('older', '/');
  vi.advanceTimersByTime(300);
  toastLink('newer', '/');
  expect(shownToast.get().text).toBe('saved');

  vi.advanceTimersByTime(5000);
  expect(shownToast.get().text).toBe('newer');
});
