/** A row of figures, each over its label. */
export function Counts({ counts }: { counts: Record<string, number> }) {
  return (
    <dl className="grid auto-cols-fr grid-flow-col rounded-control bg-sand-100 py-2 text-center">
      {Object.entries(counts).map(([label, count]) => (
        <div key={label} className="flex flex-col-reverse justify-end px-1">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="text-xl font-extrabold">{count.toLocaleString('en')}</dd>
        </div>
      ))}
    </dl>
  );
}
