import * as field from '../../../../contract/api/fields.ts';
import { governorates } from '../../../../contract/rules/governorates.ts';
import { paths, withQuery } from '../../../../contract/rules/paths.ts';
import { shownRating } from '../../../../contract/rules/shown-rating.ts';
import { noFacts, readWorkerFacts } from '../../requests/facts/worker-facts.ts';
import { listRecentReviews } from '../../reviews/recent-reviews.ts';
import { listTrades } from '../../trades/queries.ts';
import { selectApprovedWorkers, toWorker } from '../../workers/queries.ts';
import { photoOfLink } from '../link-pictures.ts';
import { mainLinks } from './frame.ts';
import * as parts from './parts.ts';
import { aggregateOf } from './schema-org.ts';
import { brief, type Site, type Subject } from './subject.ts';

const REVIEWS_SHOWN = 10;

export async function workerPage({ context }: Site, id: string): Promise<Subject | undefined> {
  const row = await selectApprovedWorkers(context.db)
    .where('users.id', '=', field.uuid.safeParse(id).data ?? null)
    .executeTakeFirst();
  if (!row) return undefined;

  const worker = toWorker(row);
  const { name, bio, city, reach } = worker;
  const trades = await listTrades(context);
  const mainTrade = trades.find((trade) => trade.id === worker.serviceId)?.name ?? 'صنايعي';
  const offered = trades.filter((trade) => trade.isListed && worker.serviceIds.includes(trade.id));
  const canBeAsked = worker.takesJobs && offered.length > 0;
  const reviews = await listRecentReviews(context, [worker], { count: REVIEWS_SHOWN });
  const facts = (await readWorkerFacts(context, [worker.id])).get(worker.id) ?? noFacts;
  const image = photoOfLink('worker', row.avatarKey);
  const canonicalPath = paths.worker(worker.id);

  return {
    title: name,
    description: brief(`${mainTrade} موثّق في ${governorates[city].ar}`, parts.ratingOf(worker), bio),
    image,
    canonicalPath,
    indexing: worker.takesJobs ? 'listed' : 'unlisted',
    trail: [mainLinks.directory],
    opening: [
      parts.paragraph(`${mainTrade} موثّق في ${parts.homeOf(worker)}`),
      parts.paragraph(parts.recordOf(worker)),
      canBeAsked && parts.buttonTo(withQuery(paths.newRequest, { workerId: worker.id }), 'ابعت له طلب'),
    ],
    body: [
      parts.section('عن شغله', parts.paragraph(bio)),
      parts.factSection(facts),
      parts.reviewSection(reviews),
      parts.section('الأسعار وباقي الصنايعية', parts.linkList(offered.map(parts.linkToTrade))),
    ],
    // A business, since schema.org gives a person no rating.
    things: (addressOf) => [
      {
        '@type': 'HomeAndConstructionBusiness',
        name,
        description: bio ?? undefined,
        url: addressOf(canonicalPath),
        image: image && addressOf(image.path),
        address: {
          '@type': 'PostalAddress',
          addressLocality: reach?.nameAr,
          addressRegion: governorates[reach?.city ?? city].ar,
          addressCountry: 'EG',
        },
        aggregateRating: aggregateOf(shownRating(worker), worker.ratingCount),
      },
    ],
  };
}
