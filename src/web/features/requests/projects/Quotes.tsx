import { useState } from 'react';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import { addUp, formatPounds } from '../../../../contract/rules/money.ts';
import { useSearchParam } from '../../../platform/search-params.ts';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { Section } from '../../../ui/Page.tsx';
import type { TicksOf } from '../../jobs/materials/ticks.ts';
import type { ChoosingProps } from '../offers/choosing-props.ts';
import { QuoteSheet } from './QuoteSheet.tsx';
import { QuoteTable } from './QuoteTable.tsx';
import { useProjectTexts } from './texts.ts';

/** As many as fit across a phone. */
const SIDE_BY_SIDE = 3;

/** `?compare=` has the ids of those that are shown, the latest choice last. */
export function Quotes({ quotes: given, ticksOf, ...props }: ChoosingProps & { quotes: Offer[]; ticksOf: TicksOf }) {
  const t = useProjectTexts();
  const [compared, setCompared] = useSearchParam('compare');
  const [openId, setOpenId] = useState<number>();
  // By the whole quote, so that a column does not move when a material is unticked.
  const quotes = given.toSorted((a, b) => Number(a.needsNewTime) - Number(b.needsNewTime) || a.total - b.total);
  const ids = quotes.map(({ id }) => id);
  const hasChoice = quotes.length > SIDE_BY_SIDE;
  const asked = [...new Set(compared.split(',').map(Number))].filter((id) => ids.includes(id)).slice(-SIDE_BY_SIDE);
  const shownIds = hasChoice && asked.length > 0 ? asked : ids.slice(0, SIDE_BY_SIDE).toReversed();
  const open = quotes.find(({ id }) => id === openId);

  /** One too many takes the place of the earliest choice, which at first is the dearest. The last one stays. */
  function toggle(id: number): void {
    const next = shownIds.includes(id) ? shownIds.filter((other) => other !== id) : [...shownIds, id];
    if (next.length > 0) setCompared(next.slice(-SIDE_BY_SIDE).join());
  }

  return (
    <Section
      title={t('quotes', { count: quotes.length })}
      aside={<span className="text-xs text-muted">{t('inPounds')}</span>}
      className="gap-2!"
    >
      {hasChoice && (
        <ChoiceGroup label={t('chooseThree', { most: SIDE_BY_SIDE })} className="grid-cols-2">
          {quotes.map((quote) => (
            <Choice
              key={quote.id}
              type="checkbox"
              checked={shownIds.includes(quote.id)}
              onChange={() => toggle(quote.id)}
              className="flex-col flex-nowrap! py-1!"
            >
              <bdi className="max-w-full truncate">{quote.worker.name}</bdi>
              <span className="text-xs font-medium">{formatPounds(addUp(quote.price, ticksOf(quote).total))}</span>
            </Choice>
          ))}
        </ChoiceGroup>
      )}
      <QuoteTable
        quotes={quotes.filter(({ id }) => shownIds.includes(id))}
        ticksOf={ticksOf}
        onOpen={({ id }) => setOpenId(id)}
      />
      {open && <QuoteSheet {...props} quote={open} ticksOf={ticksOf} onClose={() => setOpenId(undefined)} />}
    </Section>
  );
}
