/** Whether the text was copied. Browsers refuse on a page that is neither local nor HTTPS. */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
