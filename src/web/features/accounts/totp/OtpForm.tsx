import { Check } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { useApiForm } from '../../../platform/forms.ts';
import { Button } from '../../../ui/Button.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { isWholeCode, OtpField } from './OtpField.tsx';
import { useTotpTexts } from './texts.ts';

interface Props {
  send: (otp: string) => Promise<unknown>;
  confirm: string;
  /** The first code from a new secret: there are no recovery codes yet, and the QR code above needs the screen. */
  isFirst?: boolean;
}

/** Sends the app's code as soon as its last digit is in. */
export function OtpForm({ send, confirm, isFirst = false }: Props) {
  const t = useTotpTexts();
  const { form, errorOf, props, failure, setFailure, isPending, submit } = useApiForm({
    initial: { otp: '' },
    send: ({ otp }) => send(otp),
  });
  form.register('otp', { validate: (otp) => isWholeCode(otp) || t('wholeCode') });

  function take(otp: string): void {
    form.setValue('otp', otp);
    form.clearErrors();
    setFailure(undefined);
  }

  return (
    <Form {...props}>
      <OtpField
        value={useWatch({ control: form.control, name: 'otp' })}
        error={errorOf('otp')}
        takesFocus={!isFirst}
        offersRecovery={!isFirst}
        onChange={take}
        onFull={(otp) => !isPending && submit({ otp })}
      />
      <Failure>{failure}</Failure>
      <Button type="submit" icon={Check} isBusy={isPending}>
        {confirm}
      </Button>
    </Form>
  );
}
