import { Check, Lock } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { ChallengeAnswer } from '../../../../contract/api/accounts/challenges.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { refusalOf } from '../../../platform/api.ts';
import { useApiForm } from '../../../platform/forms.ts';
import { ReadAloud } from '../../../shared/voice/ReadAloud.tsx';
import idFront from '../../../ui/art/id-front.svg';
import { Button, ButtonLink } from '../../../ui/Button.tsx';
import { CodeField } from '../../../ui/forms/CodeField.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Keypad } from '../../../ui/forms/Keypad.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { toast } from '../../../ui/toasts.ts';
import { Consent } from '../Consent.tsx';
import type { PhoneLogin } from './phone-login.ts';
import { usePhoneTexts } from './texts.ts';

const useTexts = defineTexts({
  ask: { ar: 'اكتب آخر 4 أرقام في بطاقتك', en: 'Type the last 4 digits of your ID' },
  why: { ar: 'حسابك كصنايعي جاهز، وفاضل تستلمه.', en: "Your worker's account is ready for you to claim." },
  where: { ar: 'تحت في وش البطاقة، على اليمين.', en: 'They are on its front, at the bottom right.' },
  consent: {
    ar: 'لما تستلمه، اسمك وصورتك يظهروا للناس، وتبقى موافق على:',
    en: 'By claiming it, you let people see your name and photo, and agree to:',
  },
  claim: { ar: 'موافق، استلم حسابي', en: 'Agree and claim my account' },
  notMe: { ar: 'مش أنا. اعمل حساب جديد', en: 'Not me. Make a new account' },
});

interface Props {
  flow: PhoneLogin;
  answer: ChallengeAnswer;
}

/** How an enrolled worker takes the account. It shows nothing of that account, since the number may be a stranger's. */
export function ClaimForm({ flow, answer }: Props) {
  const t = useTexts();
  const phone = usePhoneTexts();
  const registerInstead = () => flow.goTo({ name: 'details' }, answer);
  const { form, errorOf, props, failure, isPending } = useApiForm({
    initial: { idDigits: '' },
    send: ({ idDigits }) => flow.verify({ ...answer, idDigits }),
    onFailure(error) {
      const { code, message = '' } = refusalOf(error) ?? {};
      if (code === 'enrolment.locked') form.setError('root', { message });
      else if (code === 'enrolment.gone') {
        toast(message, 'danger');
        registerInstead();
      } else return flow.follow(error, answer);
      return true;
    },
  });
  form.register('idDigits', { validate: (typed) => typed.length === limits.idDigits || t('ask') });
  const digits = useWatch({ control: form.control, name: 'idDigits' });
  const locked = form.formState.errors.root?.message;

  function type(idDigits: string): void {
    form.setValue('idDigits', idDigits);
    form.clearErrors();
  }

  return (
    <Form {...props}>
      <section className="flex flex-col gap-3 card p-4 text-center">
        <div>
          <p className="text-sm text-muted">{t('why')}</p>
          <h2 className="text-lg">{t('ask')}</h2>
        </div>
        <WhereTheDigitsAre label={t('where')} />
        <ReadAloud text={[t('why'), t('ask'), t('where')]} />
        <CodeField
          label={t('ask')}
          isLabelHidden
          length={limits.idDigits}
          hasKeypad
          value={digits}
          error={errorOf('idDigits')}
          onChange={type}
        />
        <Keypad
          onDigits={(digit) => type(digits.length < limits.idDigits ? digits + digit : digit)}
          onErase={() => type(digits.slice(0, -1))}
        />
      </section>
      {locked && (
        <div role="alert" data-fault="">
          <Notice
            tone="danger"
            icon={Lock}
            actions={
              <ButtonLink variant="outline" to={paths.contact}>
                {phone('contactUs')}
              </ButtonLink>
            }
          >
            {locked}
          </Notice>
        </div>
      )}
      <Consent lead={t('consent')} />
      <Failure>{failure}</Failure>
      <Button type="submit" variant="main" icon={Check} isBusy={isPending}>
        {t('claim')}
      </Button>
      <Button variant="outline" onClick={registerInstead}>
        {t('notMe')}
      </Button>
    </Form>
  );
}

/** The card is never mirrored, so its parts are placed from the right in both languages. */
function WhereTheDigitsAre({ label }: { label: string }) {
  return (
    <div role="img" aria-label={label} dir="ltr" className="relative mx-auto w-44 rounded-control bg-sand-100">
      <img src={idFront} alt="" width={320} height={200} />
      <span className="absolute end-3 bottom-2 rounded-lg bg-amber-400 px-1.5 text-sm font-extrabold text-petrol-900 ring-2 ring-white">
        ● ● ● ●
      </span>
    </div>
  );
}
