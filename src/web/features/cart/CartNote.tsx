import { useState } from 'react';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { NoteButton } from '../../shared/shop/quantity/NoteButton.tsx';
import { useLogin } from '../../platform/login.ts';
import { mostOf } from '../../../contract/rules/shop/product-rules.ts';
import { useCartLine } from './api.ts';
import type { CartProduct } from './change-cart.ts';

const NoteSheet = laterSheet(async () => (await import('./NoteSheet.tsx')).NoteSheet);

/** The way to write a note on a product's line in the cart. Writing one puts the product in the cart. */
export function CartNote({ product, isBare }: { product: CartProduct; isBare?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const line = useCartLine(product.id);
  const isAdmin = useLogin()?.role === 'Admin';
  if (isAdmin || (!line && mostOf(product) === 0)) return null;

  return (
    <>
      <NoteButton name={product.name} hasNote={Boolean(line?.note)} isBare={isBare} onClick={() => setOpen(true)} />
      {isOpen && <NoteSheet product={product} onClose={() => setOpen(false)} />}
    </>
  );
}
