import * as admin from '../../../contract/api/catalog/admin.ts';
import * as api from '../../../contract/api/catalog/catalog.ts';
import * as facets from '../../../contract/api/catalog/facets.ts';
import * as files from '../../../contract/api/catalog/import-export.ts';
import { getProductPhoto } from '../../../contract/api/media/files.ts';
import type { Actor, Context, Scope, Tx } from '../../platform/context.ts';
import { lastingFile, route } from '../../platform/http/route.ts';
import { notFound } from '../../platform/refusal.ts';
import { asDownload } from '../../platform/sheets/write-workbook.ts';
import { audit } from '../audit/audit.ts';
import { withPictures } from '../media/pictures.ts';
import { deleteCategory, saveCategory } from './categories.ts';
import { productSheet, readProductCells } from './export-products.ts';
import { familyRoutes } from './families/routes.ts';
import { oneWithVariants, pageWithVariants, withVariants } from './families/with-variants.ts';
import { listBrands, readFacets } from './lists/facets.ts';
import { readProgress } from './import/progress.ts';
import { shopPhotos, sizeCovering } from './photo-files.ts';
import { addPhoto, makeCover, removePhoto } from './product-photos.ts';
import { readProductRow, toStockedProduct } from './product-rows.ts';
import { listCategories, listProducts, listSimilarProducts, listStock, readListedProduct } from './queries.ts';
import { createProduct, updateProduct } from './save-product.ts';
import { changeSynonyms, deleteSynonyms, listSynonyms, saveSynonyms } from './search/edit-synonyms.ts';
import { countStock, listStockMoves } from './stock.ts';
import { unitRoutes } from './units/routes.ts';

async function readStocked(scope: Scope, id: number): Promise<admin.StockedProduct> {
  return toStockedProduct(await readProductRow(scope, id), scope.lang);
}

/** Runs an action on the product in the path, and answers with that product. */
function changeProduct(
  { transaction, params }: Context & { params: { id: number } },
  action: (tx: Tx, id: number) => Promise<void>,
): Promise<admin.StockedProduct> {
  return transaction(async (tx) => {
    await action(tx, params.id);
    return readStocked(tx, params.id);
  });
}

async function writeCategory(call: Context & { user: Actor; body: admin.CategoryChange }, knownId?: number) {
  const photo = call.body.image && (await shopPhotos.prepare(call, call.body.image, 'image'));
  const id = await withPictures(call, [photo], (tx) =>
    saveCategory(tx, call.user, { ...call.body, photoKey: photo?.key }, knownId),
  );
  const category = (await listCategories(call)).find((found) => found.id === id);
  if (!category) throw notFound();
  return category;
}

export const catalogRoutes = [
  route(api.listCategories, listCategories),
  route(api.listProducts, async (call) => pageWithVariants(call, await listProducts(call, call.query))),
  route(facets.getFacets, (call) => readFacets(call, call.query)),
  route(api.getProduct, async (call) => oneWithVariants(call, await readListedProduct(call, call.params.id))),
  route(api.listSimilarProducts, async (call) => withVariants(call, await listSimilarProducts(call, call.params.id))),
  route(getProductPhoto, async (call) =>
    lastingFile(await shopPhotos.read(call, call.params.key, sizeCovering(call.query.width))),
  ),

  route(admin.createCategory, (call) => writeCategory(call)),
  route(admin.updateCategory, (call) => writeCategory(call, call.params.id)),
  route(admin.deleteCategory, (call) => call.transaction((tx) => deleteCategory(tx, call.user, call.params.id))),

  route(facets.listBrands, listBrands),
  ...unitRoutes,

  route(admin.listStock, (call) => listStock(call, call.query)),
  route(admin.getStockedProduct, (call) => readStocked(call, call.params.id)),
  route(admin.createProduct, async (call) =>
    readStocked(call, await call.transaction((tx) => createProduct(tx, call.user, call.body))),
  ),
  route(admin.updateProduct, (call) => changeProduct(call, (tx, id) => updateProduct(tx, call.user, id, call.body))),
  route(admin.countStock, (call) => changeProduct(call, (tx, id) => countStock(tx, call.user, id, call.body))),
  route(admin.listStockMoves, (call) => listStockMoves(call, call.params.id, call.query)),

  route(admin.addProductPhoto, async (call) => {
    const photo = await shopPhotos.prepare(call, call.body.file, 'file');
    return withPictures(call, [photo], async (tx) => {
      await addPhoto(tx, call.user, call.params.id, photo.key);
      return readStocked(tx, call.params.id);
    });
  }),
  route(admin.makeCover, (call) => changeProduct(call, (tx, id) => makeCover(tx, call.user, id, call.params.key))),
  route(admin.removeProductPhoto, (call) =>
    changeProduct(call, (tx, id) => removePhoto(tx, call.user, id, call.params.key)),
  ),

  ...familyRoutes,

  route(admin.listSynonyms, listSynonyms),
  route(admin.addSynonyms, (call) => call.transaction((tx) => saveSynonyms(tx, call.user, call.body))),
  route(admin.updateSynonyms, (call) =>
    call.transaction((tx) => saveSynonyms(tx, call.user, call.body, call.params.id)),
  ),
  route(admin.changeSynonyms, (call) =>
    call.transaction((tx) => changeSynonyms(tx, call.user, call.params.id, call.body)),
  ),
  route(admin.deleteSynonyms, (call) => call.transaction((tx) => deleteSynonyms(tx, call.user, call.params.id))),

  route(files.importProducts, async (call) => {
    // Loaded on first use, since its CSV and HTML parsers would slow every start.
    const { importCatalogue } = await import('./import/import-catalogue.ts');
    return importCatalogue(call, call.body.file, { ...call.query, admin: call.user });
  }),
  route(files.getImportProgress, readProgress),
  route(files.exportProducts, async (call) => {
    await audit(call, call.user.id, 'product.export', 'catalogue');
    return asDownload(call, 'products', [productSheet(await readProductCells(call))]);
  }),
  route(files.getImportTemplate, (call) => asDownload(call, 'template', [productSheet([])])),
];
