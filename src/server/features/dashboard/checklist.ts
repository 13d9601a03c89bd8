import type { Checklist } from '../../../contract/api/dashboard/dashboard.ts';
import type { Context } from '../../platform/context.ts';
import { isMailSet } from '../../platform/mail/send-mail.ts';
import { countBookableWorkers } from '../calendar/bookable-workers.ts';
import { selectCategoryIds } from '../catalog/categories.ts';
import { selectOfferedItems } from '../menu/queries.ts';
import { readMessagingSettings } from '../messaging/settings.ts';
import { findSchedule } from '../orders/slots/schedule.ts';
import { readLegalVersions } from '../settings/pages.ts';
import { readSettings } from '../settings/queries.ts';
import { readTransferAccounts } from '../settings/ways-to-pay.ts';
import { selectApprovedWorkers } from '../workers/queries.ts';

export async function readChecklist(context: Context): Promise<Checklist> {
  const { db } = context;
  const settings = await readSettings(context);
  return {
    isHidden: settings.isChecklistHidden,
    steps: {
      mail: settings.isMailTested && isMailSet(context),
      phones: (await readMessagingSettings(context)).isTested && context.phoneProviders.length > 0,
      contacts: Boolean(settings.contactPhone ?? settings.contactWhatsapp ?? settings.contactEmail),
      menu: Boolean(await selectOfferedItems(db).limit(1).executeTakeFirst()),
      categories: Boolean(await selectCategoryIds(db).limit(1).executeTakeFirst()),
      shipping: settings.isShippingSet,
      deliveryTimes: Boolean(await findSchedule(context)),
      transfers: (await readTransferAccounts(context)).transferAccounts.length > 0,
      legal: (await readLegalVersions(context)).every(({ savedAt }) => savedAt !== null),
      worker: Boolean(await selectApprovedWorkers(db).limit(1).executeTakeFirst()),
      hours: (await countBookableWorkers(context)).length > 0,
      security: settings.isStrictSecurity,
    },
  };
}
