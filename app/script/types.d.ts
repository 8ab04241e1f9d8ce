// What passes between the page, the store and the worker.

interface Reply {
  status: number;
  headers: [name: string, value: string][];
  body: Uint8Array<ArrayBuffer>;
}

interface FileChange {
  path: string;
  /** None if it has been removed. */
  length?: number;
  blocks: [offset: number, bytes: Uint8Array][];
}

/** The files that must be fetched before the request is made again, or else its reply and what must first be stored. */
type Outcome = { wanted: string[] } | { reply: Reply; changes: FileChange[] };

type Failure = "too many files" | "cut short" | "unstored" | "unread" | "panicked";

/** A file that the player has chosen or dropped, after its path within what was chosen. */
type Handed = [path: string, file: File];

/** A revision is a token that every write replaces. A method that is given one that has passed does nothing. */
interface Store {
  isLasting: boolean;
  revision(): Promise<string>;
  list(): Promise<{ revision: string; paths: string[] }>;
  read(revision: string, path: string): Promise<Uint8Array | null>;
  /** All or none. Gives the new revision. */
  write(revision: string, changes: FileChange[]): Promise<string | null>;
  /** A value that belongs to a file, and is dropped when that file is removed. */
  note(path: string): Promise<unknown>;
  setNote(path: string, note: unknown): Promise<void>;
}

/** Only some browsers have these. */
interface Window {
  showSaveFilePicker?(options: { suggestedName?: string }): Promise<FileSystemFileHandle>;
}

interface FileSystemFileHandle {
  queryPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
  requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
}
