import type { Scope } from '../../../platform/context.ts';
import type { NoticeKind } from '../../notifications/notice-kinds.ts';
import type { UnseenNotice } from '../../notifications/phone/reachable.ts';
import { readRequest } from '../request-rows.ts';

const tellsOfWaiting: NoticeKind[] = [
  'assignedToYou',
  'assignedToYouNow',
  'workerAsked',
  'takeOverAsked',
  'assignmentOverdue',
];

/** Whether a notice says that an assignment waits, when it has since been answered or replaced. */
export async function isStaleAssignmentNotice(scope: Scope, { kind, link, createdAt }: UnseenNotice): Promise<boolean> {
  if (!tellsOfWaiting.includes(kind)) return false;
  const { assignment } = await readRequest(scope, Number(link.split('/').at(-1)));
  return !assignment || new Date(assignment.assignedAt) > createdAt;
}
