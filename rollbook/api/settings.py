"""Settings for Django REST framework and its OpenAPI schema."""

REST_FRAMEWORK: dict[str, object] = {
    # DRF's views ignore LoginRequiredMiddleware, so they deny by default here.
    "DEFAULT_AUTHENTICATION_CLASSES": ["campaigns.api.base.tokens.PersonalTokenAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["campaigns.api.base.tokens.TokenAllowsMethod"],
    "DEFAULT_PARSER_CLASSES": ["rollbook.api.media.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "rollbook.api.media.IgnoreAccept",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "rollbook.api.schema.Schema",
    "EXCEPTION_HANDLER": "rollbook.api.errors.error_response",
}

SPECTACULAR_SETTINGS: dict[str, object] = {
    "TITLE": "The Rollbook API",
    "VERSION": "1",
    "DESCRIPTION": (
        "Whatever a member can do in a campaign, under the same rules as the pages.\n\n"
        "Make a token on your account page and send it as `Authorization: Token rb_…`. "
        "Bodies are JSON, and an unknown field or query parameter is an error. "
        "A list gives `results` and the address of the `next` page. "
        "Answers may gain fields, so ignore those that you do not know."
    ),
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_PATCH": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": ["rollbook.api.naming.name_the_parts"],
}
