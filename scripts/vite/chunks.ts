import type { Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

/** The app's entry, and each page by the name of its file, with all that it imports besides. */
export function pagesOf(bundle: Rolldown.OutputBundle) {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const entry = chunks.find(({ isEntry }) => isEntry) as Chunk;

  function withImports(chunk: Chunk, found = new Set<Chunk>()): Set<Chunk> {
    if (found.has(chunk)) return found;
    found.add(chunk);
    for (const name of chunk.imports) withImports(bundle[name] as Chunk, found);
    return found;
  }

  const base = withImports(entry);
  const pages = new Map<string, Chunk[]>();
  for (const chunk of chunks) {
    const name = /\/app\/(?:pages\/\w+|layouts|parts)\/(\w+)\.tsx$/.exec(chunk.facadeModuleId ?? '')?.[1];
    if (name)
      pages.set(
        name,
        [...withImports(chunk)].filter((needed) => !base.has(needed)),
      );
  }
  return { base: [...base], pages };
}
