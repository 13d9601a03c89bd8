import { Check, Plus } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { createPortal } from 'react-dom';
import { cleanText } from '../../../contract/rules/input.ts';
import { fill } from '../../../contract/rules/lang.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { isNoteTooLong } from '../../../contract/rules/shop/line-notes.ts';
import { cartTexts, cartValues } from '../../../contract/rules/shop/product-rules.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useLang } from '../../i18n/language.ts';
import { api } from '../../platform/api.ts';
import { useEditForm } from '../../platform/editing/edit-form.ts';
import { EditNotice } from '../../platform/editing/EditNotice.tsx';
import { useIsBuyer } from '../../platform/login.ts';
import { useNoteTexts } from '../../shared/shop/quantity/note-texts.ts';
import { useShopTexts } from '../../shared/shop/texts.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextArea } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { useCartLine } from './api.ts';
import { type CartProduct, changeGuestCart, isGuestCartFull, showChangedCart } from './change-cart.ts';

export function NoteSheet({ product, onClose }: { product: CartProduct; onClose: () => void }) {
  const t = useNoteTexts();
  const shop = useShopTexts();
  const common = useCommonTexts();
  const lang = useLang();
  const isBuyer = useIsBuyer();
  const { id, name, minQuantity } = product;
  const line = useCartLine(id);
  const [isNew] = useState(!line);

  async function save(typed: string, seen: Record<string, unknown>) {
    const note = cleanText(typed) || null;
    if (!isBuyer) changeGuestCart(product, { quantity: line?.quantity ?? minQuantity, note });
    else if (line)
      await showChangedCart(await api('PUT /api/cart/update/{id}', { params: { id }, body: { note, seen } }));
    else {
      const body = { productId: id, quantity: minQuantity, note, seen: { quantity: 0 } };
      await showChangedCart(await api('POST /api/cart/add', { body }));
    }
    return { note };
  }

  const { field, unsaved, props, failure, isPending } = useEditForm({
    draft: `line-note:${id}`,
    stored: line && { note: line.note ?? null },
    valuesOf: ({ note }) => ({ note: note ?? '' }),
    save: ({ seen }, _stored, { note }) => save(note, seen),
    // If the line has appeared meanwhile, its note must not be written over.
    adding: { initial: { note: '' }, send: ({ note }) => save(note, { note: null }) },
    onDone: onClose,
  });

  // The server checks these for an account's cart, but a guest's never reaches it.
  function validate(note: string): string | true {
    if (isNoteTooLong(cleanText(note))) return t('tooLong', { max: limits.lineNoteLength });
    return isBuyer || line || !isGuestCartFull() ? true : fill(cartTexts['cart.full'][lang], cartValues(product));
  }

  // The cart's lines are inside the checkout's form, which this one must neither sit in nor send.
  function onSubmit(event: SubmitEvent): void {
    event.stopPropagation();
    props.onSubmit(event);
  }

  return createPortal(
    <Dialog title={name} onClose={onClose}>
      <Form {...props} onSubmit={onSubmit}>
        <EditNotice unsaved={unsaved} labels={t} />
        <TextArea label={t('note')} hint={t('hint')} {...field('note', { validate })} />
        <Failure>{failure}</Failure>
        <Button type="submit" icon={isNew ? Plus : Check} isBusy={isPending}>
          {isNew ? shop('addToCart') : common('save')}
        </Button>
      </Form>
    </Dialog>,
    document.body,
  );
}
