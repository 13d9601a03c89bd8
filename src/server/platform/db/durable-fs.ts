import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

interface Internals {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/**
 * PGlite never calls fsync, so a power cut would lose commits. This patches its internals to add the call, and a test
 * checks the patch.
 */
class DurableFs extends NodeFS {
  override async init(...parameters: Parameters<NodeFS['init']>) {
    const { emscriptenOpts } = await super.init(...parameters);
    const addFsync = (module: unknown) => {
      (module as Internals).NODEFS.stream_ops.fsync = ({ nfd }) => {
        // Folders are not opened on the host.
        if (nfd !== undefined) fs.fsyncSync(nfd);
        return 0;
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}

export function durableStorage(folder: string) {
  return {
    fs: new DurableFs(folder),
    // -F turns fsync off, and the default method is fdatasync, which does nothing here.
    startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), '-c', 'wal_sync_method=fsync'],
  };
}
