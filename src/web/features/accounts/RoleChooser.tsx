import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { paths } from '../../../contract/rules/paths.ts';
import toolbox from '../../ui/art/product-box.svg';
import drill from '../../ui/art/product-drill.svg';
import house from '../../ui/art/step-3.svg';
import helmet from '../../ui/art/trade-builder.svg';
import { ButtonLink } from '../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { ActionBar, Section } from '../../ui/Page.tsx';
import { type Entry, readEntry, rememberEntry, useReturnPath } from './entry.ts';
import { useAccountTexts } from './texts.ts';

const roles = { client: house, worker: helmet };
const sections = { services: toolbox, materials: drill };

export function RoleChooser() {
  const t = useAccountTexts();
  const { keepingReturn } = useReturnPath();
  const [entry, setEntry] = useState(readEntry);

  function choose(change: Partial<Entry>): void {
    rememberEntry(change);
    setEntry({ ...entry, ...change });
  }

  return (
    <>
      <Section title={t('whoAreYou')}>
        <ChoiceGroup label={t('whoAreYou')} isLabelHidden className="grid-cols-2">
          {(['client', 'worker'] as const).map((role) => (
            <Choice key={role} isTile name="role" checked={entry.role === role} onChange={() => choose({ role })}>
              <img src={roles[role]} alt="" width={80} height={80} />
              <span className="text-lg">{t(role)}</span>
              <span className="text-xs font-medium text-muted">{t(`${role}Hint`)}</span>
            </Choice>
          ))}
        </ChoiceGroup>
      </Section>
      <Section title={t('whichSection')}>
        <ChoiceGroup label={t('whichSection')} isLabelHidden className="grid-cols-2">
          {(['services', 'materials'] as const).map((section) => (
            <Choice
              key={section}
              isTile
              name="section"
              checked={entry.section === section}
              onChange={() => choose({ section })}
            >
              <img src={sections[section]} alt="" width={56} height={56} />
              <span className="text-base">{t(section)}</span>
            </Choice>
          ))}
        </ChoiceGroup>
      </Section>
      <ActionBar>
        <ButtonLink variant="main" onwardIcon={ArrowRight} to={keepingReturn(paths.auth(entry.role, entry.section))}>
          {t('next')}
        </ButtonLink>
      </ActionBar>
    </>
  );
}
