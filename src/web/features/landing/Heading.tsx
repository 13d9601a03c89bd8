export function Heading({ title, lead }: { title: string; lead?: string }) {
  return (
    <div>
      <h2 className="text-xl md:text-3xl md:font-extrabold">{title}</h2>
      {lead && <p className="hidden text-lg text-muted md:block">{lead}</p>}
    </div>
  );
}
