import type { Checklist } from '../../../contract/api/dashboard/dashboard.ts';
import type { Scope } from '../../platform/context.ts';
import { selectCategoryIds } from '../catalog/categories.ts';
import { readLegalVersions } from '../settings/pages.ts';
import { readSettings } from '../settings/queries.ts';
import { selectApprovedWorkers } from '../workers/queries.ts';

export async function readChecklist(scope: Scope): Promise<Checklist> {
  const { db } = scope;
  const settings = await readSettings(scope);
  return {
    isHidden: settings.isChecklistHidden,
    steps: {
      mail: settings.isMailTested,
      contacts: Boolean(settings.contactPhone ?? settings.contactWhatsapp ?? settings.contactEmail),
      categories: Boolean(await selectCategoryIds(db).limit(1).executeTakeFirst()),
      shipping: settings.isShippingSet,
      transfers: settings.transferDetails !== null,
      legal: (await readLegalVersions(scope)).every(({ savedAt }) => savedAt !== null),
      worker: Boolean(await selectApprovedWorkers(db).limit(1).executeTakeFirst()),
    },
  };
}
