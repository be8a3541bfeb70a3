import { text } from "../language/index.ts";

/** Copies a link that is selected on the page, and says how that went. */
export async function copySelected(link: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(link);
    return text.share.copied;
  } catch {
    // Plain HTTP has no clipboard API, but may have the older command.
    return document.execCommand("copy") ? text.share.copied : text.share.copyByHand;
  }
}
