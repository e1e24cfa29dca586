// Starts Swagger UI on the service's own description.

/** @type {(options: object) => void} */
const startSwaggerUi = Reflect.get(window, "SwaggerUIBundle");

document.documentElement.classList.toggle(
  "dark-mode",
  matchMedia("(prefers-color-scheme: dark)").matches,
);

startSwaggerUi({
  url: "openapi.yaml",
  dom_id: "#explorer",
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  // The default sends the description's address to a validator on the internet.
  validatorUrl: null,
  // Highlighting a reply of megabytes freezes the tab.
  syntaxHighlight: false,
});
