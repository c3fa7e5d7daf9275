from django import forms, template

from campaigns.forms.rulebooks.settings import Setting

register = template.Library()


@register.filter
def field_of(form: forms.Form, setting: Setting) -> forms.BoundField:
    return form[setting.name]
