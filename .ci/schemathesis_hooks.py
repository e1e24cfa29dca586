"""A schema cannot give the grammar of a drawing or a tree, so one that fits it may be unreadable."""

import schemathesis
from schemathesis.openapi.checks import RejectedPositiveData

WRITTEN_FREELY = ("board:", "regions:", "tree:")


@schemathesis.hook
def filter_failure(context, failure, case, response):
    if not isinstance(failure, RejectedPositiveData):
        return True
    if response.status_code == 400:
        return not response.json()["detail"].startswith(WRITTEN_FREELY)
    # A drawing within its limit can still be too long for a URL.
    return response.status_code != 414
