from django.forms.renderers import TemplatesSetting


class FormRenderer(TemplatesSetting):
    """Gives every form the same layout: label, input, help, and the error by its field."""

    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"
