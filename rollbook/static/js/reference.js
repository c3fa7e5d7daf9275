const domNode = document.getElementById("reference");

// Swagger UI has dark colours, but leaves it to the page to turn them on.
const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
document.documentElement.classList.toggle("dark-mode", isDark);

SwaggerUIBundle({
  domNode,
  url: domNode.dataset.schema,
  deepLinking: true,
  docExpansion: "none",
  defaultModelsExpandDepth: -1,
  syntaxHighlight: false,
  tagsSorter: "alpha",
  validatorUrl: null,
});
