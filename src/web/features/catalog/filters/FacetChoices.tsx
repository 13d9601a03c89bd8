import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { useFilterTexts } from './texts.ts';

const SHOWN_AT_FIRST = 9;

interface Props {
  /** The name of its values in the form and in the URL. */
  name: string;
  label: string;
  offered: string[];
  chosen: string[];
  /** A value in words, where it is not its own name. */
  show?: (value: string) => ReactNode;
}

/** Chips, of which any number can be ticked. A chosen value stays in view, even where no product has it. */
export function FacetChoices({ name, label, offered, chosen, show = String }: Props) {
  const t = useFilterTexts();
  const [showsAll, setShowsAll] = useState(false);
  const all = [...new Set([...offered, ...chosen])];
  const shown = all.filter((value, index) => showsAll || index < SHOWN_AT_FIRST || chosen.includes(value));
  if (all.length === 0) return null;

  return (
    <ChoiceGroup label={label} className="grid-cols-3">
      {shown.map((value) => (
        <Choice key={value} type="checkbox" name={name} value={value} defaultChecked={chosen.includes(value)}>
          <bdi className="min-w-0 wrap-anywhere">{show(value)}</bdi>
        </Choice>
      ))}
      {shown.length < all.length && (
        <Button variant="quiet" onClick={() => setShowsAll(true)} className="col-span-full">
          {t('showAll', { total: all.length })}
        </Button>
      )}
    </ChoiceGroup>
  );
}
