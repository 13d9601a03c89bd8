// What the console's lists of cases and of alerts share. Both join `jobs`, and `users` as `worker`.
import { type RawBuilder, sql } from 'kysely';
import { cleanDigits } from '../../../../contract/rules/input.ts';
import { holdsName, holdsPhone } from '../../../platform/db/names.ts';

interface JobFilter {
  serviceId?: number;
  districtId?: number;
  q?: string;
}

export const partySorts = { customer: 'jobs.userName', worker: 'worker.name' };

export function isOfJob({ serviceId, districtId, q }: JobFilter): RawBuilder<boolean> {
  const conditions = [sql`true`];
  if (serviceId) conditions.push(sql`jobs.service_id = ${serviceId}`);
  if (districtId) conditions.push(sql`jobs.district_id = ${districtId}`);
  if (q) {
    conditions.push(sql`(jobs.request_id::text = ${cleanDigits(q).replace(/^#/, '')}
      or ${holdsName('jobs.userName', q)} or ${holdsPhone('jobs.phone', q)}
      or ${holdsName('worker.name', q)} or ${holdsPhone('worker.phone', q)})`);
  }
  return sql`${sql.join(conditions, sql` and `)}`;
}
