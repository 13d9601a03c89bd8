import { Check, Flag } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { useApi } from '../../../platform/queries.ts';
import { Opens, ReasonSheet } from '../../../platform/sheets/Sheets.tsx';
import { HeldId } from '../../../shared/console/HeldId.tsx';
import { PersonLink } from '../../../shared/console/PersonLink.tsx';
import { DetailHeader } from '../../../shared/console/DetailHeader.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { Phone, Row, UserText } from '../../../ui/Text.tsx';
import { MessageList } from '../MessageList.tsx';
import { useReportTexts } from './texts.ts';

export function ReportReview({ id }: { id: string }) {
  const t = useReportTexts();
  const format = useFormat();
  const params = { id };
  // Not read again on focus, because the server logs each read as a view.
  const query = useApi('GET /api/admin/chat-reports/{id}', { params }, { refetchOnWindowFocus: false });
  const renew = async (old: { id: number }) =>
    (await query.refetch()).data?.messages.find((message) => message.id === old.id);

  const closeButton = (
    <Opens icon={Check} label={t('close')}>
      {(close) => (
        <ReasonSheet
          title={t('close')}
          confirm={t('close')}
          label={t('note')}
          draft={`close-report:${id}`}
          run={(note) => api('POST /api/admin/chat-reports/{id}/close', { params, body: { note } })}
          done={t('closed')}
          onClose={close}
        />
      )}
    </Opens>
  );

  return (
    <Loaded query={query}>
      {(report) => (
        <>
          <DetailHeader back={paths.admin.chatReports()} title={t('about', { name: report.reported.name })}>
            {format.moment(report.openedAt)}
          </DetailHeader>
          <Notice tone="waiting" icon={Flag} actions={!report.closedAt && closeButton}>
            <UserText>{report.reason}</UserText>
          </Notice>
          {report.note && (
            <Notice tone="success" title={t('closed')}>
              <UserText>{report.note}</UserText>
            </Notice>
          )}
          <HeldId userId={report.reported.id} />
          <dl className="flex flex-col gap-2 card p-4">
            {(['reporter', 'reported'] as const).map((side) => {
              const { id: userId, name, role, phone } = report[side];
              return (
                <Row key={side} label={t(side)}>
                  <PersonLink person={{ id: userId, name }} /> ({t(role === 'Worker' ? role : 'Customer')}){' '}
                  {phone && (
                    <span className="block">
                      <Phone>{phone}</Phone>
                    </span>
                  )}
                </Row>
              );
            })}
          </dl>
          <Section title={t('messages')} className="card p-4">
            <p className="-mt-2 text-xs text-muted">{t('logged')}</p>
            <div className="flex flex-col gap-1.5">
              <MessageList messages={report.messages} userId={report.reporter.id} renew={renew} />
            </div>
          </Section>
        </>
      )}
    </Loaded>
  );
}
