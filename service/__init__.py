"""The web calculator and its API. It translates between HTTP and the library, and stores nothing.

This package is not a public import; its addresses and JSON are the interface.
"""

from collections.abc import Mapping
from typing import Any

from flask import Flask, Response, request
from flask.json.provider import DefaultJSONProvider
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, RequestURITooLarge

from service import api, display, herd_pages, limits, pages, pictures

SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; img-src 'self'; style-src 'self'; script-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class _OrderedJSON(DefaultJSONProvider):
    sort_keys = False  # loci and pairs come in an order that means something


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """The WSGI app. It answers in its own process; `server.listen` adds the workers that limit time and memory."""
    app = Flask(__name__)
    app.config.from_mapping(
        MAX_CONTENT_LENGTH=2 * limits.UPLOAD_BYTES,  # the herd page sends its file back as Base64
        MAX_FORM_MEMORY_SIZE=2 * limits.UPLOAD_BYTES,
    )
    app.config.from_mapping(config)
    app.json = _OrderedJSON(app)
    display.equip(app.jinja_env)
    for blueprint in (api.blueprint, pages.blueprint, herd_pages.blueprint, pictures.blueprint):
        app.register_blueprint(blueprint)
    app.add_url_rule("/healthz", "health", lambda: {"status": "ok"})
    app.register_error_handler(HTTPException, _refuse)
    app.before_request(_check_query)
    app.after_request(_secure)
    return app


def _check_query() -> None:
    query = request.query_string
    if len(query) > limits.QUERY_BYTES or query.count(b"&") >= limits.QUERY_FIELDS:
        raise RequestURITooLarge(
            f"the address is over the limit of {limits.QUERY_BYTES:,} characters or {limits.QUERY_FIELDS} fields"
        )


def _refuse(error: HTTPException) -> ResponseReturnValue:
    """Give Flask's own refusals the form of ours: JSON for programs, a page for people."""
    headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    message = error.description or error.name
    if isinstance(error, NotFound):
        message = "there is nothing at this address"
    elif isinstance(error, MethodNotAllowed):
        message = f"this address takes {'POST' if 'POST' in (error.valid_methods or ()) else 'GET'} requests"
    body = api.error_body(message) if request.path.startswith("/api/") else pages.refusal(error.name, message)
    return body, error.code or 500, headers


def _secure(response: Response) -> Response:
    response.headers.update(SECURITY_HEADERS)
    return response
