import { Check } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useFormat } from '../../../i18n/format.ts';
import { CallBack } from '../../../shared/console/callers/CallBack.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { Money, Row } from '../../../ui/Text.tsx';
import { usePhoneTexts } from './texts.ts';

/** A call back confirms one total, so a new total needs a new tick. */
export function useCallBack(phone: string, total: number) {
  const [agreed, setAgreed] = useState<number>();
  const isTicked = agreed === total;
  return {
    phone,
    total,
    isTicked,
    onChange: (ticks: boolean) => setAgreed(ticks ? total : undefined),
    calledBackOn: isTicked ? phone : undefined,
  };
}

interface Props {
  title: string;
  form: { props: ComponentProps<typeof Form>; failure: string | undefined; isPending: boolean };
  isRise: boolean;
  /** Why it needs a call back, if not because the price rises. */
  why?: string;
  callBack: ReturnType<typeof useCallBack>;
  onClose: () => void;
  children: ReactNode;
}

/** Records a caller's yes to a price. */
export function YesSheet({ title, form, isRise, why, callBack, onClose, children }: Props) {
  const t = usePhoneTexts();
  const format = useFormat();
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...form.props}>
        {children}
        <dl>
          <Row label={t('newTotal')}>
            <Money amount={callBack.total} className="text-2xl" />
          </Row>
        </dl>
        {isRise && (
          <CallBack {...callBack} title={why ?? t('rise')}>
            {t('confirmed', { total: format.pounds(callBack.total) })}
          </CallBack>
        )}
        <Failure>{form.failure}</Failure>
        <Button type="submit" icon={Check} isBusy={form.isPending}>
          {t('recordYes')}
        </Button>
      </Form>
    </Dialog>
  );
}
