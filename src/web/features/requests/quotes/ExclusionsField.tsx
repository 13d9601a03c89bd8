import { Ban } from 'lucide-react';
import { useState } from 'react';
import { cleanLine } from '../../../../contract/rules/input.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { useLang } from '../../../i18n/language.ts';
import { says } from '../../../shared/quotes/ready-lines.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { TextField } from '../../../ui/forms/Field.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { toast } from '../../../ui/toasts.ts';
import { exclusionsOf } from './ready-phrases.ts';
import { useQuoteTexts } from './texts.ts';

interface Props {
  slug: string;
  exclusions: string[];
  error: string | undefined;
  onChange: (exclusions: string[]) => void;
}

export function ExclusionsField({ slug, exclusions, error, onChange }: Props) {
  const t = useQuoteTexts();
  const lang = useLang();
  const [typed, setTyped] = useState('');
  const ready = exclusionsOf(slug).map((phrase) => exclusions.find((one) => says(one, phrase)) ?? phrase[lang]);

  function add(phrase: string): void {
    if (exclusions.length >= limits.exclusions) toast(t('tooManyExclusions', { most: limits.exclusions }), 'danger');
    else onChange([...exclusions, phrase]);
  }

  function addTyped(): void {
    const phrase = cleanLine(typed);
    if (phrase && !exclusions.includes(phrase)) add(phrase);
    if (exclusions.length < limits.exclusions) setTyped('');
  }

  return (
    <>
      <ChoiceGroup label={t('exclusions')} isLabelHidden error={error} className="grid-cols-2">
        {[...new Set([...ready, ...exclusions])].map((phrase) => (
          <Choice
            key={phrase}
            type="checkbox"
            checked={exclusions.includes(phrase)}
            onChange={({ target }) =>
              target.checked ? add(phrase) : onChange(exclusions.filter((one) => one !== phrase))
            }
            className="flex-nowrap!"
          >
            <Ban size={16} className="hidden group-has-checked:block" />
            <UserText>{phrase}</UserText>
          </Choice>
        ))}
      </ChoiceGroup>
      <div className="flex gap-2">
        <TextField
          label={t('ownExclusion')}
          isLabelHidden
          placeholder={t('ownExclusion')}
          maxLength={limits.nameLength}
          value={typed}
          className="flex-1"
          onChange={({ target }) => setTyped(target.value)}
          // What is typed counts, even if the next tap sends the quote.
          onBlur={addTyped}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            addTyped();
          }}
        />
        {typed && (
          <Button variant="tint" onClick={addTyped}>
            {t('addExclusion')}
          </Button>
        )}
      </div>
    </>
  );
}
