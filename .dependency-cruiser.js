// The direction of imports.

/** A server feature may import only those before it. `table-owners.unit.test.ts` holds their tables to the same order. */
export const featureOrder = [
  'audit',
  'media',
  'trades',
  'settings',
  'places',
  'messaging',
  'accounts',
  'addresses',
  'notifications',
  'workers',
  'auth',
  'profile',
  'promotions',
  'catalog',
  'calculators',
  'cart',
  'delivery',
  'coupons',
  'orders',
  'checkout',
  'couriers',
  'timeline',
  'menu',
  'jobs',
  'portfolios',
  'reviews',
  'chat',
  'calendar',
  'requests',
  'commission',
  'dispatch',
  'enrolment',
  'numbers',
  'callers',
  'coming-back',
  'favourites',
  'flags',
  'contact',
  'notes',
  'privacy',
  'people',
  'dashboard',
  'public-pages',
];

const tests = '\\.test\\.ts$|^src/server/testing/';
const noticeKinds = '^src/server/features/notifications/notice-kinds\\.ts$';
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const atRunTime = { dependencyTypesNot: ['type-only'] };

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('resolvable', {}, { couldNotResolve: true, pathNot: '^virtual:' }),
    forbid('contract-imports-neither-side', { path: '^src/contract/' }, { path: '^src/(server|web)/' }),
    forbid('server-imports-no-web', { path: '^src/server/' }, { path: '^src/web/' }),
    forbid('web-imports-no-server', { path: '^src/web/' }, { path: '^src/server/' }),
    forbid('only-tests-import-tests', { pathNot: tests }, { path: tests }),
    forbid(
      'server-needs-no-dev-dependency',
      { path: '^src/(server|contract)/', pathNot: tests },
      { dependencyTypes: ['npm-dev'], ...atRunTime },
    ),

    forbid(
      'platform-knows-no-feature',
      { path: '^src/server/platform/', pathNot: tests },
      { path: '^src/server/', pathNot: '^src/server/platform/' },
    ),
    forbid(
      'only-the-cli-imports-the-demo',
      { pathNot: `^src/server/(cli|demo)/|${tests}` },
      { path: '^src/server/demo/' },
    ),
    forbid(
      'every-feature-has-a-place',
      { path: '^src/server/features/', pathNot: `^src/server/features/(${featureOrder.join('|')})/` },
      {},
    ),
    ...featureOrder.map((feature, index) =>
      forbid(
        `${feature}-imports-only-earlier-features`,
        { path: `^src/server/features/${feature}/`, pathNot: `${noticeKinds}|${tests}` },
        {
          path: '^src/server/',
          pathNot: `^src/server/(platform|features/(${featureOrder.slice(0, index + 1).join('|')}))/`,
        },
      ),
    ),
    forbid(
      'notice-kinds-joins-only-notices',
      { path: noticeKinds },
      { pathNot: '/notices?\\.ts$|^src/server/platform/' },
    ),
    forbid(
      'notices-are-only-texts',
      { path: '^src/server/features/.+/notices\\.ts$' },
      { pathNot: '/notifications/notice\\.ts$|^src/contract/' },
    ),

    forbid(
      'web-features-stay-apart',
      { path: '^src/web/features/([^/]+)/', pathNot: '^src/web/features/requests/' },
      { path: '^src/web/(app|features)/', pathNot: '^src/web/features/$1/' },
    ),
    forbid(
      'web-requests-import-only-jobs',
      { path: '^src/web/features/requests/' },
      { path: '^src/web/(app|features)/', pathNot: '^src/web/features/(requests|jobs)/' },
    ),
    forbid('web-shared-imports-no-feature', { path: '^src/web/shared/' }, { path: '^src/web/(app|features)/' }),
    forbid(
      'web-platform-knows-no-feature',
      { path: '^src/web/platform/' },
      { path: '^src/web/(app|features|shared)/' },
    ),
    forbid(
      'ui-and-texts-stand-alone',
      { path: '^src/web/(ui|i18n)/' },
      { path: '^src/web/(app|features|shared|platform)/' },
    ),
    forbid('web-loads-no-schema', { path: '^src/web/' }, { path: '^src/contract/api/', ...atRunTime }),
    forbid(
      'rules-load-no-schema',
      { path: '^src/contract/rules/', pathNot: tests },
      { pathNot: '^src/contract/rules/', ...atRunTime },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
