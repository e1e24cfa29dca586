// Shows the requests behind a view as commands to paste into a shell.

/** @import { Request } from "../lib/api.js" */
import { h, patch } from "../lib/dom.js";
import { button } from "./button.js";

/** @param {string} text */
const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {Request} request */
function command({ url, body }) {
  return `curl ${shellQuoted(url)}${body ? ` -d ${shellQuoted(body)}` : ""}`;
}

export function curlBox() {
  const code = h("code");
  // Browsers offer the clipboard only over HTTPS and on localhost.
  const copy = button("Copy", copyCommands, { hidden: !isSecureContext });

  async function copyCommands() {
    await navigator.clipboard.writeText(code.textContent);
    patch(copy, "Copied");
  }

  return {
    element: h(
      "section",
      { class: "curl", "aria-label": "With curl" },
      h("pre", { tabindex: 0 }, code),
      copy,
    ),
    /** @param {Request[]} requests */
    show(...requests) {
      patch(code, requests.map(command).join("\n"));
      patch(copy, "Copy");
    },
  };
}
