// The filters start folded, for phones. Where they sit beside the rolls, there is room to open them.

const finder = document.getElementById("finder");

if (finder) {
  if (matchMedia("(min-width: 52rem)").matches) document.getElementById("filters").open = true;

  // Only the messages are swapped in, so tie each field to its own here.
  finder.addEventListener("htmx:afterRequest", () => {
    for (const field of finder.querySelectorAll("[name]")) {
      const errors = document.getElementById(`${field.name}-errors`);
      field.ariaInvalid = String(errors.childElementCount > 0);
      field.setAttribute("aria-describedby", errors.id);
    }
  });
}
