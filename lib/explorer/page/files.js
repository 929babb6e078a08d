// Gives the files of a drop, with those in its folders.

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
 * @param {Handle} handle
 * @param {string} folder
 * @param {NamedFile[]} found
 */
async function addFiles(handle, folder, found) {
  const name = folder + handle.name;
  if (handle.kind === "file") return void found.push({ name, source: await handle.getFile() });
  for await (const inner of handle.values()) {
    if (found.length === MAX_FILES) return;
    // Hidden files, and those that cannot be read, are left out.
    if (!inner.name.startsWith(".")) await addFiles(inner, `${name}/`, found).catch(() => {});
  }
}

/** @param {DataTransferItem[]} items */
export const hasFolder = (items) => items.some((item) => item.webkitGetAsEntry()?.isDirectory);

/**
 * This must be called during the drop, since a browser empties the items after it.
 * @param {DataTransferItem[]} items
 */
export async function filesIn(items) {
  const handles = items.flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return entry ? [/** @type {any} */ (item).getAsFileSystemHandle?.() ?? asHandle(entry)] : [];
  });
  /** @type {NamedFile[]} */
  const found = [];
  for (const handle of handles) await addFiles(await handle, "", found).catch(() => {});
  const { compare } = new Intl.Collator("en", { numeric: true });
  return found.sort((one, other) => compare(one.name, other.name));
}
