import { BadgeCheck, TicketPercent, X } from 'lucide-react';
import { type KeyboardEvent, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { QuotedCoupon } from '../../../contract/api/coupons/coupons.ts';
import { cleanExact } from '../../../contract/rules/input.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { useFormat } from '../../i18n/format.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { controlStyle, FieldError } from '../../ui/forms/Field.tsx';
import { quotedFor } from './quoted-for.ts';
import { useCouponTexts } from './texts.ts';

interface Props {
  /** The code that the form holds, or ''. */
  code: string;
  /** What the quote on screen says, which may still be of an earlier code. */
  quoted: QuotedCoupon | null | undefined;
  discount: number;
  /** A refusal that came from sending the form. */
  error?: string;
  onChange: (code: string) => void;
}

/** A code that does not apply stays in its field, with the reason, until it is mended or removed. */
export function CouponField({ code, discount, onChange, ...told }: Props) {
  const t = useCouponTexts();
  const format = useFormat();
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState(code);
  const quoted = quotedFor(code, told.quoted);
  const error = quoted?.refusal?.message ?? told.error;

  // What is typed counts once the field is left, so a code cannot be lost by going straight to the order button.
  const apply = () => onChange(cleanExact(typed));

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    apply();
  }

  /** The tapped control goes away, so the focus moves to the one that replaces it. */
  function switchTo(opened: boolean): void {
    flushSync(() => {
      setOpen(opened);
      setTyped('');
      onChange('');
    });
    box.current?.querySelector<HTMLElement>(opened ? 'input' : 'button')?.focus();
  }

  const remove = <IconButton icon={X} label={t('remove')} onClick={() => switchTo(false)} className="text-muted" />;

  const closed = (
    <Button variant="outline" icon={TicketPercent} onClick={() => switchTo(true)} className="w-full border-dashed">
      {t('have')}
    </Button>
  );

  const applied = (
    <div className="flex items-center gap-3 rounded-card bg-success-100 py-1 ps-3 text-success">
      <BadgeCheck size={24} />
      <p className="min-w-0 flex-1">
        <bdi className="font-extrabold wrap-anywhere">{quoted?.code}</bdi>
        <span className="block text-sm font-bold">{t('saves', { amount: format.pounds(discount) })}</span>
      </p>
      {remove}
    </div>
  );

  const entry = (
    <div data-fault={error && ''} className="flex flex-col gap-3 card p-4">
      <div className="-my-3 -me-3 flex items-center justify-between">
        <label htmlFor={id} className="text-sm font-bold">
          {t('code')}
        </label>
        {remove}
      </div>
      <div className="flex items-center gap-2">
        <input
          id={id}
          name="couponCode"
          value={typed}
          maxLength={limits.nameLength}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          enterKeyHint="done"
          aria-invalid={Boolean(error)}
          aria-describedby={error && `${id}-note`}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={apply}
          onKeyDown={applyOnEnter}
          className={controlStyle}
        />
        <Button variant="tint" isBusy={code !== '' && !quoted && !error} onClick={apply} className="min-h-13 flex-none">
          {t('apply')}
        </Button>
      </div>
      <FieldError id={`${id}-note`}>{error}</FieldError>
    </div>
  );

  return (
    <div ref={box} aria-live="polite">
      {quoted && !error ? applied : code || isOpen ? entry : closed}
    </div>
  );
}
