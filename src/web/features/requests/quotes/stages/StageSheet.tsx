import { Check, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { cleanLine } from '../../../../../contract/rules/input.ts';
import { limits } from '../../../../../contract/rules/limits.ts';
import { isProductPrice, parsePounds } from '../../../../../contract/rules/money.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../../ui/Dialog.tsx';
import { Phrases } from '../../../../ui/forms/Choice.tsx';
import { TextField } from '../../../../ui/forms/Field.tsx';
import { Form } from '../../../../ui/forms/Form.tsx';
import { PriceField } from '../../../../ui/forms/PriceField.tsx';
import { useStageTexts } from './texts.ts';

interface Props {
  number: number;
  title: string;
  readyTitles: string[];
  /** In pounds. Absent while there is nothing to share: the quote has no price yet, or only this stage. */
  share?: { amount: number; most: number; total: number };
  onDone: (title: string, amount: number | undefined) => void;
  onRemove?: () => void;
  onClose: () => void;
}

/** One stage's amount and title. */
export function StageSheet({ number, title: given, readyTitles, share, onDone, onRemove, onClose }: Props) {
  const t = useStageTexts();
  const format = useFormat();
  const [title, setTitle] = useState(given);
  const [typed, setTyped] = useState(String(share?.amount ?? ''));
  const [attempts, setAttempts] = useState(0);
  const amount = parsePounds(typed) ?? 0;
  const isAmountBad = share !== undefined && !(isProductPrice(amount) && amount <= share.most);

  return (
    <Dialog title={t('numbered', { number })} onClose={onClose}>
      <Form
        attempt={String(attempts)}
        className="gap-3!"
        onSubmit={(event) => {
          event.preventDefault();
          // React would pass it on to the quote's form.
          event.stopPropagation();
          setAttempts(attempts + 1);
          if (cleanLine(title) && !isAmountBad) onDone(cleanLine(title), share && amount);
        }}
      >
        {share && (
          <PriceField
            label={t('amount')}
            hint={t('othersFollow')}
            hasKeypad
            step={100}
            typed={typed}
            value={typed}
            error={attempts > 0 && isAmountBad ? t('badAmount', { total: format.pounds(share.total) }) : undefined}
            onChange={({ target }) => setTyped(target.value)}
            onStep={setTyped}
          />
        )}
        <TextField
          label={t('title')}
          value={title}
          maxLength={limits.nameLength}
          error={attempts > 0 && !cleanLine(title) ? t('titleMissing') : undefined}
          onChange={({ target }) => setTitle(target.value)}
        />
        <Phrases label={t('readyTitles')} phrases={readyTitles} typed={title} onPick={setTitle} />
        <SheetFoot>
          <div className="grid auto-cols-fr grid-flow-col gap-2">
            <Button type="submit" icon={Check}>
              {t('keep')}
            </Button>
            {onRemove && (
              <Button variant="quietDanger" icon={Trash2} onClick={onRemove} className="gap-1! px-1! text-sm">
                {t('remove')}
              </Button>
            )}
          </div>
        </SheetFoot>
      </Form>
    </Dialog>
  );
}
