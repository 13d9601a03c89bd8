import { useState } from 'react';
import type { Login } from '../../../../contract/api/accounts/accounts.ts';
import type { ChallengeAnswer } from '../../../../contract/api/accounts/challenges.ts';
import type { MissingDetails, SecondProofs } from '../../../../contract/api/accounts/phone-login.ts';
import { api, refusalOf } from '../../../platform/api.ts';
import type { Body } from '../../../platform/endpoints.ts';
import { dropDraft } from '../../../platform/storage/drafts.ts';
import { readStored, store } from '../../../platform/storage/storage.ts';
import { codeDraftOf, useCodeSender } from '../../../shared/accounts/codes/sent-code.ts';
import { deviceMarker } from '../../../shared/accounts/device-marker.ts';
import { toast } from '../../../ui/toasts.ts';
import { usePhoneTexts } from './texts.ts';

/** In `sessionStorage`, since it holds the code. */
const STEP_KEY = 'taamol_phone_step';

/** The name of the code that goes to an idle account's email. */
export const SECOND_PROOF = 'second-proof';

export const drafts = { number: 'phone-login', newcomer: 'newcomer' };

/** What the server still wants, after a right code. */
export type Step =
  | { name: 'details'; isNewNumber?: boolean }
  | { name: 'claim' }
  | { name: 'secondProof'; proofs: SecondProofs }
  | { name: 'suspended'; message: string }
  | { name: 'withOperator' };

interface Entry {
  /** As it was typed. */
  number: string | undefined;
  /** The user has just filled in the form of a new account. */
  isNewcomer: boolean;
}

export type PhoneLogin = ReturnType<typeof usePhoneLogin>;

/** The state of a login by phone, which lasts through a reload. */
export function usePhoneLogin(onLogin: (login: Login, entry: Entry) => Promise<void>) {
  const t = usePhoneTexts();
  const sender = useCodeSender('login', ({ to, ...wanted }) =>
    api('POST /api/Account/phone/start', { body: { ...wanted, phone: to, deviceMarker: deviceMarker() } }),
  );
  const [kept, setKept] = useState(() => readStored<{ answer: ChallengeAnswer; step: Step }>(STEP_KEY, sessionStorage));
  const proved = kept?.answer.challenge === sender.sent?.challenge ? kept : undefined;

  function goTo(step: Step, answer: ChallengeAnswer): void {
    setKept({ answer, step });
    store(STEP_KEY, { answer, step }, sessionStorage);
  }

  function startOver(): void {
    sessionStorage.removeItem(STEP_KEY);
    dropDraft(codeDraftOf(SECOND_PROOF));
    sender.forget();
  }

  return {
    sender,
    proved,
    goTo,
    startOver,

    verify: async (body: Body<'POST /api/Account/phone/verify'>): Promise<void> => {
      const login = await api('POST /api/Account/phone/verify', { body: { ...body, deviceMarker: deviceMarker() } });
      startOver();
      Object.values(drafts).forEach(dropDraft);
      await onLogin(login, { number: sender.sent?.to, isNewcomer: proved?.step.name === 'details' });
    },

    /** Moves to the step that a refusal asks for. Returns false for any other failure. */
    follow: (error: Error, answer: ChallengeAnswer): boolean => {
      const { code, data, message = '', errors } = refusalOf(error) ?? {};
      if (code === 'account.detailsNeeded' && proved?.step.name !== 'details')
        goTo({ name: (data as MissingDetails).isEnrolled ? 'claim' : 'details' }, answer);
      else if (code === 'account.proofNeeded') goTo({ name: 'secondProof', proofs: data as SecondProofs }, answer);
      else if (code === 'auth.suspended') goTo({ name: 'suspended', message }, answer);
      else if (code === 'phone.withOperator') goTo({ name: 'withOperator' }, answer);
      else if (code === 'code.expired' && proved && errors?.otp) {
        toast(t('codeLapsed'), 'danger');
        startOver();
      } else return false;
      return true;
    },
  };
}
