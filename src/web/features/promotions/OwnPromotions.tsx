import { Pencil, Plus, RefreshCw, Trash2 } from 'lucide-react';
import type { OwnPromotion } from '../../../contract/api/promotions/promotions.ts';
import { api } from '../../platform/api.ts';
import { usePaged } from '../../platform/queries.ts';
import { ConfirmSheet, Opens } from '../../platform/sheets/Sheets.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Empty, PagedList } from '../../ui/States.tsx';
import { UserText } from '../../ui/Text.tsx';
import { PromotionCard } from './PromotionCard.tsx';
import { PromotionSheet } from './PromotionSheet.tsx';
import { usePromotionTexts } from './texts.ts';

const tones = { running: 'success', ended: 'plain', tradeDropped: 'waiting' } as const;

export function OwnPromotions() {
  const t = usePromotionTexts();
  return (
    <>
      <Opens icon={Plus} label={t('add')}>
        {(close) => <PromotionSheet onClose={close} />}
      </Opens>
      <PagedList
        query={usePaged('GET /api/Account/promotions', {})}
        shape="h-56 rounded-card"
        empty={<Empty title={t('none')}>{t('noneWhy')}</Empty>}
      >
        {(promotion) => <Own key={promotion.id} promotion={promotion} />}
      </PagedList>
    </>
  );
}

function Own({ promotion }: { promotion: OwnPromotion }) {
  const t = usePromotionTexts();
  const { id, status, removalReason } = promotion;
  const hasEnded = status === 'ended';
  return (
    <PromotionCard promotion={promotion}>
      {status === 'removed' ? (
        <Notice tone="danger" title={t(status)}>
          <UserText>{removalReason ?? ''}</UserText>
        </Notice>
      ) : (
        <Badge tone={tones[status]}>{t(status)}</Badge>
      )}
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        {status !== 'removed' && (
          <Opens variant="tint" icon={hasEnded ? RefreshCw : Pencil} label={t(hasEnded ? 'renew' : 'edit')}>
            {(close) => <PromotionSheet promotion={promotion} onClose={close} />}
          </Opens>
        )}
        <Opens variant="quietDanger" icon={Trash2} label={t('delete')}>
          {(close) => (
            <ConfirmSheet
              title={t('deleteAsk')}
              confirm={t('delete')}
              isDangerous
              run={() => api('DELETE /api/promotions/{id}', { params: { id } })}
              done={t('deleted')}
              onClose={close}
            />
          )}
        </Opens>
      </div>
    </PromotionCard>
  );
}
