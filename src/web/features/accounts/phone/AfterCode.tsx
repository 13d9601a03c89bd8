import { Ban, UserPlus } from 'lucide-react';
import type { ChallengeAnswer } from '../../../../contract/api/accounts/challenges.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { later } from '../../../platform/later.tsx';
import { Button, ButtonLink } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { type Known, NewcomerForm } from './NewcomerForm.tsx';
import type { PhoneLogin, Step } from './phone-login.ts';
import { SecondProof } from './SecondProof.tsx';
import { usePhoneTexts } from './texts.ts';

const ClaimForm = later(async () => (await import('./ClaimForm.tsx')).ClaimForm);

interface Props {
  flow: PhoneLogin;
  answer: ChallengeAnswer;
  step: Step;
  role: 'Customer' | 'Worker';
  known: Known | undefined;
  confirm: string | undefined;
}

/** What follows a right code that was not enough to log in. */
export function AfterCode({ step, role, known, confirm, ...shared }: Props) {
  const t = usePhoneTexts();
  const { flow, answer } = shared;
  const contact = (
    <ButtonLink variant="outline" to={paths.contact}>
      {t('contactUs')}
    </ButtonLink>
  );
  return (
    <>
      {step.name === 'details' && (
        <NewcomerForm {...shared} role={role} known={known} confirm={confirm} isNewNumber={step.isNewNumber} />
      )}
      {step.name === 'claim' && <ClaimForm {...shared} />}
      {step.name === 'secondProof' && <SecondProof {...shared} proofs={step.proofs} name={known?.displayName} />}
      {step.name === 'suspended' && (
        <Notice tone="danger" icon={Ban} actions={contact}>
          {step.message}
        </Notice>
      )}
      {step.name === 'withOperator' && (
        <Notice tone="waiting" title={t('withTeamTitle')} actions={contact}>
          {t('withTeam')}
        </Notice>
      )}
      {(step.name === 'secondProof' || step.name === 'suspended') && (
        <Button
          variant="outline"
          icon={UserPlus}
          onClick={() => flow.goTo({ name: 'details', isNewNumber: true }, answer)}
        >
          {t('newToMe')}
        </Button>
      )}
      <Button variant="quiet" onClick={flow.startOver}>
        {t('startOver')}
      </Button>
    </>
  );
}
