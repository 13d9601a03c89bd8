import type { ComponentProps } from 'react';
import type { ProjectScope } from '../../../../contract/rules/projects/scope.ts';
import { HomeButton } from '../../../shared/shop/materials/HomeButton.tsx';
import { MaterialsField } from '../../../shared/shop/materials/MaterialsField.tsx';
import { useRoomNames } from '../projects/rooms.ts';

/** By the trade's slug. One that the operator added gets both. */
const calculatorsOf: Partial<Record<string, ('paint' | 'tiles')[]>> = {
  painter: ['paint'],
  builder: ['tiles', 'paint'],
  plumber: ['tiles'],
  electrician: [],
  ac: [],
  carpenter: [],
};

interface Props extends ComponentProps<typeof MaterialsField> {
  slug: string;
  scope: ProjectScope;
}

export function QuoteMaterials({ slug, scope, ...materials }: Props) {
  const roomNames = useRoomNames(scope.rooms);
  return (
    <>
      <HomeButton
        wanted={calculatorsOf[slug] ?? ['paint', 'tiles']}
        scope={scope}
        roomNames={roomNames}
        picked={materials.picked}
        onChange={materials.onChange}
      />
      <MaterialsField hasNotes {...materials} />
    </>
  );
}
