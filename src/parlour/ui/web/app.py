"""The web application: the page's files and one socket, behind the Host and Origin checks."""

import asyncio
import gzip
import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from parlour.rooms.connection import Connection
from parlour.rooms.directory import Directory
from parlour.rooms.protocol import VERSION
from parlour.ui.web.addresses import Site

PAGE = Path(__file__).with_name("page")
# Spelt out, because Windows takes these from a registry that often has JavaScript wrong.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
SAFETY = {
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cross-origin-resource-policy": "same-origin",
}
UNKNOWN_HOST = "This server does not go by that name. Behind a proxy, start it with --url."


class File(NamedTuple):
    media_type: str
    plain: bytes
    packed: bytes
    tag: str


def read_page() -> dict[str, File]:
    """Read once, so that no request ever names a path on the disk."""
    files = {}
    for path in PAGE.rglob("*"):
        if media_type := MEDIA_TYPES.get(path.suffix):
            plain = path.read_bytes()
            tag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
            name = path.relative_to(PAGE).as_posix()
            files[name] = File(media_type, plain, gzip.compress(plain), tag)
    return files


def build_app(directory: Directory, site: Site) -> Starlette:
    files = read_page()

    async def page(request: Request) -> Response:
        if not site.knows_host(request.headers.get("host", "")):
            return PlainTextResponse(UNKNOWN_HOST, 400, SAFETY)
        if file := files.get(request.path_params["name"] or "index.html"):
            return _respond(file, request.headers)
        return PlainTextResponse("There is no such page.", 404, SAFETY)

    async def socket(socket: WebSocket) -> None:
        host = socket.headers.get("host", "")
        if site.knows_host(host) and site.knows_origin(socket.headers.get("origin"), host):
            await Connection(directory, site, socket).run()
        else:
            await socket.close()  # before accepting, this answers 403

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        tidying = asyncio.create_task(directory.keep_tidy())
        yield
        tidying.cancel()
        directory.close()

    routes = [WebSocketRoute(f"/v{VERSION}", socket), Route("/{name:path}", page)]
    return Starlette(routes=routes, lifespan=lifespan)


def _respond(file: File, asked: Headers) -> Response:
    headers = {**SAFETY, "etag": file.tag, "cache-control": "no-cache", "vary": "accept-encoding"}
    if asked.get("if-none-match") == file.tag:
        return Response(None, 304, headers)
    if "gzip" in asked.get("accept-encoding", ""):
        return Response(file.packed, 200, {**headers, "content-encoding": "gzip"}, file.media_type)
    return Response(file.plain, 200, headers, file.media_type)
