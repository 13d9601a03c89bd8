// With strict staff security, the server refuses some calls until the password is given again. Such a call waits here
// while the console asks for it, and is then sent again, so no form has to know.
import { createSignal } from '../ui/signal.ts';

/** The calls that wait. Each is told whether the password was given. */
export const waitingForPassword = createSignal<((isGiven: boolean) => void)[]>([]);

export function askForPassword(): Promise<boolean> {
  return new Promise((resolve) => waitingForPassword.set([...waitingForPassword.get(), resolve]));
}
