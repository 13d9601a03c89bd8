import clsx from 'clsx';
import { useBoardTexts } from './texts.ts';
import { type VisitLook, visitLooks } from './visit-looks.ts';

export function Legend() {
  const t = useBoardTexts();
  return (
    <ul aria-label={t('legend')} className="flex flex-wrap gap-x-2.5 gap-y-1 text-xs max-md:hidden">
      {Object.entries(visitLooks).map(([look, { Icon, style }]) => (
        <li key={look} className="flex items-center gap-1">
          <span className={clsx('grid size-6 place-items-center rounded-md', style)}>
            <Icon size={14} />
          </span>
          {t(look as VisitLook)}
        </li>
      ))}
      <li className="flex items-center gap-1">
        <span className="size-6 rounded-md border bg-sand-100" />
        {t('off')}
      </li>
    </ul>
  );
}
