import { waitingForPassword } from '../../../platform/password-again.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';

const PasswordSheet = laterSheet(async () => (await import('./PasswordSheet.tsx')).PasswordSheet);

function answer(isGiven: boolean): void {
  for (const resume of waitingForPassword.get()) resume(isGiven);
  waitingForPassword.set([]);
}

/** Asks for the password, over whatever is open, while a call waits for it. */
export function PasswordAgain() {
  const isAsking = waitingForPassword.useValue().length > 0;
  return isAsking && <PasswordSheet onGiven={() => answer(true)} onClose={() => answer(false)} />;
}
