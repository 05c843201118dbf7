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

/** Only `ppkie review` has a `folder`, and only `ppkie serve` the last two. */
interface Setup {
  schema: SchemaView;
  most_bytes: number;
  endings: string[];
  folder?: string;
  version?: string;
  needs_key?: boolean;
}

type Status = "review" | "failed" | "accepted" | "confirmed" | "dismissed";

/** From `DocumentList.rows` in document_list.py. */
interface ListRow {
  id: string;
  name: string;
  attachment: string | null;
  pages: number[];
  is_whole_file: boolean;
  status: Status;
  kind: string;
  confidence: number;
  values: Record<string, string>;
  zero: string;
  reasons: string[];
  items: string;
  codes?: string[];
  is_repeat?: boolean;
  is_held_back?: boolean;
}

interface PageView {
  number: number;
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
}

/** From `document_view` in views.py. */
interface DocumentView {
  id: string;
  file: string;
  name: string;
  version: string;
  status: Status;
  counts: boolean;
  error: string | null;
  kind: string;
  confidence: number;
  fields: Record<string, CellView>;
  tables: Record<string, Record<string, CellView>[]>;
  pairs: ({ page: number } & Record<"key" | "value", { text: string; box_ids: number[] }>)[];
  reasons: Reason[];
  pages: PageView[];
  sha256: string;
  boxes: string;
  can_undo: boolean;
  joins: { before: boolean; after: boolean };
}

/** For `apply_change` in changes.py. */
interface Change {
  action: string;
  version?: string;
  name?: string;
  table?: string;
  row?: number;
  typed?: string;
  chosen?: Field;
  page?: number;
  boxes?: number[];
  kind?: string;
  step?: number;
}

/** From `FolderWatcher.progress` in watcher.py. */
interface ReadingProgress {
  is_reading: boolean;
  remarks: string[];
  done?: number;
  count?: number;
  current?: string;
  problem?: string;
}

/** Where the documents are kept: by the server, or by this browser. */
interface DocumentSource {
  rows: Map<string, ListRow>;
  progress: ReadingProgress;
  start(): Promise<void>;
  refresh(): Promise<void>;
  view(id: string): Promise<DocumentView>;
  change(id: string, change: Change): Promise<DocumentView>;
  /** Its URL, or null where there is none. */
  picture(view: DocumentView, page: number): Promise<string | null>;
  add(file: File, key?: string): Promise<void>;
  export(form: string, ids: string[] | null): Promise<Blob>;
  originals?(): Promise<[File, string][]>;
  clear?(): Promise<void>;
}

/** The elements of index.html that are more than an HTMLElement to the scripts. */
type ElementsById = Record<"file" | "key" | "locale" | "search", HTMLInputElement> &
  Record<"kind" | "month", HTMLSelectElement> &
  Record<"export" | "next" | "previous" | "undo", HTMLButtonElement> &
  Record<"exporting" | "keys", HTMLDialogElement>;
