"""One client's connection, from the hello to the close."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from parlour.core.errors import IllegalMove, ParlourError
from parlour.rooms import analysis, protocol, views
from parlour.rooms.directory import Directory
from parlour.rooms.limits import Allowance
from parlour.rooms.live_room import LiveRoom
from parlour.rooms.outbox import Outbox
from parlour.rooms.protocol import Refusal, encode
from parlour.store.database import StoreError
from parlour.ui.web.addresses import Site, invitation

log = logging.getLogger(__name__)

NORMAL, POLICY_VIOLATION, TRY_AGAIN_LATER = 1000, 1008, 1013  # WebSocket close codes


class Connection:
    def __init__(self, directory: Directory, site: Site, socket: WebSocket) -> None:
        self.directory, self.site, self.socket = directory, site, socket
        self.address = socket.client.host if socket.client else ""
        self.outbox = Outbox(directory.limits.unread_messages)
        self.room: LiveRoom | None = None
        self._burst = 2 * directory.limits.messages_a_second
        self._allowance = Allowance(self._burst, 2)
        self._close_code = NORMAL

    async def run(self) -> None:
        await self.socket.accept()
        connections = self.directory.connections
        if crowd := self._crowd():
            self._refuse(Refusal("limit", crowd), None)
            self._close(TRY_AGAIN_LATER)
            return await self._send()
        connections[self.address] += 1
        self.outbox.put(views.hello())
        sender = asyncio.create_task(self._send())
        try:
            await self._listen()
        finally:
            connections[self.address] -= 1
            if not connections[self.address]:
                del connections[self.address]
            if self.room:
                await self.room.exit(self.outbox)
            self.outbox.close()
            await asyncio.wait([sender], timeout=5)  # last words, to a client that is reading
            sender.cancel()

    def _crowd(self) -> str | None:
        limits, connections = self.directory.limits, self.directory.connections
        if connections.total() >= limits.connections:
            return f"The server is full: it takes {limits.connections:,} connections."
        if connections[self.address] >= limits.connections_an_address:
            return f"One address may hold at most {limits.connections_an_address} connections."
        return None

    def _close(self, code: int) -> None:
        self._close_code = code
        self.outbox.close()

    async def _send(self) -> None:
        # Starlette and uvicorn both raise RuntimeError for a socket that has begun to close.
        with suppress(WebSocketDisconnect, RuntimeError):
            while message := await self.outbox.take():
                await self.socket.send_text(message)
            await self.socket.close(TRY_AGAIN_LATER if self.outbox.overflowed else self._close_code)

    async def _listen(self) -> None:
        while not self.outbox.closing:
            frame = await self.socket.receive()
            if frame["type"] == "websocket.disconnect":
                return
            await self._reply(frame.get("text"))

    async def _reply(self, text: str | None) -> None:
        id = None
        try:
            self._allowance.spend()  # a malformed message counts too
            try:
                request = protocol.read_request(text, self.directory.limits.message_bytes)
                id = request.id
            finally:
                self._check_rate()
            result = await self._handle(request)
        except StoreError as fault:  # its message holds a path, which is only the host's to see
            self.directory.services.warn(str(fault))
            self._refuse(Refusal("failed", "The server cannot read its saved games."), id)
        except ParlourError as refusal:
            self._refuse(refusal, id)
        except Exception:
            log.exception("A request failed.")
            self._refuse(Refusal("failed", "The server could not do that."), id)
        else:
            if result or id is not None:
                self.outbox.put(encode({"type": "ok", "id": id, **result}))
        if self._allowance.left < -self._burst:  # it has been told, and has not slowed down
            self._close(POLICY_VIOLATION)

    def _check_rate(self) -> None:
        if self._allowance.left < 0:
            rate = self.directory.limits.messages_a_second
            raise Refusal("limit", f"Too fast: at most {rate} messages a second.")

    def _refuse(self, refusal: ParlourError, id: int | None) -> None:
        code = refusal.code if isinstance(refusal, Refusal) else "refused"
        self.outbox.put(encode({"type": "error", "id": id, "code": code, "message": str(refusal)}))

    async def _handle(self, request: protocol.Request) -> dict[str, Any]:
        directory, room = self.directory, self.room
        if isinstance(request, protocol.Ping):
            return {}
        if isinstance(request, protocol.Entry):
            if room:
                raise IllegalMove("This connection is in a room already.")
            self.room = await directory.enter(self.outbox, self.address, request)
            return {}
        if room is None:
            raise IllegalMove("Create, join or watch a room first.")
        match request:
            case protocol.Hint():
                directory.hints.spend(self.address)
                return {"hint": await room.hint(self.outbox)}
            case protocol.Chances():
                return {"chances": await analysis.chances(room)}
            case protocol.Review():
                return dict(await analysis.review(room))
            case protocol.Invite():
                link = self.site.link(self.socket.headers, room.room.code)
                return await directory.services.workers.analyse(invitation, link)
            case protocol.Start():
                directory.deals.spend(self.address)
        await room.change(self.outbox, request)
        return {}
