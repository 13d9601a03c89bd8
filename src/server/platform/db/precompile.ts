import { type Compilable, type CompiledQuery, type Expression, type RawBuilder, sql } from 'kysely';
import type { Db } from './database.ts';

/** Each stands in a query where its value will go. */
export type Blanks<Values> = { [Name in keyof Values]: Expression<Values[Name]> };

class Blank {
  readonly name: string;
  constructor(name: string) {
    this.name = name;
  }
}

const blanks = new Proxy({}, { get: (_target, name: string) => sql.val(new Blank(name)) });

/**
 * For the queries of the busiest calls: Kysely takes about as long to build one as PostgreSQL takes to answer it.
 * This builds it on its first use, and from then on only fills in the values. A query whose very text depends on the
 * call is built once for each `shape`, of which there must be few.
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
