// How a page is declared. Each area lists its pages in its own `pages.ts`, and the router, the prefetch on pointing at
// a link, and the head start in index.html all read those lists.
// The head start bundles the lists, so they import only paths, `calls.ts` files and pictures. The build checks that.
import type { ComponentType } from 'react';
import type { Login } from '../../../contract/api/accounts/accounts.ts';
import type { Role } from '../../../contract/api/endpoint.ts';
import type { Call, Reply, Route } from '../../platform/endpoints.ts';

export interface Page extends PageContent {
  /** From `paths`, with `:name` or the optional `:name?` for each parameter. */
  path: string;
  layout: Layout;
  /** Who may open the page. Without this, anyone may, guests included. */
  roles?: Role[];
  code: PageCode;
}

/** A `task` has no bottom tabs: its main action takes their place. */
export type Layout = 'tabs' | 'tabsWithoutFooter' | 'task';

export type PageCode = () => Promise<{ default: ComponentType }>;

/** What is fetched ahead, all at once, so that no part of the page waits for another. */
export interface PageContent {
  code?: PageCode;
  /** The calls that the page makes as soon as it shows. */
  data?: (opening: Opening) => (Call | false)[];
  /** The largest picture on the first screen. It can be chosen from the reply to one of the calls in `data`. */
  picture?: (replyTo: ReplyTo) => Picture | Promise<Picture | undefined>;
}

interface Opening {
  params: Partial<Record<string, string>>;
  /** The address has a query, so a list differs from its default, and is left for the page to ask for. */
  isFiltered: boolean;
  login: Login | undefined;
}

/** Gives undefined if the call failed or was not made. */
export type ReplyTo = <R extends Route>(route: R) => Promise<Reply<R> | undefined>;

/** The attributes of `<link rel="preload">` that name an image. */
export type Picture = { href: string; media?: string } | { imageSrcset: string; imageSizes: string };

export const buyers: Role[] = ['Customer', 'Worker'];
export const everyRole: Role[] = ['Customer', 'Worker', 'Admin'];
