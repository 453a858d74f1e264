// A chosen or dropped file as text.

/** One byte over the readers' 16 MB, which is enough for them to refuse a file of any size. */
export const MOST_BYTES = (16 << 20) + 1;

/**
 * The text of a file in UTF-8, or in UTF-16 with a byte order mark. Of a file in another encoding
 * the moves survive, and the readers refuse it where they might not.
 */
export function fileText(file: Blob): Promise<string> {
  // Part of a file could read as fewer games, so the readers get a blank text that they refuse.
  if (file.size >= MOST_BYTES) return Promise.resolve(" ".repeat(MOST_BYTES));
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
