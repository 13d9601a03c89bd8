import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import { Link } from 'react-router';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { Count } from '../../ui/Badge.tsx';
import type { Destination } from './BottomTabs.tsx';
import { type ConsoleSections, countWaiting } from './console-sections.ts';

const row = 'flex min-h-12 flex-none items-center gap-2.5 rounded-control px-3 pointer-fine:min-h-8.5';

/** One group is open at a time, so that the menu fits the window. */
export function ConsoleMenu({ unfolded, groups }: ConsoleSections) {
  return (
    <nav
      aria-label={useShellTexts()('mainMenu')}
      className="-mx-1 flex flex-1 [scrollbar-width:thin] [scrollbar-color:var(--color-petrol-700)_transparent] flex-col overflow-y-auto p-1"
    >
      {unfolded.map((section) => (
        <MenuLink key={section.to} {...section} />
      ))}
      {groups.map(({ title, sections }) => (
        <details
          key={title}
          name="console-menu"
          open={sections.some(({ isCurrent }) => isCurrent)}
          className="group border-t border-white/10"
        >
          <summary className={clsx(row, 'list-none text-xs font-bold hover:bg-white/10')}>
            <span className="flex-1">{title}</span>
            <Count value={countWaiting(sections)} className="group-open:hidden" />
            <ChevronDown size={16} className="text-petrol-200 transition group-open:rotate-180" />
          </summary>
          {sections.map((section) => (
            <MenuLink key={section.to} {...section} />
          ))}
        </details>
      ))}
    </nav>
  );
}

/** A short window cannot hold the whole menu. `scrollIntoView` would move the page as well. */
function reveal(link: HTMLElement | null): void {
  const menu = link?.closest('nav');
  if (!link || !menu) return;
  const below = link.getBoundingClientRect().bottom - menu.getBoundingClientRect().bottom;
  if (below > 0) menu.scrollTop += below + link.offsetHeight;
}

function MenuLink({ to, label, icon: Icon, count, isCurrent }: Destination) {
  return (
    <Link
      ref={isCurrent ? reveal : undefined}
      to={to}
      aria-current={isCurrent && 'page'}
      className={clsx(row, 'text-sm', isCurrent ? 'bg-petrol-700 font-bold' : 'text-petrol-200 hover:bg-white/10')}
    >
      <Icon size={20} className={clsx(isCurrent && 'text-amber-400')} />
      {label}
      <Count value={count} className="ms-auto" />
    </Link>
  );
}
