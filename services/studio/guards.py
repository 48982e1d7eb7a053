"""Who may talk to the studio."""

import ipaddress
import secrets
import socket
from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_QUERY_BYTES = 16_384

_COOKIE = "glyphstream-token"
_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-cache"),
]


def is_loopback(host: str) -> bool:
    return host == "localhost" or bool((address := _address(host)) and address.is_loopback)


@dataclass
class Guard:
    app: ASGIApp
    host: str
    token: str | None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        answer = self._answer(Request(scope)) if scope["type"] == "http" else None
        await (answer or self.app)(scope, receive, send_with_headers)

    def _answer(self, request: Request) -> Response | None:
        """None lets it through."""
        headers, host = request.headers, request.headers.get("host", "")
        if len(request.scope["query_string"]) > MAX_QUERY_BYTES:
            return _refusal(414, f"A query has up to {MAX_QUERY_BYTES:,} bytes. Change less.")
        if not self._is_ours(host):
            return _refusal(403, "That Host is not this studio's. Use the address that it printed.")
        followed = headers.get("sec-fetch-mode") == "navigate" and request.scope["path"] == "/"
        foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site") and not followed
        if foreign or headers.get("origin", f"//{host}").partition("//")[2] != host:
            return _refusal(403, "Only the studio's own page may ask this.")
        if not self.token:
            return None
        if self._matches(request.query_params.get("token")) and request.scope["path"] == "/":
            # Into a cookie, so that the address can be shared without it.
            onward = RedirectResponse(f"/?{request.url.remove_query_params('token').query}", 303)
            onward.set_cookie(_COOKIE, self.token, httponly=True)
            return onward
        given = (
            request.cookies.get(_COOKIE),
            headers.get("authorization", "").removeprefix("Bearer "),
        )
        if not any(map(self._matches, given)):
            return _refusal(401, "Open the address that the studio printed, with its token.")
        return None

    def _is_ours(self, header: str) -> bool:
        """Another site can point a name of its own at this machine, but not a bare address."""
        name = header[1:].partition("]")[0] if header.startswith("[") else header.partition(":")[0]
        if is_loopback(self.host):
            return is_loopback(name.lower())
        names = {"localhost", self.host.lower(), socket.gethostname().lower()}
        return name.lower() in names or _address(name) is not None

    def _matches(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(), str(self.token).encode())


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _refusal(status: int, reason: str) -> Response:
    return JSONResponse({"detail": reason}, status)
