// Apart from the other rules of products, since every page's first script needs these, and none of the others.
export const photoWidths = [160, 400, 960] as const;
