// Finds who is calling, and checks their access and rate limit. Routes and hub calls both use it.
import type { FastifyRequest } from 'fastify';
import { type AccessLevel, accessRules, type Endpoint, type Rate } from '../../../contract/api/endpoint.ts';
import { HOUR, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { may } from '../../../contract/rules/staff.ts';
import type { Actor, Context } from '../context.ts';
import { type Allowance, throttle } from '../counters.ts';
import { Refusal } from '../refusal.ts';

export type Authenticate = (context: Context, token: string) => Promise<Actor | undefined>;

const perAccount: Record<Rate, Allowance> = {
  post: { name: 'post', times: 60, per: 10 * MINUTE },
  upload: { name: 'upload', times: 40, per: 10 * MINUTE },
  export: { name: 'export', times: 5, per: HOUR },
  message: { name: 'message', times: 300, per: 5 * MINUTE },
  connect: { name: 'connect', times: 300, per: 5 * MINUTE },
};

export function bearerTokenOf(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** Each `callName` has an allowance of its own. */
export async function admit(
  context: Context,
  { access, permission, isOpenBeforeTotp, rate }: Pick<Endpoint, 'access' | 'permission' | 'isOpenBeforeTotp' | 'rate'>,
  callName: string,
  token: string | undefined,
  authenticate: Authenticate,
): Promise<Actor> {
  const user = token ? await authenticate(context, token) : undefined;
  if (!user) throw new Refusal('auth.required');
  if (user.needsTotp && !isOpenBeforeTotp) throw new Refusal('auth.totpRequired');

  const admitted: readonly AccessLevel[] = accessRules[access];
  if (!admitted.includes(user.accessLevel)) {
    const lacksOnlyApproval = user.accessLevel === 'unapprovedWorker' && admitted.includes('approvedWorker');
    throw new Refusal(lacksOnlyApproval ? 'auth.workerUnapproved' : 'auth.forbidden');
  }
  if (permission && user.role === 'Admin' && !may(user.staffRole, permission)) throw new Refusal('auth.forbidden');
  if (rate) await throttle(context, perAccount[rate], `${user.id} ${callName}`);
  return user;
}
