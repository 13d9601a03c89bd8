import { blocksOf } from '../../../contract/rules/page-blocks.ts';
import type { PageName } from '../../../contract/rules/page-names.ts';
import { useApi } from '../../platform/queries.ts';

/** A page's first paragraph. Its room is kept while it loads. */
export function Opening({ name }: { name: PageName }) {
  const { data } = useApi('GET /api/pages/{name}', { params: { name } });
  const paragraph = blocksOf(data?.text ?? '').find(({ kind }) => kind === 'paragraph');
  return (
    <p className="min-h-18 wrap-anywhere text-muted md:text-lg">{paragraph && 'text' in paragraph && paragraph.text}</p>
  );
}
