import { useEffect, useEffectEvent } from 'react';
import { type ChosenTerms, isSameTerms } from '../../shared/shop/chosen-terms.ts';

/** A town is typed, and may name a district with its own fee. It is quoted once the typing pauses. */
const TYPING_PAUSE_MS = 400;

/** Asks for a new quote whenever the form's `terms` are not those of the quote on screen. */
export function useRequote(terms: ChosenTerms, quotedTerms: ChosenTerms, onTerms: (terms: ChosenTerms) => void): void {
  const askForQuote = useEffectEvent(() => {
    if (!isSameTerms(terms, quotedTerms)) onTerms(terms);
  });
  useEffect(() => {
    if (!isSameTerms({ ...terms, city: quotedTerms.city }, quotedTerms)) return askForQuote();
    const timer = setTimeout(askForQuote, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
}
