"""Saving moves. Those of different rooms share a transaction, so a slow disk is waited for once."""

import asyncio
import time

from parlour.rooms.services import Save, Storage, Workers
from parlour.table.table import Recorder, Stale, Table

GATHER = 0.025  # seconds between transactions, while more than one game is moving


class Saver:
    def __init__(self, storage: Storage, workers: Workers) -> None:
        self._storage, self._workers = storage, workers
        self._waiting: dict[asyncio.Future[Stale | None], Save] = {}
        self._writing: asyncio.Task[None] | None = None
        self._latest: Recorder | None = None

    def save(self, recorder: Recorder, table: Table) -> asyncio.Future[Stale | None]:
        """Done once the game is on disk, or has been found to be stale."""
        outcome: asyncio.Future[Stale | None] = asyncio.get_running_loop().create_future()
        self._waiting[outcome] = (recorder, table.record, table.state)
        self._writing = self._writing or asyncio.create_task(self._write())
        return outcome

    async def _write(self) -> None:
        while batch := self._waiting:
            self._waiting, began, saves = {}, time.monotonic(), list(batch.values())
            writing = self._workers.write(self._storage.save_games, saves)
            await asyncio.wait([writing])
            for place, outcome in enumerate(batch):
                if outcome.cancelled():  # its room has closed
                    continue
                if fault := writing.exception():
                    outcome.set_exception(fault)
                else:
                    outcome.set_result(writing.result()[place])
            alone = all(recorder is self._latest for recorder, _, _ in saves)
            self._latest = saves[-1][0]
            if not alone:
                await asyncio.sleep(began + GATHER - time.monotonic())
        self._writing = None
