import { Link } from 'react-router';
import { BigJobLink } from '../../shared/quotes/BigJobLink.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Empty } from '../../ui/States.tsx';
import { useMenuTexts } from './texts.ts';

/** Under a menu, for whatever it lacks. `to` is the request form. */
export function AskForOffers({ to }: { to: string }) {
  const t = useMenuTexts();
  return (
    <div className="mx-auto flex w-full max-w-md flex-col gap-1">
      <p className="flex flex-wrap items-center justify-center gap-x-2 text-muted">
        {t('notHere')}
        <Link to={to} className="py-3 font-bold text-petrol-700 underline underline-offset-4">
          {t('describe')}
        </Link>
      </p>
      <BigJobLink form={to} />
    </div>
  );
}

/** In place of a menu that has no items. */
export function OnlyOffers({ to, picture }: { to: string; picture?: string }) {
  const t = useMenuTexts();
  const action = (
    <ButtonLink variant="main" to={to}>
      {t('describe')}
    </ButtonLink>
  );
  return (
    <div className="mx-auto w-full max-w-md">
      <Empty picture={picture} title={t('noItems')} action={action}>
        {t('noItemsDetail')}
      </Empty>
      <BigJobLink form={to} />
    </div>
  );
}
