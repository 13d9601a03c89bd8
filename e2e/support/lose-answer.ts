/**
 * The next write to this address reaches the server, but its answer never reaches the page.
 * Reads pass: a list often shares the address, and a page reads again whenever its hub connects.
 */
export function loseNextAnswer(page, address) {
  let isLost = false;
  return page.route(address, async (route) => {
    if (isLost || route.request().method() === 'GET') return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}
