import clsx from 'clsx';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { controlStyle } from './Field.tsx';

const TYPING_PAUSE_MS = 250;

/** Searches at each pause in typing. `value` can also change from outside, as with the back button. */
export function SearchField({
  label,
  value,
  onSearch,
}: {
  label: string;
  value: string;
  onSearch: (text: string) => void;
}) {
  const [typed, setTyped] = useState(value);
  const [known, setKnown] = useState({ sent: value, given: value });
  if (known.given !== value) {
    // When `value` only repeats the last search sent, it must not undo what the user has typed since.
    if (known.sent !== value) setTyped(value);
    setKnown({ sent: value, given: value });
  }

  const search = useEffectEvent(() => {
    if (typed === known.sent) return;
    setKnown({ ...known, sent: typed });
    onSearch(typed);
  });
  useEffect(() => {
    const timer = setTimeout(search, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <div role="search" className="relative min-w-0">
      <Search size={20} className="pointer-events-none absolute start-3 top-4 text-muted" />
      <input
        type="search"
        enterKeyHint="search"
        autoComplete="off"
        aria-label={label}
        placeholder={label}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        // On a phone, the keyboard hides the results.
        onKeyDown={({ key, currentTarget }) =>
          key === 'Enter' && matchMedia('(pointer: coarse)').matches && currentTarget.blur()
        }
        className={clsx(controlStyle, 'ps-10')}
      />
    </div>
  );
}
