import type { Plugin } from 'vite';
import { contentPolicy, policyText } from '../../src/server/platform/http/content-policy.ts';

/** A static host sends none of the server's headers, so the page carries its own content security policy. */
export const hostedApart = (apiUrl: string | undefined): Plugin => ({
  name: 'hosted-apart',
  apply: (_config, { command }) => command === 'build' && apiUrl !== undefined,
  // It runs last, since the policy needs the hash of each style's minified text.
  enforce: 'post',
  generateBundle(_options, { 'index.html': asset }) {
    if (asset?.type !== 'asset') return;
    const page = String(asset.source).replaceAll('href="/api/', `href="${apiUrl}/api/`);
    const tags = [
      `<meta http-equiv="Content-Security-Policy" content="${policyText(contentPolicy(page, apiUrl))}" />`,
      '<meta name="referrer" content="no-referrer" />',
    ];
    asset.source = page.replace(/<meta charset.*?>/, (charset) => [charset, ...tags].join('\n    '));
  },
});
