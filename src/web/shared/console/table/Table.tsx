import type { UseQueryResult } from '@tanstack/react-query';
import clsx from 'clsx';
import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { Key, ReactNode } from 'react';
import { NavLink } from 'react-router';
import type { Page } from '../../../../contract/api/shapes.ts';
import type { SortOrder } from '../../../../contract/api/table-query.ts';
import { useChangeSearch } from '../../../platform/search-params.ts';
import { Pager } from '../../../ui/Pager.tsx';
import { Empty, Loaded, Skeleton } from '../../../ui/States.tsx';
import { type Sorted, useInList, useSorted } from './params.ts';
import { useTableTexts } from './texts.ts';
import './table.css';

export interface Column<Row> {
  label: string;
  cell: (row: Row) => ReactNode;
  /** The API's name for this order. The heading is then a button. */
  sort?: string;
  /** The order after one press. Dates and amounts usually start with `desc`. */
  firstOrder?: SortOrder;
  /** Lines up at the end of the column, on one line. */
  isNumber?: boolean;
  /** On a card, the cell follows its label, has a line to itself, or is left out. */
  onCard?: 'labelled' | 'line' | 'hidden';
}

interface TableProps<Row> {
  label: string;
  /** The first names the row, and holds its link. */
  columns: Column<Row>[];
  keyOf: (row: Row) => Key;
  linkOf?: (row: Row) => string;
  /** The order of the rows when the URL names none. */
  usualOrder?: Sorted;
}

/** A dense table where there is room, and cards on a phone or beside an open row. It does not sort `rows` itself. */
export function Table<Row>({ label, columns, rows, keyOf, linkOf, usualOrder }: TableProps<Row> & { rows: Row[] }) {
  const sorted = useSorted(usualOrder);
  const inList = useInList();
  return (
    <div className="@container">
      <table aria-label={label} className="data-table">
        <thead>
          <tr>
            {columns.map((column) => (
              <Heading key={column.label} column={column} sorted={sorted} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ label: name, cell, isNumber, onCard }, index) =>
                index === 0 ? (
                  <th key={name} scope="row">
                    {linkOf ? <NavLink to={inList(linkOf(row))}>{cell(row)}</NavLink> : cell(row)}
                  </th>
                ) : (
                  <td key={name} data-label={name} data-number={isNumber} data-card={onCard}>
                    {cell(row)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

const orders = {
  asc: { name: 'ascending', icon: ArrowUp, reversed: 'desc' },
  desc: { name: 'descending', icon: ArrowDown, reversed: 'asc' },
} as const;

function Heading<Row>({ column, sorted }: { column: Column<Row>; sorted?: Sorted }) {
  const { label, sort, firstOrder = 'asc', isNumber, onCard } = column;
  const change = useChangeSearch();
  const present = sorted && sorted.sort === sort ? orders[sorted.order] : undefined;
  const Icon = present?.icon ?? ChevronsUpDown;
  return (
    <th scope="col" aria-sort={present?.name} data-number={isNumber} data-card={onCard}>
      {sort ? (
        <button type="button" onClick={() => change({ sort, order: present?.reversed ?? firstOrder })}>
          {label}
          <Icon size={14} />
        </button>
      ) : (
        label
      )}
    </th>
  );
}

/** One page of a list from `useRows`, with its loading, empty and failed states. */
export function PagedTable<Row>({ query, ...table }: TableProps<Row> & { query: UseQueryResult<Page<Row>> }) {
  const t = useTableTexts();
  const skeleton = <Skeleton count={8} shape="h-11 rounded-control" className="grid gap-1" />;
  return (
    <Loaded query={query} skeleton={skeleton}>
      {({ items, ...paging }) => {
        const skipped = (paging.page - 1) * paging.pageSize;
        const isStale = query.isPlaceholderData;
        return (
          <div aria-busy={isStale} className={clsx('flex flex-col gap-3 transition', isStale && 'grayscale')}>
            {items.length > 0 ? <Table rows={items} {...table} /> : <Empty title={t('empty')} />}
            <p aria-live="polite" className="text-center text-xs text-muted">
              {items.length > 0 &&
                t('range', { first: skipped + 1, last: skipped + items.length, total: paging.total })}
            </p>
            <Pager {...paging} />
          </div>
        );
      }}
    </Loaded>
  );
}
