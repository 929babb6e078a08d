// Gives the files of a drop, with those in its folders.
import { count } from "./words.js";

// A folder that was dropped by mistake may hold a whole disk.
const MAX_FILES = 10000;

/** @typedef {{name: string, source: Blob}} NamedFile */

/**
 * Chromium lets a page that was opened from disk read a folder only through handles, and Firefox
 * has only entries. This is the part of a handle that is used here.
 * @typedef {{name: string, kind: string, values: () => AsyncIterable<Handle>, getFile: () => Promise<File>}} Handle
 */

/** @param {FileList | File[] | null} files */
export const named = (files) =>
  [...(files ?? [])].map((file) => ({ name: file.name, source: file }));

/**
 * @param {FileSystemEntry} entry
 * @returns {Handle}
 */
function asHandle(entry) {
  return {
    name: entry.name,
    kind: entry.isDirectory ? "directory" : "file",
    getFile: () =>
      new Promise((give, fail) => /** @type {FileSystemFileEntry} */ (entry).file(give, fail)),
    async *values() {
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      // The entries come in lots, and then an empty one.
      for (
        let lot;
        (lot = await new Promise((give, fail) => reader.readEntries(give, fail))).length;

      )
        yield* lot.map(asHandle);
    },
  };
}

/**
 * Gives each file at or below a handle, or null for one that cannot be read. Hidden files are left out.
 * @param {Handle | Promise<Handle>} promised
 * @param {string} folder
 * @returns {AsyncGenerator<NamedFile | null>}
 */
async function* walk(promised, folder) {
  try {
    const handle = await promised;
    const name = folder + handle.name;
    if (handle.kind === "file") return yield { name, source: await handle.getFile() };
    for await (const inner of handle.values()) {
      if (!inner.name.startsWith(".")) yield* walk(inner, `${name}/`);
    }
  } catch {
    yield null;
  }
}

/** @param {DataTransferItem[]} items */
export const hasFolder = (items) => items.some((item) => item.webkitGetAsEntry()?.isDirectory);

/**
 * Gives the files, and says in words which were left out. This must be called during the drop, since
 * a browser empties the items after it.
 * @param {DataTransferItem[]} items
 * @param {AbortSignal} signal ends the search early
 * @param {(found: number) => void} onProgress
 */
export async function filesIn(items, signal, onProgress) {
  const handles = items.flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return entry ? [/** @type {any} */ (item).getAsFileSystemHandle?.() ?? asHandle(entry)] : [];
  });
  /** @type {NamedFile[]} */
  const files = [];
  let unreadable = 0;
  let isCut = false;
  for (const handle of handles) {
    for await (const file of walk(handle, "")) {
      if (signal.aborted || (isCut = files.length === MAX_FILES)) break;
      if (file) onProgress(files.push(file));
      else unreadable++;
    }
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  files.sort((one, other) => compare(one.name, other.name));
  const cut = isCut ? `Only ${count(MAX_FILES)} files are listed; the folder has more.` : "";
  const lost = unreadable ? `${count(unreadable)} of its entries could not be read.` : "";
  return { files, leftOut: `${cut} ${lost}`.trim() };
}
