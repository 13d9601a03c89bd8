import type { Generated, GeneratedAlways } from 'kysely';
import type { Gender } from '../../../contract/api/accounts/accounts.ts';
import type { Role } from '../../../contract/api/endpoint.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import type { Lang } from '../../../contract/rules/lang.ts';
import type { Browser, System } from '../../../contract/rules/logins.ts';
import type { StaffRole } from '../../../contract/rules/staff.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    users: {
      id: Generated<string>;
      role: Role;
      /** Set for the role `Admin`, and for no other. */
      staffRole: StaffRole | null;
      email: string | null;
      passwordHash: string | null;
      name: string;
      /** A contact, which nobody has verified. */
      phone: string | null;
      /** The verified number that the account logs in with, and gets its messages on. */
      loginPhone: string | null;
      lastUsedAt: Date | null;
      /** A clerk opened it for a caller, who has yet to prove its number or agree to the terms. */
      awaitsFirstLogin: Generated<boolean>;
      city: City | null;
      area: string | null;
      address: string | null;
      gender: Gender | null;
      avatarKey: string | null;
      suspendedAt: Date | null;
      suspensionReason: string | null;
      deletedAt: Date | null;
      /** An enrolled worker has not claimed it yet. */
      isUnclaimed: Generated<boolean>;
      /** Not suspended, deleted or unclaimed. */
      isActive: GeneratedAlways<boolean>;
      lang: Lang;
      createdAt: Date;
    };
    consents: { userId: string; versionId: number; at: Date };
    knownDevices: {
      userId: string;
      hash: string;
      /** A marker that a device has presented, one that was issued and has not come back yet, or an address. */
      kind: 'presented' | 'issued' | 'address';
      lastSeenAt: Date;
    };
    logins: {
      tokenHash: string;
      userId: string;
      expiresAt: Date;
      confirmedAt: Date | null;
      /** Null for a login that began before starts were recorded. */
      startedAt: Date | null;
      browser: Browser | null;
      system: System | null;
    };
    totpSecrets: {
      userId: string;
      sealedSecret: string | null;
      /** The secret that is being set up, until a code confirms it. */
      sealedNewSecret: string | null;
      usedSteps: number[];
      recoveryHashes: string[];
    };
  }
}
