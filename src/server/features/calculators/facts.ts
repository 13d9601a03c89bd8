import type { FactsChange, ProductFacts } from '../../../contract/api/calculators/calculators.ts';
import {
  factNames,
  type Facts,
  factsOf,
  missingFact,
  noFacts,
  type ProductRole,
} from '../../../contract/rules/calculators/facts.ts';
import { differOnlyInColour } from '../../../contract/rules/calculators/options.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { readFamily } from '../catalog/families/family-rows.ts';
import { lockProduct, readProductRow } from '../catalog/product-rows.ts';

async function findFacts({ db }: Scope, productId: number): Promise<ProductFacts> {
  const facts = await db
    .selectFrom('calculatorProducts')
    .select(['role', ...factNames])
    .where('productId', '=', productId)
    .executeTakeFirst();
  return facts ?? { role: null, ...noFacts };
}

export async function readFacts(scope: Scope, productId: number): Promise<ProductFacts> {
  await readProductRow(scope, productId);
  return findFacts(scope, productId);
}

export async function changeFacts(tx: Tx, admin: Actor, productId: number, edit: FactsChange): Promise<ProductFacts> {
  await lockProduct(tx, productId);
  const stored = await findFacts(tx, productId);
  const { role = stored.role, ...given } = checkEdit(stored, edit);
  // A number means something else in another role: 9 litres of paint are not 9 kilograms of putty.
  const facts = role ? checkedFacts(role, role === stored.role ? stored : noFacts, given) : noFacts;

  await tx.db.deleteFrom('calculatorProducts').where('productId', '=', productId).execute();
  if (role) {
    await tx.db
      .insertInto('calculatorProducts')
      .values({ productId, role, ...facts })
      .execute();
  }
  await audit(tx, admin.id, 'product.calculator', String(productId), { role, ...facts });
  return { role, ...facts };
}

/** Another colour holds what its source holds. Another size does not, so it gets no facts until the admin gives them. */
export async function copyFacts(tx: Tx, familyId: number, sourceId: number, copyId: number): Promise<void> {
  const { role, ...facts } = await findFacts(tx, sourceId);
  if (!role) return;
  const { options, members } = await readFamily(tx, familyId);
  const valuesOf = (id: number) => members.find(({ productId }) => productId === id)?.values ?? [];
  if (!differOnlyInColour(options, valuesOf(sourceId), valuesOf(copyId))) return;
  await tx.db
    .insertInto('calculatorProducts')
    .values({ productId: copyId, role, ...facts })
    .execute();
}

/** Leaves out the facts that the role does not have. */
function checkedFacts(role: ProductRole, old: Facts, given: Partial<Facts>): Facts {
  const facts = { ...noFacts };
  for (const name of factsOf[role]) facts[name] = given[name] === undefined ? old[name] : given[name];
  const missing = missingFact(role, facts);
  if (missing) throw badField(missing, 'required');
  return facts;
}
