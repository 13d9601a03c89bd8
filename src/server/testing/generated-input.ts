// Takes a valid call to each route, and puts awkward values in one to three of its fields.
// `npm test` tries a sample of these calls, and a drill tries them all.
import fc from 'fast-check';
import { operationsIn, RawJson, sendOperation, toJson } from './operations.ts';
import { jpeg } from './pictures.ts';
import { createScenes } from './scenes.ts';
import { sound } from './sounds.ts';

const nested = (open, close, depth) => new RawJson(`${open.repeat(depth)}1${close.repeat(depth)}`);

export const awkwardValues = [
  ['\0', 'a\0b', '\ud800', 'a\udc00', '\uffff', '', ' ', '\u200f'],
  ["'; --", '%_\\', '(:*&|!', '__proto__', 'constructor'],
  ['-1', '1e999', 'NaN', '٩'.repeat(30), 'x'.repeat(5000), 'ﷺ'.repeat(120), '😀'.repeat(60)],
  ['0000-00-00', '0000-01-01', '9999-12-31', '2099-12-31', '2027-01-05T99:00:00Z', '0000-01-01T00:00:00Z'],
  [0, -1, 0.001, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 2 ** 53, 1e308, new RawJson('1e999'), new RawJson('-0')],
  [undefined, true, null, [], [[]], [null], [2 ** 40], {}, { toString: 1 }, [{ serviceId: 'x' }]],
  [nested('[', ']', 20_000), nested('{"a":', '}', 20_000)],
].flat();

const awkwardFiles = [jpeg, sound(), Buffer.from('PK\x03\x04'.repeat(20)), Buffer.from('sku,name\n"\0')].flatMap(
  (file) => [file, file.subarray(0, file.length / 2)],
);

/** Values at the edge of what the schema allows, which get past it and reach the database. */
function edgesOf({ minimum, maximum, maxLength, maxItems, enum: choices = [] }, good) {
  // Letters that do not repeat, since PostgreSQL fits an index's entry by compressing it.
  const letters = (length) => Array.from({ length }, (_, at) => String.fromCodePoint(0x4e00 + ((at * 7919) % 20_000)));
  return [
    minimum,
    maximum,
    maxLength && letters(maxLength).join(''),
    maxItems && Array.from({ length: maxItems }, () => good?.[0] ?? 1),
    ...choices.slice(0, 6),
  ].filter((edge) => edge !== undefined);
}

/** The paths to everything inside a value, such as `['materials', 0, 'quantity']`. */
function pathsIn(value, path) {
  if (typeof value !== 'object' || value === null || Buffer.isBuffer(value)) return [];
  return Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])]);
}

function withValue(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  return Object.assign(Array.isArray(whole) ? [...whole] : { ...whole }, {
    [key]: withValue(whole?.[key], rest, value),
  });
}

/** Every `[path, value]` that is tried alone. */
function changesTo({ fields }, good) {
  return fields.flatMap(({ name, schema }) => {
    const particular = schema.format === 'binary' ? [Buffer.alloc(0), ...awkwardFiles] : edgesOf(schema, good[name]);
    return [
      ...particular.map((value) => [[name], value]),
      ...[[name], ...pathsIn(good[name], [name])].flatMap((path) => awkwardValues.map((value) => [path, value])),
    ];
  });
}

/** Every scene uses the first product and the first trade, so no generated call may change or delete them. */
const sparesSharedRows = ([[name], value]) => name !== 'id' || (value !== 1 && value !== '1');

/** These need what no scene has, a signature, a gateway or the passing of days, so their input is tried as far as this refusal. */
const refusedAnyway = {
  'POST /api/Account/phone/claim': 409,
  'POST /api/requests/{id}/repost': 409,
  'POST /api/orders/{id}/pay': 409,
  'POST /api/payments/paymob/callback': 403,
  'GET /api/chat-images/{key}/{size}': 403,
};

/**
 * With `isThorough`, each field gets every awkward value, and a scene that a call has used up is made again. Either way
 * each field also gets `mixes` calls with one to three random changes. `unreached` are the routes that refuse even their valid call.
 */
export async function tryGeneratedInput(site, document, { seed, mixes, isThorough = false }) {
  const { sceneFor } = await createScenes(site);
  const outcome = { routes: 0, calls: 0, accepted: 0, failures: [], unreached: [] };

  for (const operation of operationsIn(document)) {
    const { route, fields } = operation;
    let scene = await sceneFor(operation);
    const send = (changes) =>
      sendOperation(
        scene.person,
        operation,
        changes.reduce((values, [path, value]) => withValue(values, path, value), scene.values),
      );

    const { statusCode, message } = await send([]);
    // A move that takes only an id has been reached once it finds its subject, in whatever state.
    const isOnlyAMove = fields.every(({ place }) => place !== 'body');
    if (statusCode !== (refusedAnyway[route] ?? 200) && !(isOnlyAMove && statusCode === 409)) {
      outcome.unreached.push(`${route}: ${statusCode} ${message}`);
    }
    outcome.routes += 1;
    if (fields.length === 0) continue;

    const alone = changesTo(operation, scene.values).filter(sparesSharedRows);
    const anything = fc.oneof(fc.jsonValue(), fc.string({ unit: 'binary' }), fc.double());
    const change = fc.oneof(
      { weight: 3, arbitrary: fc.constantFrom(...alone) },
      { weight: 1, arbitrary: fc.tuple(fc.constantFrom(...fields.map(({ name }) => [name])), anything) },
    );
    const mixed = fc.sample(
      fc.array(change.filter(sparesSharedRows), { minLength: 1, maxLength: Math.min(3, fields.length) }),
      {
        seed: seed + outcome.routes,
        numRuns: mixes * fields.length,
      },
    );

    let mayBeSpent = !route.startsWith('GET');
    for (const changes of [...(isThorough ? alone.map((one) => [one]) : []), ...mixed]) {
      let answer = await send(changes);
      if (isThorough && mayBeSpent && !answer.success && answer.statusCode < 500 && answer.code !== 'input.invalid') {
        [scene, mayBeSpent] = [await sceneFor(operation), false];
        answer = await send(changes);
      }
      outcome.calls += 1;
      if (answer.statusCode === 200) outcome.accepted += 1;
      if (answer.statusCode === 200 && !route.startsWith('GET')) mayBeSpent = true;
      if (answer.statusCode >= 500) outcome.failures.push(`${route} ${toJson(changes).slice(0, 150)}`);
    }
  }
  return outcome;
}
