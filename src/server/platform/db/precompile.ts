import { type Compilable, type CompiledQuery, type Expression, type RawBuilder, sql } from 'kysely';
import type { Db } from './database.ts';

/** Placeholders, which go in a query where the values will be. */
export type Blanks<Values> = { [Name in keyof Values]: Expression<Values[Name]> };

class Blank {
  readonly name: string;
  constructor(name: string) {
    this.name = name;
  }
}

const blanks = new Proxy({}, { get: (_target, name: string) => sql.val(new Blank(name)) });

/**
 * For the busiest queries: Kysely takes about as long to build a query as PostgreSQL takes to answer it. This builds
 * the query on first use, and afterwards only fills in the values. If the SQL text depends on the call, it is built
 * once per `shape`, so there must be few shapes.
 */
export function precompile<Values extends object, Row, Shape = void>(
  build: (db: Db, blanks: Blanks<Values>, shape: Shape) => Compilable<Row> | RawBuilder<Row>,
): (scope: { db: Db }, values: Values, shape: Shape) => Promise<Row[]> {
  const byShape = new Map<string, CompiledQuery<Row>>();

  return async ({ db }, values, shape) => {
    const key = JSON.stringify(shape);
    const compiled = byShape.get(key) ?? build(db, blanks as Blanks<Values>, shape).compile(db);
    byShape.set(key, compiled);
    const parameters = compiled.parameters.map((given) =>
      given instanceof Blank ? values[given.name as keyof Values] : given,
    );
    return (await db.executeQuery<Row>({ ...compiled, parameters })).rows;
  };
}
