import { paths } from '../../../contract/rules/paths.ts';
import { promiseTexts, standingPromises } from '../../../contract/rules/public-texts.ts';
import { useLang } from '../../i18n/language.ts';
import { useLogin } from '../../platform/login.ts';
import { useApi } from '../../platform/queries.ts';
import { showcaseCall } from '../../shared/public-pages/calls.ts';
import toolbox from '../../ui/art/product-box.svg';
import seal from '../../ui/art/verified.svg';
import { LinkRow } from '../../ui/LinkRow.tsx';
import { useLandingTexts } from './texts.ts';

export function Promises() {
  const t = useLandingTexts();
  const lang = useLang();
  const isGuest = !useLogin();
  const promises = useApi(...showcaseCall).data?.promises ?? standingPromises;
  return (
    <div className="flex flex-col gap-4">
      <ul className="flex flex-col gap-3 font-bold">
        {promises.map((promise) => (
          <li key={promise} className="flex items-center gap-3">
            <img src={seal} alt="" width={26} height={26} />
            {promiseTexts[promise][lang]}
          </li>
        ))}
      </ul>
      {isGuest && (
        <LinkRow
          to={paths.joinAsWorker}
          isHighlighted
          lead={<img src={toolbox} alt="" width={56} height={56} />}
          title={t('workerCall')}
          detail={t('workerCallHow')}
        />
      )}
    </div>
  );
}
