import clsx from 'clsx';
import { ChevronRight, Package, Phone, UserPlus } from 'lucide-react';
import { Link } from 'react-router';
import type { Risk } from '../../../../contract/api/dispatch/board.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { MenuPicture } from '../../../shared/menu/MenuPicture.tsx';
import { useServiceOf } from '../../../shared/trades/api.ts';
import siren from '../../../ui/art/urgent.svg';
import { Badge } from '../../../ui/Badge.tsx';
import { Button, ButtonLink } from '../../../ui/Button.tsx';
import { useRiskTexts } from './risk-texts.ts';
import { shortName, useRiskWording } from './risk-wording.ts';

interface Props {
  risk: Risk;
  /** Its proposal is the one on the timetable. */
  isChosen: boolean;
  onChoose: () => void;
  onAssign: () => void;
  onCall: () => void;
}

export function RiskCard({ risk, isChosen, onChoose, onAssign, onCall }: Props) {
  const t = useRiskTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  const { tone, icon, headline, why } = useRiskWording(risk);
  const { suggested, orderId } = risk;
  const isCall = risk.kind === 'urgentCall';
  const facts = [risk.customer.name, risk.areaName].map((fact) => `\u2068${fact}\u2069`);
  const isTaken = risk.isBooked || risk.assignment?.status === 'waiting';

  return (
    // The whole card is a larger target for the pointer. The keyboard chooses it by reaching any of its controls.
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions
    <li
      onClick={onChoose}
      onFocus={onChoose}
      className={clsx(
        'flex flex-col gap-2.5 card p-3',
        isChosen && 'lg:border-petrol-700 lg:bg-petrol-100 lg:inset-ring lg:inset-ring-petrol-700',
      )}
    >
      <div className="relative flex items-center gap-2.5">
        {isCall ? (
          <img src={siren} alt="" className="size-12 rounded-control bg-white p-1" />
        ) : (
          <MenuPicture picture={risk.picture} serviceId={risk.serviceId} className="size-12" />
        )}
        <div className="min-w-0 flex-1">
          <h3 className="line-clamp-2 wrap-anywhere">
            <Link
              to={paths.admin.request(risk.requestId)}
              className="-outline-offset-2! after:absolute after:inset-0 after:z-1 hover:underline"
            >
              <bdi>{risk.description || serviceOf(risk.serviceId).name}</bdi>
            </Link>
          </h3>
          <p className="text-xs wrap-anywhere text-muted">
            {format.list(isCall ? facts : [...facts, format.shortAppointment(risk.startsAt)])}
          </p>
        </div>
        <ChevronRight size={18} className="-ms-2 mirrored text-muted" />
      </div>
      <Badge tone={tone} icon={icon}>
        {headline}
      </Badge>
      <p className="text-sm">
        <b>{t('why')}</b> {why}
      </p>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-2 text-sm *:gap-1.5 *:px-2.5">
        {orderId ? (
          <ButtonLink to={paths.admin.orders(orderId)} variant="outline" icon={Package}>
            {t('openOrder')}
          </ButtonLink>
        ) : (
          <Button variant={isChosen && suggested ? 'primary' : 'outline'} icon={UserPlus} onClick={onAssign}>
            {suggested ? t('assignTo', { name: shortName(suggested) }) : t(isTaken ? 'reassign' : 'assign')}
          </Button>
        )}
        <Button variant={isChosen ? 'outline' : 'tint'} icon={Phone} onClick={onCall}>
          {t('call')}
        </Button>
      </div>
    </li>
  );
}
