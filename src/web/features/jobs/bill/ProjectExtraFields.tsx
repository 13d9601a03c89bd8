import { limits } from '../../../../contract/rules/limits.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { type Line, totalOf } from '../../../shared/quotes/lines.ts';
import { LinesEditor } from '../../../shared/quotes/LinesEditor.tsx';
import { Stepper } from '../../../ui/forms/Stepper.tsx';
import { Row } from '../../../ui/Text.tsx';

const useTexts = defineTexts({
  total: { ar: 'إجمالي البنود', en: "The lines' total" },
  days: { ar: 'أيام شغل زيادة', en: 'More working days' },
});

interface Props {
  serviceId: number;
  lines: Line[];
  days: number;
  errorOf: (name: 'items' | `items.${number}.${keyof Line}`) => string | undefined;
  onLines: (lines: Line[]) => void;
  onDays: (days: number) => void;
}

/** What an extra can have on a project: lines, and working days. */
export function ProjectExtraFields({ serviceId, lines, days, errorOf, onLines, onDays }: Props) {
  const t = useTexts();
  const format = useFormat();
  return (
    <>
      <LinesEditor
        lines={lines}
        serviceId={serviceId}
        error={errorOf('items')}
        errorAt={(index) => errorOf(`items.${index}.quantity`) ?? errorOf(`items.${index}.unitPrice`)}
        onChange={onLines}
      />
      {lines.length > 0 && (
        <dl>
          <Row label={t('total')}>{format.pounds(totalOf(...lines))}</Row>
        </dl>
      )}
      <div className="flex items-center justify-between gap-3 text-sm font-bold">
        {t('days')}
        <Stepper
          label={t('days')}
          value={days}
          least={0}
          onChange={(count) => onDays(Math.min(count, limits.extraDays))}
          className="w-40"
        />
      </div>
    </>
  );
}
