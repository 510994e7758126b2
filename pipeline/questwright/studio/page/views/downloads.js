// A button that prints something and saves it as a file.

import { address, request } from "../core/api.js";
import { toast } from "../core/dialogs.js";
import { button, h } from "../core/dom.js";
import { saveAll } from "../core/draft.js";

export function downloadButton(words, query, look = "primary") {
  async function download() {
    Object.assign(control, { disabled: true, textContent: "Printing…" });
    try {
      await saveAll();
      const response = await request(address("download", query));
      const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
      const href = URL.createObjectURL(await response.blob());
      h("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (refusal) {
      toast(refusal.message);
    }
    Object.assign(control, { disabled: false, textContent: words });
  }
  const control = button(words, download, { class: look });
  return control;
}
