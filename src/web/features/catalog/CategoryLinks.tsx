import clsx from 'clsx';
import { LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink, useSearchParams } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { ProductPhoto } from '../../shared/shop/ProductPhoto.tsx';
import { useShopTexts } from '../../shared/shop/texts.ts';
import { useCategories } from './api.ts';

/** Scrolls the chosen category into view, without moving the page. */
function centre(list: HTMLUListElement | null): void {
  // Measuring at once would force the whole page's layout into the long task that rendered it.
  requestAnimationFrame(() => {
    const chosen = list?.querySelector('[aria-current]')?.getBoundingClientRect();
    if (list && chosen) list.scrollBy(chosen.x + chosen.width / 2 - innerWidth / 2, 0);
  });
}

/** A row that scrolls sideways. Choosing a category keeps the search and the filters. */
export function CategoryLinks() {
  const t = useShopTexts();
  const common = useCommonTexts();
  const { data } = useCategories();
  const categories = data?.filter(({ productCount }) => productCount > 0);
  if (categories?.length === 0) return null;

  return (
    <nav aria-label={t('categories')} className="-mx-4 min-h-26 md:min-h-34">
      {categories && (
        <ul ref={centre} className="flex gap-2 overflow-x-auto px-4 py-1">
          <Tile to={paths.shop()} name={common('all')}>
            <span className="grid size-12 place-items-center rounded-control bg-petrol-700 text-white md:size-18">
              <LayoutGrid size={24} />
            </span>
          </Tile>
          {categories.map(({ id, name, image }) => (
            <Tile key={id} to={paths.shop(id)} name={name}>
              <ProductPhoto url={image} sizes="53px" className="size-12 md:size-18" />
            </Tile>
          ))}
        </ul>
      )}
    </nav>
  );
}

function Tile({ to, name, children }: { to: string; name: string; children: ReactNode }) {
  const kept = new URLSearchParams(useSearchParams()[0]);
  kept.delete('page');
  return (
    <li className="flex w-21 flex-none md:w-30">
      <NavLink
        end
        to={{ pathname: to, search: kept.toString() }}
        className={({ isActive }) =>
          clsx(
            'flex h-24 min-w-0 flex-1 flex-col items-center gap-1 rounded-control px-1 pt-1.5 text-center text-xs leading-tight font-bold md:h-32 md:pt-2 md:text-sm',
            isActive
              ? 'bg-petrol-100 text-petrol-700 inset-ring-2 inset-ring-petrol-700'
              : 'bg-white inset-ring inset-ring-sand-200 hover:bg-petrol-100',
          )
        }
      >
        {children}
        <span className="my-auto line-clamp-2 max-w-full">{name}</span>
      </NavLink>
    </li>
  );
}
