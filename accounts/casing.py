"""Comparing text without regard to case, with the same result on every database."""

from django.db.models import CharField, Transform

from accounts.sorting import ALPHABETICAL


@CharField.register_lookup
class AnyCase(Transform):
    """`username__any_case="ZOË"`, in place of `iexact`.

    That one follows the database's locale: in C it knows only A to Z, and in Turkish I is not i.
    """

    lookup_name = "any_case"
    bilateral = True
    template = f'UPPER((%(expressions)s)::text COLLATE "{ALPHABETICAL}")'
