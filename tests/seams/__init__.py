"""`weather` is an app above `rolls`. It joins the site with no edit to anything below it."""
