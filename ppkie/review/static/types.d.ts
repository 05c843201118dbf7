// What the server sends, and what the page's parts ask of each other. Only the type check reads this file.

/** A value, from `field_view` in corrections.py. */
interface Field {
  text: string;
  value: string | null;
  spoken: string;
  confidence: number;
  type: string;
  origin: string;
  page?: number;
  box_ids: number[];
}

type FieldPlace = Pick<Field, "page" | "box_ids">;

interface CellView {
  field: Field | null;
  choices: Field[];
}

interface Column {
  name: string;
  label: string;
  type: string;
}

/** From `schema_view` in views.py. */
interface SchemaView {
  is_purchase: boolean;
  kinds: Record<string, string>;
  fields: Column[];
  main: string[];
  tables: Record<string, Column[]>;
  doubtful_below: number;
}

/** `time` is the server's. Only `ppkie review` has a `folder` and its `place`, a `period` and a statement. */
interface Setup {
  schema: SchemaView;
  most_bytes: number;
  endings: string[];
  needs_key: boolean;
  time: number;
  folder?: string;
  place?: string;
  period?: string;
  has_statement?: boolean;
}

/** From `ReviewSession.overview`. `behind` counts the documents whose rows may be out of date. */
interface Overview {
  behind: number;
  added: Column[];
  categories: string[];
  error_rate: string;
  statement: { name: string; unmatched: number } | null;
}

/** A line of the statement. `document` names the one that it is matched to. */
interface Payment {
  id: string;
  line: number;
  date: string;
  amount: string;
  currency: string | null;
  text: string;
  document?: string;
}

type Status = "review" | "failed" | "accepted" | "confirmed" | "left_out" | "dismissed";

/** From `DocumentList.rows` in document_list.py. A row with a `file`, or one that `is_unsent`, is no document. */
interface ListRow {
  id: string;
  name: string;
  attachment?: string | null;
  part?: string;
  status: Status;
  kind?: string;
  confidence: number;
  values: Record<string, string>;
  zero?: string;
  reasons: string[];
  items?: string;
  codes: string[];
  file?: string;
  original?: string;
  is_unsent?: boolean;
  is_repeat?: boolean;
  is_held_back?: boolean;
  is_sampled?: boolean;
  note?: string;
  payment?: Payment;
  payment_state?: "open" | "none";
}

/** `number` is the page's in the document, and `page` its own in the file of that `name`. */
interface PageView {
  number: number;
  id: string;
  picture: string;
  page: number;
  name: string;
  outline: number[][] | null;
  holes: number[][][];
  boxes_hash: string;
  width: number;
  height: number;
  turn: number | null;
  boxes: { id: number; text: string; points: number[][] }[];
}

/** `other` is the id of the document that gives cause for it. */
interface Reason {
  message: string;
  field?: string;
  other?: string | null;
  is_check?: boolean;
}

interface RowView {
  id: string;
  cells: Record<string, CellView>;
}

/** A change that can be undone: a document's, with its `id`, or one to some `files` of the list. */
interface Step {
  label: string;
  id?: string;
  time?: number;
  files?: string[];
  action?: string;
  document?: string;
  wasRefused?: boolean;
}

interface Changed {
  view: DocumentView;
  step: Step;
}

/** From `document_view` in views.py. */
interface DocumentView {
  id: string;
  name: string;
  part: string;
  attachment: string | null;
  version: string;
  status: Status;
  counts: boolean;
  error: string | null;
  kind: string;
  confidence: number;
  fields: Record<string, CellView>;
  tables: Record<string, RowView[]>;
  pairs: ({ page: number } & Record<"key" | "value", { text: string; box_ids: number[] }>)[];
  reasons: Reason[];
  pages: PageView[];
  added: Column[];
  note: CellView;
  payment: { line: Payment | null; choices: Payment[]; is_settled: boolean } | null;
  is_sampled: boolean;
  last_step: Step | null;
  joins: Record<"before" | "after", string | null>;
}

/** For `Changer` in changes.py. */
interface Change {
  action: string;
  version?: string;
  name?: string;
  table?: string;
  row?: string;
  typed?: string;
  chosen?: Field;
  page?: number;
  boxes?: number[];
  kind?: string;
  bounds?: number[];
  other?: string;
  line?: string | null;
}

/** From `ReviewSession.progress`. */
interface ReadingProgress {
  is_reading: boolean;
  done?: number;
  count?: number;
  current?: string;
  problem: string;
}

/** The elements of index.html that are more than an HTMLElement to the scripts. */
type ElementsById = Record<"file" | "join-search" | "key" | "line-search" | "locale" | "search", HTMLInputElement> &
  Record<"field-key" | "field-name", HTMLInputElement> &
  Record<"field-type" | "kind" | "month", HTMLSelectElement> &
  Record<"export" | "next" | "previous", HTMLButtonElement> &
  Record<"adding" | "exporting" | "joining" | "keys" | "lines", HTMLDialogElement>;
