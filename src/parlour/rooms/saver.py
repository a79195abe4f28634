"""Saving moves. Those of different rooms share a transaction, so a slow disk is waited for once."""

import asyncio
import time

from parlour.store.recorder import GameRecorder, Save, save_together
from parlour.store.writer import Writer
from parlour.table.table import Stale, Table
from parlour.ui.web.workers import Workers

GATHER = 0.025  # seconds between transactions, while more than one game is moving


class Saver:
    def __init__(self, database: Writer, workers: Workers) -> None:
        self._database, self._workers = database, workers
        self._waiting: dict[asyncio.Future[Stale | None], Save] = {}
        self._writing: asyncio.Task[None] | None = None
        self._latest: GameRecorder | None = None

    def save(self, recorder: GameRecorder, table: Table) -> asyncio.Future[Stale | None]:
        """Done once the game is on disk, or has been found to be stale."""
        outcome: asyncio.Future[Stale | None] = asyncio.get_running_loop().create_future()
        self._waiting[outcome] = (recorder, table.record, table.state)
        self._writing = self._writing or asyncio.create_task(self._write())
        return outcome

    async def _write(self) -> None:
        while batch := self._waiting:
            self._waiting, began, saves = {}, time.monotonic(), list(batch.values())
            writing = self._workers.write(save_together, self._database, saves)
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
