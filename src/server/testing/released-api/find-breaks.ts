// Compares two OpenAPI documents, and lists every change that could break a client written for the older one.

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
/** These cannot be ordered, so adding or changing one counts as narrowing. */
const EXACT_RULES = ['pattern', 'format', 'multipleOf'];
const UNDERSTOOD = new Set([
  ...LOWER_BOUNDS,
  ...UPPER_BOUNDS,
  ...EXACT_RULES,
  ...'type enum const default description items properties required additionalProperties propertyNames'.split(' '),
]);

export function findBreaks(released, current) {
  const operations = new Map(operationsOf(current));
  return [
    ...operationsOf(released).flatMap(([route, before]) =>
      operations.has(route) ? [...compareOperations(route, before, operations.get(route))] : [`${route} is gone`],
    ),
    // Every route's refusals share this schema.
    ...compareSchemas('reply', 'refusal', released.components.schemas.Refusal, current.components.schemas.Refusal),
  ];
}

function operationsOf({ paths }): [route: string, operation: object][] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
  );
}

function* compareOperations(route, before, after) {
  for (const level of missingFrom(accessLevelsOf(after), accessLevelsOf(before)))
    yield `${route} is closed to ${level}`;
  yield* compareSchemas('request', `${route} parameters`, parametersOf(before), parametersOf(after));
  // A call with no body is read as one with an empty object.
  const noBody = { 'application/json': { schema: { type: 'object' } } };
  const [bodyBefore, bodyAfter] = [before, after].map(({ requestBody }) => requestBody?.content ?? noBody);
  yield* compareContents('request', `${route} body`, bodyBefore, bodyAfter);
  yield* compareContents('reply', `${route} reply`, before.responses[200].content, after.responses[200].content);
}

function accessLevelsOf({ description }) {
  return /Open to: (.*?)\./.exec(description)[1].split(', ');
}

/** As one object schema, whose fields have names like `query.page`. */
function parametersOf({ parameters }) {
  const nameOf = (parameter) => `${parameter.in}.${parameter.name}`;
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map((parameter) => [nameOf(parameter), parameter.schema])),
    required: parameters.filter(({ required }) => required).map(nameOf),
  };
}

function* compareContents(side, at, before, after) {
  for (const [type, { schema = {} }] of Object.entries(before)) {
    if (type in after) yield* compareSchemas(side, at, schema, after[type].schema ?? {});
    else yield `${at} can no longer be ${type}`;
  }
}

/** Nothing may narrow on either side. A reply also may not gain a type, such as null, or make a field optional. */
function* compareSchemas(side, at, before, after) {
  const [oldForms, newForms] = [formsOf(before), formsOf(after)];
  for (const old of oldForms) {
    const form = newForms.find(({ type }) => covers(type, old.type));
    if (form) yield* compareForms(side, at, old, form);
    else yield `${at} can no longer be ${old.type}`;
  }
  if (side === 'request') return;
  for (const { type } of newForms)
    if (!oldForms.some((old) => covers(old.type, type))) yield `${at} can now be ${type}`;
}

/** One schema for each type that a value may have. Throws on a schema that this comparison would misjudge. */
function formsOf({ anyOf, ...schema }) {
  const unknown = Object.keys(schema).find((keyword) => !UNDERSTOOD.has(keyword));
  if (unknown) throw new Error(`The comparison does not understand "${unknown}"`);
  const forms = anyOf
    ? anyOf.flatMap((option) => formsOf({ ...schema, ...option }))
    : [schema.type ?? 'anything'].flat().map((type) => ({ ...schema, type }));
  if (new Set(forms.map(({ type }) => type)).size === forms.length) return forms;
  throw new Error('The comparison does not understand a union that has one type twice');
}

function covers(wide, narrow) {
  return wide === narrow || wide === 'anything' || (wide === 'number' && narrow === 'integer');
}

function* compareForms(side, at, before, after) {
  const [oldValues, newValues] = [before, after].map((form) => ('const' in form ? [form.const] : form.enum));
  if (newValues && !oldValues) yield `${at} is now limited to a list`;
  for (const value of newValues ? missingFrom(newValues, oldValues) : []) yield `${at} can no longer be "${value}"`;

  const narrowed = [
    ...LOWER_BOUNDS.filter((rule) => (after[rule] ?? -Infinity) > (before[rule] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((rule) => (after[rule] ?? Infinity) < (before[rule] ?? Infinity)),
    ...EXACT_RULES.filter((rule) => rule in after && after[rule] !== before[rule]),
  ];
  for (const rule of narrowed) yield `${at} has a narrower ${rule}`;
  if ('default' in before && JSON.stringify(before.default) !== JSON.stringify(after.default))
    yield `${at} has another default`;

  if (before.type === 'array') yield* compareSchemas(side, `${at}[]`, before.items ?? {}, after.items ?? {});
  if (before.type === 'object') yield* compareObjects(side, at, before, after);
}

function* compareObjects(side, at, before, after) {
  for (const [name, schema] of Object.entries(before.properties ?? {})) {
    const current = after.properties?.[name];
    if (current) yield* compareSchemas(side, `${at}.${name}`, schema, current);
    else yield `${at}.${name} is gone`;
  }

  if (side === 'request') {
    for (const name of missingFrom(before.required, after.required)) yield `${at}.${name} is now required`;
  } else {
    const optional = missingFrom(after.required, before.required).filter((name) => after.properties?.[name]);
    for (const name of optional) yield `${at}.${name} may now be absent`;
  }

  // A record has a schema for its keys and one for its values, in place of named fields.
  if (before.propertyNames) {
    yield* compareSchemas(side, `${at} key`, before.propertyNames, after.propertyNames ?? {});
    yield* compareSchemas(side, `${at} value`, before.additionalProperties, after.additionalProperties || {});
  }
}

function missingFrom(list: string[] = [], wanted: string[] = []) {
  return wanted.filter((item) => !list.includes(item));
}
