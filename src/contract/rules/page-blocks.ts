export type Block = { kind: 'heading' | 'paragraph'; text: string } | { kind: 'list'; items: string[] };

/** A page's text is plain lines: "# " starts a heading, and "- " an item of a list. Nothing else is markup. */
export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  for (const line of text.split('\n').map((typed) => typed.trim())) {
    const [, mark, rest = line] = /^(#+|[-•*])\s+(.+)/.exec(line) ?? [];
    const last = blocks.at(-1);
    if (!line) continue;
    if (!mark || mark.startsWith('#')) blocks.push({ kind: mark ? 'heading' : 'paragraph', text: rest });
    else if (last?.kind === 'list') last.items.push(rest);
    else blocks.push({ kind: 'list', items: [rest] });
  }
  return blocks;
}
