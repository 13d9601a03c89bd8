import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { accessRules, type Endpoint, fileTypes } from '../../../contract/api/endpoint.ts';
import { rolesWith } from '../../../contract/rules/staff.ts';
import { refusalStatuses } from '../../../contract/rules/refusals.ts';
import { version } from '../version.ts';
import { methodAndPath } from './route.ts';

const FailureEnvelope = z.object({
  success: z.literal(false),
  statusCode: z.int(),
  message: z.string(),
  data: z.unknown(),
  code: z.enum(Object.keys(refusalStatuses)),
  errors: z.record(z.string(), z.string()).optional(),
});

export async function serveOpenApi(app: FastifyInstance, endpoints: Endpoint[]): Promise<void> {
  const document = describeApi(endpoints);
  app.get('/api/openapi.json', () => document);
  await app.register(swagger, { mode: 'static', specification: { document } as StaticDocumentSpec });
  await app.register(swaggerUi, {
    routePrefix: '/api/docs',
    theme: { title: 'Taamol API' },
    // Swagger UI writes styles into its page.
    transformStaticCSP: (policy) => policy.replace(/style-src[^;]*/, "style-src 'self' 'unsafe-inline'"),
    uiConfig: { layout: 'BaseLayout', plugins: [openWithoutResolving] },
  });
}

/**
 * A Swagger UI plugin, sent to the browser as source. Before it draws, Swagger UI resolves references in the security
 * schemes, which takes seconds because it parses the whole document. Our schemes have no references.
 */
function openWithoutResolving() {
  const requestResolvedSubtree = (resolve: (path: string[]) => unknown) => (path: string[]) =>
    path[1] === 'securitySchemes' ? undefined : resolve(path);
  return { statePlugins: { spec: { wrapActions: { requestResolvedSubtree } } } };
}

function describePaths(endpoints: Endpoint[]) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const endpoint of endpoints) {
    const [method, path] = methodAndPath(endpoint);
    paths[path] = { ...paths[path], [method.toLowerCase()]: describeOperation(endpoint, path) };
  }
  return paths;
}

export function describeApi(endpoints: Endpoint[]) {
  let paths: ReturnType<typeof describePaths> | undefined;
  return {
    openapi: '3.1.0',
    info: {
      title: 'Taamol API',
      version,
      description:
        'Paths and field names ignore letter case. Messages follow `Accept-Language` (ar or en). ' +
        'Money is in pounds, and instants are in UTC. `city` takes a governorate by its ISO code or by name.',
    },
    components: {
      securitySchemes: { login: { type: 'http', scheme: 'bearer' } },
      schemas: { Refusal: toSchema(FailureEnvelope) },
    },
    // Built when first read, to keep start-up fast.
    get paths() {
      return (paths ??= describePaths(endpoints));
    },
  };
}

function describeOperation(endpoint: Endpoint, path: string) {
  const { summary, access, permission, params, query, body, form, idempotent, reply } = endpoint;
  const roles = permission ? ` Staff roles: ${rolesWith(permission).join(', ')}.` : '';
  const bodyTypes = form ? ['multipart/form-data', 'application/json'] : ['application/json'];
  return {
    summary,
    description: `Open to: ${accessRules[access].join(', ')}.${roles}`,
    tags: [path.split('/')[2]],
    security: access === 'public' ? [] : [{ login: [] }],
    parameters: [
      ...describeParameters('path', params),
      ...describeParameters('query', query),
      ...(idempotent ? [{ name: 'Idempotency-Key', in: 'header', schema: { type: 'string' } }] : []),
    ],
    requestBody: body && { content: Object.fromEntries(bodyTypes.map((type) => [type, { schema: toSchema(body) }])) },
    responses: {
      200: { description: 'Success', content: describeReply(reply) },
      default: {
        description: 'A refusal',
        content: { 'application/json': { schema: { $ref: '#/components/schemas/Refusal' } } },
      },
    },
  };
}

function describeReply(data: Endpoint['reply']) {
  if (typeof data === 'string') return { [fileTypes[data]]: {} };
  const envelope = z.object({ success: z.literal(true), statusCode: z.literal(200), message: z.string(), data });
  return { 'application/json': { schema: toSchema(envelope) } };
}

function describeParameters(place: 'path' | 'query', schema: z.ZodObject | undefined) {
  if (!schema) return [];
  const { properties = {}, required = [] } = toSchema(schema);
  return Object.entries(properties).map(([name, of]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: of,
  }));
}

/** Input is described in its cleaned form, which is what a program should send. */
function toSchema(schema: z.ZodType) {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, { unrepresentable: 'any' });
  return described;
}
