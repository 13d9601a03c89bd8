import clsx from 'clsx';
import { Pencil, Trash2 } from 'lucide-react';
import { formatPounds } from '../../../contract/rules/money.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { IconButton } from '../../ui/Button.tsx';
import { FieldError } from '../../ui/forms/FieldError.tsx';
import { UserText } from '../../ui/Text.tsx';
import { type Line, totalOf } from './lines.ts';
import { useLineTexts } from './texts.ts';

interface Props {
  line: Line;
  /** Its quantity comes from the floor's area, by the trade's rule. */
  isEstimate: boolean;
  error: string | undefined;
  onOpen: () => void;
  onRemove: () => void;
}

export function LineRow({ line, isEstimate, error, onOpen, onRemove }: Props) {
  const t = useLineTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { title, quantity, unit, unitPrice } = line;
  const isDeduction = unitPrice < 0;

  return (
    <li data-fault={error && ''} className="py-1 ps-3">
      <div className="flex items-center">
        <button type="button" onClick={onOpen} className="min-h-12 min-w-0 flex-1 rounded-control py-1 text-start">
          <span className="flex items-baseline justify-between gap-2">
            <UserText className="min-w-0 font-bold">{title}</UserText>
            <span className={clsx('whitespace-nowrap', isDeduction && 'text-success')}>
              <bdi dir="ltr" className="font-extrabold">
                {isDeduction && '−'}
                {formatPounds(Math.abs(totalOf(line)))}
              </bdi>{' '}
              <span className="text-xs">{common('currency')}</span>
            </span>
          </span>
          <span className="flex flex-wrap items-center gap-x-1.5 text-sm text-muted">
            <span>
              {quantity} <bdi>{unit}</bdi> × {format.pounds(Math.abs(unitPrice))}
            </span>
            <Pencil size={14} className="text-petrol-700" />
            {isEstimate && (
              <span className="rounded-full bg-amber-100 px-2 text-xs text-amber-800">{t('estimate')}</span>
            )}
          </span>
        </button>
        <IconButton icon={Trash2} label={t('remove', { title })} onClick={onRemove} className="text-muted" />
      </div>
      <FieldError>{error}</FieldError>
    </li>
  );
}
