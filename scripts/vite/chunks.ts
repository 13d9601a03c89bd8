import type { Rolldown } from 'vite';

export type Chunk = Rolldown.OutputChunk;

/** Tells which of the bundle's JavaScript files the app needs to start, and which more each lazily loaded module needs. */
export function chunksOf(bundle: Rolldown.OutputBundle) {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');

  function withImports(chunk: Chunk, found = new Set<Chunk>()): Set<Chunk> {
    if (found.has(chunk)) return found;
    found.add(chunk);
    for (const name of chunk.imports) withImports(bundle[name] as Chunk, found);
    return found;
  }

  const app = withImports(chunks.find(({ isEntry }) => isEntry) as Chunk);

  /** By the path of the module's source file. */
  const lazy = new Map<string, Chunk[]>();
  for (const chunk of chunks) {
    if (!chunk.facadeModuleId || chunk.isEntry) continue;
    const needed = [...withImports(chunk)].filter((other) => !app.has(other));
    lazy.set(chunk.facadeModuleId, needed);
  }
  return { app: [...app], lazy };
}
