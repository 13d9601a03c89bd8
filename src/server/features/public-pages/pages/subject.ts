import { cleanLine } from '../../../../contract/rules/input.ts';
import type { Context } from '../../../platform/context.ts';
import type { ServedPage } from '../../../platform/http/served-page.ts';
import type { Content } from '../../../platform/markup.ts';

/** What a page's writer is given. */
export interface Site {
  context: Context;
  siteName: string;
  logoKey: string | null;
}

export interface Link {
  name: string;
  path: string;
}

/** What a page's writer gives. The site's own description and picture stand in for those that it leaves out. */
export interface Subject extends Partial<Pick<ServedPage, 'description' | 'image' | 'indexing' | 'things'>> {
  title: string;
  /** For the body, where the title would not do. */
  heading?: string;
  /** The pages above this one, from the top. */
  trail?: Link[];
  /** Set when search engines should list another page in this one's place. */
  canonicalPath?: string;
  /** Under the heading. */
  opening?: Content;
  body?: Content;
}

/** Joins the parts into one line, cut at 200 whole characters. */
export function brief(...parts: (string | null | false)[]): string {
  return cleanLine(parts.filter(Boolean).join('. ')).replace(/(?<=^.{200}).+/u, '…');
}
