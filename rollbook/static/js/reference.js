const domNode = document.getElementById("reference");

// Swagger UI has dark colours, but leaves it to the page to turn them on.
const dark = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followScheme);
followScheme();

// What Swagger UI leaves out for keyboards and screen readers.
const MISSING = {
  ".information-container": { role: "region", "aria-label": "Introduction" },
  ".modal-ux": { role: "dialog", "aria-label": "Authorize" },
  ".responses-table": { role: "table" },
  ".opblock-tag, .modal-ux-header h3": { "aria-level": 2 },
  ".opblock-section-header h4, .auth-container h4": { "aria-level": 3 },
  ".responses-inner h4, .responses-inner h5": { "aria-level": 4 },
  ".microlight": { tabindex: 0 },
  ".close-modal": { "aria-label": "Close" },
  ".examples-select-element": { "aria-label": "Example" },
  ".body-param__text": { "aria-label": "Request body" },
  ".parameters-col_description :is(input, select, textarea)": { "aria-label": "Value" },
  ".copy-to-clipboard button": { "aria-label": "Copy" },
};

new MutationObserver(() => {
  for (const [selector, attributes] of Object.entries(MISSING)) {
    for (const element of domNode.querySelectorAll(selector)) {
      for (const attribute of Object.entries(attributes)) element.setAttribute(...attribute);
    }
  }
}).observe(domNode, { childList: true, subtree: true });

// It puts a link inside each route's button. The address bar follows the open route without it.
const withoutNestedLinks = ({ React }) => ({
  components: { DeepLink: ({ text }) => React.createElement("span", null, text) },
});

// People paste the token as their account page showed it, without the word that goes before it.
function withTokenKeyword(request) {
  const typed = request.headers.Authorization?.trim();
  if (typed) request.headers.Authorization = `Token ${typed.split(/\s+/).at(-1)}`;
  return request;
}

SwaggerUIBundle({
  domNode,
  url: domNode.dataset.schema,
  plugins: [withoutNestedLinks],
  requestInterceptor: withTokenKeyword,
  deepLinking: true,
  docExpansion: "none",
  defaultModelsExpandDepth: -1,
  syntaxHighlight: false,
  tagsSorter: "alpha",
  validatorUrl: null,
});
