// Installs and builds when needed. It runs before anything is installed, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 20)) {
  console.error(`Taamol needs Node 20.20 or later, and this is ${process.version}.`);
  process.exit(1);
}

/** Options for `spawn`, under which a command line finds the project's tools on any system. */
export function inProject(env = {}) {
  const PATH = `${join(root, 'node_modules/.bin')}${delimiter}${process.env.PATH}`;
  return { cwd: root, shell: true, stdio: 'inherit', env: { ...process.env, PATH, ...env } };
}

export function succeeds(command, env) {
  return spawnSync(command, inProject(env)).status === 0;
}

function run(command) {
  if (!succeeds(command)) process.exit(1);
}

/** Not part of the build. */
const TEST_CODE = /\.test\.ts$|[\\/]testing$/;

/** By content, since a checkout or a copy changes every file's time. */
function fingerprintOf(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    if (TEST_CODE.test(path)) return;
    const file = join(root, path);
    if (!statSync(file).isDirectory()) hash.update(path).update(readFileSync(file));
    else for (const name of readdirSync(file).toSorted()) add(join(path, name));
  };
  paths.filter((path) => existsSync(join(root, path))).forEach(add);
  return hash.digest('hex');
}

/** Does the work unless the stamp says that it has been done for these very inputs. */
function step(stampPath, fingerprint, work, isForced) {
  const stamp = join(root, stampPath);
  if (!isForced && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  work();
  writeFileSync(stamp, fingerprint);
}

export function install() {
  step('node_modules/.taamol-installed', fingerprintOf(['package-lock.json']), () => {
    console.log('Installing…');
    // No dependency needs its install script.
    run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
  });
}

export function build({ isForced = false } = {}) {
  const inputs = ['src', 'scripts/vite', 'package-lock.json', 'tsconfig.json', 'tsconfig.base.json', 'vite.config.ts'];
  const work = () => {
    // Not on standard output, where `npm pack` prints its file's name.
    console.error('Building…');
    rmSync(join(root, 'dist'), { recursive: true, force: true });
    // `npm test` checks the types. Only stripping them needs no library's declarations.
    run('tsc --noCheck --noResolve');
    for (const folder of ['server/migrations', 'server/demo/art']) {
      cpSync(join(root, 'src', folder), join(root, 'dist', folder), { recursive: true });
    }
    run('vite build --logLevel warn');
  };
  step('dist/.taamol-built', fingerprintOf(inputs) + (process.env.TAAMOL_API_URL ?? ''), work, isForced);
}
