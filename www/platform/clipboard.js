/**
 * Copies the text of a field, and says whether that worked. It is left selected for copying by hand.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyField(field) {
  field.select();
  // Plain http has no clipboard API and a frame may be refused it, but the older command works in both.
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

/**
 * Opens the device's own share sheet. Closing that also rejects, and needs no answer. True once it was sent.
 * @param {ShareData} data
 * @param {() => void} otherwise runs if the device refuses
 */
export const shareOr = (data, otherwise) =>
  navigator.share(data).then(
    () => true,
    (error) => void (error.name === "AbortError" || otherwise()),
  );
