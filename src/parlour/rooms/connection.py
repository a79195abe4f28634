"""One client's connection, from the hello to the close. Whoever holds it carries the text."""

import logging
from collections.abc import Callable
from typing import Literal

from parlour.core.errors import IllegalMove, ParlourError
from parlour.core.spec import Json
from parlour.rooms import analysis, notebook, protocol, views
from parlour.rooms.directory import Directory
from parlour.rooms.limits import Allowance
from parlour.rooms.live_room import LiveRoom
from parlour.rooms.outbox import Outbox
from parlour.rooms.protocol import Refusal, encode
from parlour.rooms.visitor import Visitor

log = logging.getLogger(__name__)

Ending = Literal["done", "too-fast", "overloaded"]


def no_invitation(code: str) -> Json:
    return {"link": None, "qr": None}


class Connection:
    """Await `receive` for each message in turn, send all that `outgoing` gives, and `close`."""

    def __init__(
        self,
        directory: Directory,
        address: str = "",
        invite: Callable[[str], Json] = no_invitation,
        page: Callable[[], str | None] = lambda: None,
    ) -> None:
        """`page` gives an address at which a friend can open Parlour, if there is one."""
        self.visitor = Visitor(directory, address, page)
        self.directory, self.address, self._invite = directory, address, invite
        self.outbox = Outbox(directory.limits.unread_messages)
        self.room: LiveRoom | None = None
        self._burst = 2 * directory.limits.messages_a_second
        self._allowance = Allowance(self._burst, 2)
        self._responses = 0
        self._ending: Ending = "done"
        crowd = self._crowd()
        self._counted = not crowd
        if crowd:
            self._refuse(Refusal("limit", crowd), None)
            self._end("overloaded")
        else:
            directory.connections[address] += 1
            self.outbox.put(views.hello(friends=directory.friends))

    @property
    def ending(self) -> Ending | None:
        """Why nothing more will be taken, once that is so."""
        if self.outbox.overflowed:
            return "overloaded"
        return self._ending if self.outbox.closing else None

    async def outgoing(self) -> str | None:
        """The next message for the client, or None once there will be no more."""
        return await self.outbox.take()

    async def receive(self, text: str | None) -> None:
        """None stands for a message that was not text."""
        if self.ending:
            return
        id, request = None, None
        try:
            try:
                request = protocol.read_request(text, self.directory.limits.message_bytes)
                id = request.id
            finally:
                self._check_rate(request)  # a malformed message counts too
            result = await self._handle(request)
        except ParlourError as refusal:
            self._refuse(refusal, id)
        except OSError:  # the storage has told the host
            self._refuse(Refusal("failed", "The server cannot read its saved games."), id)
        except Exception:
            log.exception("A request failed.")
            self._refuse(Refusal("failed", "The server could not do that."), id)
        else:
            if result or id is not None:
                self.outbox.put(encode({"type": "ok", "id": id, **result}))
        if self._allowance.left < -self._burst:  # it has been told, and has not slowed down
            self._end("too-fast")

    async def close(self) -> None:
        connections = self.directory.connections
        if self._counted:
            self._counted = False
            connections[self.address] -= 1
            if not connections[self.address]:
                del connections[self.address]
        if self.room:
            await self.room.exit(self.outbox)
        self.outbox.close()

    def _crowd(self) -> str | None:
        limits, connections = self.directory.limits, self.directory.connections
        if connections.total() >= limits.connections:
            return f"The server is full: it takes {limits.connections:,} connections."
        if connections[self.address] >= limits.connections_an_address:
            return f"One address may hold at most {limits.connections_an_address} connections."
        return None

    def _end(self, ending: Ending) -> None:
        self._ending = ending
        self.outbox.close()

    def _check_rate(self, request: protocol.Request | None) -> None:
        # A view can ask for an answer and for a tap, and those are free however fast views come.
        responds = isinstance(request, protocol.Answer | protocol.Next)
        if responds and self._responses < 2 * self.outbox.views:
            self._responses += 1
            return
        self._allowance.spend()
        if self._allowance.left < 0:
            rate = self.directory.limits.messages_a_second
            raise Refusal("limit", f"Too fast: at most {rate} messages a second.")

    def _refuse(self, refusal: ParlourError, id: int | None) -> None:
        code = refusal.code if isinstance(refusal, Refusal) else "refused"
        self.outbox.put(encode({"type": "error", "id": id, "code": code, "message": str(refusal)}))

    async def _handle(self, request: protocol.Request) -> Json:
        directory, room = self.directory, self.room
        if isinstance(request, protocol.Ping):
            return {}
        if isinstance(request, protocol.Solve):
            directory.hints.spend(self.address)
            return await analysis.solve(directory.services.workers, request)
        if isinstance(request, protocol.Identify):
            self.visitor.identify(request.key)
            self.outbox.visitor = self.visitor.id
            return {}
        if isinstance(request, protocol.Lookup):
            return await self.visitor.look_up(request, room)
        if isinstance(request, protocol.Entry | protocol.SoloEntry):
            if room:
                raise IllegalMove("This connection is in a room already.")
            self.room = await self._enter(request)
            return {}
        if room is None:
            raise IllegalMove("Create, join or watch a room first.")
        match request:
            case protocol.Hint():
                directory.hints.spend(self.address)
                return {"hint": await room.hint(self.outbox)}
            case protocol.Notes(game=id, notes=notes):
                directory.lookups.spend(self.address)
                await notebook.keep_notes(room, room.member(self.outbox), id, notes)
                return {}
            case protocol.Recall():
                return await notebook.recall(directory, self.address, room, self.outbox)
            case protocol.Chances():
                return {"chances": await analysis.chances(room)}
            case protocol.Review():
                return dict(await analysis.review(room))
            case protocol.Invite():
                return await directory.services.workers.analyse(self._invite, room.room.code)
            case protocol.Start():
                directory.deals.spend(self.address)
        await room.change(self.outbox, request)
        return {}

    async def _enter(self, entry: protocol.Entry | protocol.SoloEntry) -> LiveRoom:
        directory, client, visitor = self.directory, self.outbox, self.visitor
        if isinstance(entry, protocol.Entry):
            return await directory.enter(client, self.address, entry)
        return await directory.enter_alone(client, self.address, entry, visitor.known())
