// How every kind of picture is resized, stored, served and removed. A feature declares its kind with `publicPictures`
// or `privatePictures`, and keeps each picture's key in a column of its own. A key never gets another picture.
import { randomUUID } from 'node:crypto';
import type { Context, Scope, Tx } from '../../platform/context.ts';
import { preparePhoto, type Shape } from '../../platform/files/photos.ts';
import { checkSignature, type Signed, signUrl } from '../../platform/files/signed-url.ts';
import { type NewFile, removeAfterCommit, withNewFiles } from '../../platform/files/stored-files.ts';
import { type FileAnswer, lastingFile } from '../../platform/http/route.ts';
import { privateFile } from './private-file.ts';

type SizeName = string | number;

/** With `size`, a picture is one file, `FOLDER/KEY.webp`. With `sizes`, it has a `FOLDER/KEY-SIZE.webp` for each. */
type Declaration<Size extends SizeName> = {
  /** In the file store, and in the picture's address: `/api/FOLDER/KEY`. */
  folder: string;
  /** Encrypts the files, whose names then end in `.sealed`. */
  isSealed?: boolean;
} & ({ size: Shape } | { sizes: Record<Size, Shape> });

/** An upload that has been checked and resized, but not yet stored. */
export interface NewPicture {
  key: string;
  files: NewFile[];
}

/** The files of a kind of picture. Use it directly only for a kind that is served by a rule of its own. */
export function storedPictures<Size extends SizeName = never>(declaration: Declaration<Size>) {
  const { folder, isSealed = false } = declaration;
  const sizes: { name?: SizeName; shape: Shape }[] =
    'size' in declaration
      ? [{ shape: declaration.size }]
      : Object.entries<Shape>(declaration.sizes).map(([name, shape]) => ({ name, shape }));
  const largest = sizes.reduce((one, other) => (other.shape.side > one.shape.side ? other : one));

  const pathOf = (key: string, name = largest.name) =>
    `${folder}/${key}${name === undefined ? '' : `-${name}`}.${isSealed ? 'sealed' : 'webp'}`;
  const paths = (key: string): string[] => sizes.map(({ name }) => pathOf(key, name));

  return {
    /** The file's path in the store. Without `size`, that of the largest. */
    path: (key: string, size?: Size): string => pathOf(key, size),
    /** The path of each size. */
    paths,

    /** Refuses an upload that is not a picture, naming `field`. It is slow, so call it outside any transaction. */
    async prepare({ keys }: Pick<Scope, 'keys'>, upload: Uint8Array, field: string): Promise<NewPicture> {
      const key = randomUUID();
      // The upload is decoded once, since it may be huge. The smaller sizes are made from the largest.
      const full = await preparePhoto(upload, field, largest.shape);
      const files = sizes.map(async (size) => {
        const content = size === largest ? full : await preparePhoto(full, field, size.shape);
        return { path: pathOf(key, size.name), content: isSealed ? keys.seal(content) : content };
      });
      return { key, files: await Promise.all(files) };
    },

    /** The same picture under a new key, not yet stored. Undefined if it has been removed. */
    async copy({ files }: Pick<Context, 'files'>, original: string): Promise<NewPicture | undefined> {
      const key = randomUUID();
      const copies: NewFile[] = [];
      for (const { name } of sizes) {
        const content = await files.read(pathOf(original, name));
        if (!content) return undefined;
        copies.push({ path: pathOf(key, name), content });
      }
      return { key, files: copies };
    },

    /** Returns null if there is no such picture. */
    async read({ files, keys }: Context, key: string, size?: Size): Promise<Buffer | null> {
      const content = await files.read(pathOf(key, size));
      return content && isSealed ? keys.unseal(content) : content;
    },

    /** Removes every size of these pictures, once the transaction has committed. */
    discard(tx: Tx, keys: (string | null)[]): Promise<void> {
      return removeAfterCommit(
        tx,
        keys.flatMap((key) => (key ? paths(key) : [])),
      );
    },
  };
}

type PictureCall<Size> = Context & { params: { key: string; size?: Size } };

function addressOf(folder: string, key: string, size?: SizeName): string {
  return size === undefined ? `/api/${folder}/${key}` : `/api/${folder}/${key}/${size}`;
}

/** Pictures that anyone may see, and that browsers may keep for ever. Their keys cannot be guessed. */
export function publicPictures<Size extends SizeName = never>(declaration: Declaration<Size>) {
  const stored = storedPictures(declaration);
  return {
    ...stored,
    url: (key: string, size?: Size): string => addressOf(declaration.folder, key, size),
    /** The handler of the route at `url`. */
    serve: async (call: PictureCall<Size>): Promise<FileAnswer> =>
      lastingFile(await stored.read(call, call.params.key, call.params.size)),
  };
}

/** Pictures that open only at a signed address, which soon expires. Call `url` only for a user who may see them. */
export function privatePictures<Size extends SizeName = never>(declaration: Declaration<Size>) {
  const stored = storedPictures(declaration);
  return {
    ...stored,
    url: (scope: Scope, key: string, size?: Size): string => signUrl(scope, addressOf(declaration.folder, key, size)),
    /** The handler of the route at `url`. */
    serve: async (call: PictureCall<Size> & { query: Signed }): Promise<FileAnswer> => {
      const { key, size } = call.params;
      checkSignature(call, addressOf(declaration.folder, key, size), call.query);
      return privateFile(await stored.read(call, key, size));
    },
  };
}

/** Stores the pictures, then runs the action that saves their keys. If the action fails, the files are removed again. */
export function withPictures<Result>(
  context: Context,
  pictures: (NewPicture | undefined)[],
  action: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  const files = pictures.flatMap((picture) => picture?.files ?? []);
  return withNewFiles(context, files, () => context.transaction(action));
}
