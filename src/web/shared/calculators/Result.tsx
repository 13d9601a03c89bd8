// The parts of an answer that every calculator shows.
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Step, StepName } from '../../../contract/rules/calculators/room.ts';
import { ReadAloud } from '../voice/ReadAloud.tsx';
import { useCalculatorTexts } from './texts.ts';

export const grouped = (number: number) => number.toLocaleString('en');

export function Headline({ title, summary, picture }: { title: string; summary: string; picture?: ReactNode }) {
  return (
    <>
      <div className="flex items-center justify-between gap-2">
        <div role="status" className="min-w-0">
          <p className="text-xl leading-snug font-extrabold">{title}</p>
          <p className="text-sm">{summary}</p>
        </div>
        {picture}
      </div>
      <ReadAloud text={[title, summary]} className="self-start" />
    </>
  );
}

type Unit = 'inLitres' | 'inMetresSquare' | 'inMetresCubic' | 'inBtu';

/** The other steps give an area. */
const unitOf: Partial<Record<StepName, Unit>> = {
  litres: 'inLitres',
  paintWaste: 'inLitres',
  volume: 'inMetresCubic',
  btu: 'inBtu',
};

interface RowProps {
  label: string;
  formula?: string;
  result: string;
}

/** `last` leads from the amount to the product. */
export function Working({ steps, roomNames, last }: { steps: Step[]; roomNames?: string[]; last?: RowProps }) {
  const t = useCalculatorTexts();
  return (
    <details className="group/working -mb-2 border-t border-amber-400/50">
      <summary className="flex min-h-12 list-none items-center justify-between rounded-control text-sm font-bold text-amber-800">
        {t('working')}
        <ChevronDown size={20} className="transition group-open/working:rotate-180" />
      </summary>
      <ol className="mb-2 divide-y rounded-control bg-white px-3 text-sm">
        {steps.map(({ name, room = 0, formula, result }) => (
          <WorkingRow
            key={name + room}
            label={t(`${name}Step`, { room: roomNames?.[room] ?? '' })}
            formula={formula}
            result={t(unitOf[name] ?? 'inMetresSquare', { amount: grouped(result) })}
          />
        ))}
        {last && <WorkingRow {...last} />}
      </ol>
    </details>
  );
}

function WorkingRow({ label, formula, result }: RowProps) {
  return (
    <li className="flex items-center justify-between gap-3 py-1.5">
      <p className="min-w-0">
        <span className="block">{label}</span>
        <bdi dir="ltr" className="text-muted">
          {formula}
        </bdi>
      </p>
      <p className="flex-none font-bold">{result}</p>
    </li>
  );
}
