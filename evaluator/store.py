"""The only durable state: replies by model fingerprint and request key, in Arrow segments.

Segments are immutable and appear by rename, so any number of workers can share a folder with
no lock. A segment's name holds its time, which settles who answered first, and its checksum.
"""

import logging
import os
import threading
import time
import uuid
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from types import TracebackType

import pyarrow as pa

from evaluator.core import InputError, Record, Reply, Trace
from evaluator.files import replacing

FLUSH_SECONDS = float(os.environ.get("EVALUATOR_FLUSH_SECONDS", 10))
MAX_SEGMENT_ROWS = 4096
_TRACE_BATCHES_KEPT = 32

SCHEMA = pa.schema(
    {
        "fingerprint": pa.string(),
        "key": pa.string(),
        "status": pa.string(),
        "text": pa.string(),
        "truncated": pa.bool_(),
        "probabilities": pa.list_(pa.list_(pa.float64())),
        "label_mass": pa.list_(pa.float64()),
        "longest_prompt": pa.int64(),
        "seconds": pa.float64(),
        "prompt": pa.string(),
        "prompt_endings": pa.list_(pa.string()),
        "thought": pa.string(),
        "prompt_tokens": pa.int64(),
        "computed_tokens": pa.int64(),
        "output_tokens": pa.int64(),
    }
)
_COMPRESSED = pa.ipc.IpcWriteOptions(compression="zstd")

log = logging.getLogger(__name__)


class SegmentWriter:
    """Commits records from a thread of its own, so that a slow engine step delays none."""

    def __init__(self, store: Path, fingerprint: str) -> None:
        self._folder = store / fingerprint
        self._fingerprint = fingerprint
        self._unsaved: list[Record] = []
        self._closing = threading.Event()
        self._failure: InputError | None = None
        self._thread = threading.Thread(target=self._flush_regularly, daemon=True)

    def __enter__(self) -> "SegmentWriter":
        self._thread.start()
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self._closing.set()
        self._thread.join()
        self._flush()

    def add(self, record: Record) -> None:
        self._unsaved.append(record)
        if self._failure:
            raise self._failure

    def _flush_regularly(self) -> None:
        try:
            while not self._closing.wait(FLUSH_SECONDS):
                self._flush()
        except InputError as error:
            self._failure = error

    def _flush(self) -> None:
        while records := self._unsaved[:MAX_SEGMENT_ROWS]:
            rows = [(self._fingerprint, key, *reply, *trace) for key, reply, trace in records]
            batch = pa.record_batch(list(zip(*rows, strict=True)), schema=SCHEMA)
            sink = pa.BufferOutputStream()
            with pa.ipc.new_file(sink, SCHEMA, options=_COMPRESSED) as writer:
                writer.write_batch(batch)
            content = sink.getvalue()
            name = f"{time.time_ns():020d}-{uuid.uuid4().hex[:8]}-{_checksum(content)}.arrow"
            try:
                with replacing(self._folder / name) as temporary:
                    temporary.write_bytes(content)
            except OSError as error:
                # A traceback would go to the worker's log, which lies on the same disk.
                raise InputError(
                    f"cannot store replies in {self._folder}: {error.strerror}. Those already "
                    "stored are safe. Once it can be written to, the same command resumes."
                ) from error
            del self._unsaved[: len(records)]


def _checksum(content: pa.Buffer) -> str:
    return f"{zlib.crc32(content):08x}"


@dataclass(eq=False, slots=True)
class _Batch:
    """A record batch on disk. Replies are decoded when the first is asked for."""

    source: Path | pa.OSFile  # a segment, or the run's copy
    number: int
    replies: list[Reply] | None = None

    def read(self, columns: Iterable[str]) -> pa.RecordBatch:
        included = [SCHEMA.get_field_index(name) for name in columns]
        options = pa.ipc.IpcReadOptions(included_fields=included, use_threads=False)
        source = self.source
        with pa.OSFile(str(source)) if isinstance(source, Path) else nullcontext(source) as file:
            return pa.ipc.open_file(file, options=options).get_batch(self.number)


class Replies:
    """A snapshot of the stored replies. A run's own copy comes first, then the earliest."""

    def __init__(self, store: Path, run_copy: Path) -> None:
        self._store = store
        self._run_copy = run_copy
        self._places: dict[str, dict[str, tuple[_Batch, int]]] = {}
        self._indexed: set[str] = set()
        self._traces: dict[_Batch, list[Trace]] = {}
        if run_copy.exists():
            self._index_run_copy()

    def get(self, fingerprint: str, key: str) -> Reply | None:
        place = self._find(fingerprint, key)
        if place is None:
            return None
        batch, row = place
        if batch.replies is None:
            batch.replies = list(map(Reply._make, self._rows(batch, Reply._fields)))
        return batch.replies[row]

    def trace(self, fingerprint: str, key: str) -> Trace:
        batch, row = self._places[fingerprint][key]
        if batch not in self._traces:
            if len(self._traces) >= _TRACE_BATCHES_KEPT:
                del self._traces[next(iter(self._traces))]
            self._traces[batch] = list(map(Trace._make, self._rows(batch, Trace._fields)))
        return self._traces[batch][row]

    def keep_in_run(self, used: Mapping[str, Iterable[str]]) -> None:
        """Makes the run's copy hold the replies with these fingerprints and keys."""
        rows: dict[_Batch, list[int]] = {}
        for fingerprint, keys in used.items():
            for key in keys:
                batch, row = self._places[fingerprint][key]
                rows.setdefault(batch, []).append(row)
        if not any(isinstance(batch.source, Path) for batch in rows):
            return
        with (
            replacing(self._run_copy) as temporary,
            pa.ipc.new_file(str(temporary), SCHEMA, options=_COMPRESSED) as writer,
        ):
            for batch, taken in rows.items():
                writer.write_batch(self._read(batch).take(sorted(taken)))

    def _find(self, fingerprint: str, key: str) -> tuple[_Batch, int] | None:
        places = self._places.setdefault(fingerprint, {})
        if key not in places and fingerprint not in self._indexed:
            self._indexed.add(fingerprint)
            for segment in sorted((self._store / fingerprint).glob("*.arrow")):
                if segment.stem.endswith(_checksum(pa.py_buffer(segment.read_bytes()))):
                    self._index(_Batch(segment, 0))
                else:
                    log.warning("%s is damaged. Its requests count as unanswered.", segment)
        return places.get(key)

    def _index(self, batch: _Batch) -> None:
        columns = self._read(batch, ["fingerprint", "key"])
        # No batch mixes models.
        places = self._places.setdefault(columns["fingerprint"][0].as_py(), {})
        for row, key in enumerate(columns["key"].to_pylist()):
            places.setdefault(key, (batch, row))

    def _index_run_copy(self) -> None:
        with self._naming_damage():
            # It stays open, as another process may put a copy with other rows in its place.
            file = pa.OSFile(str(self._run_copy))
            for number in range(pa.ipc.open_file(file).num_record_batches):
                self._index(_Batch(file, number))

    def _rows(self, batch: _Batch, columns: Sequence[str]) -> Iterator[tuple[object, ...]]:
        return zip(*(each.to_pylist() for each in self._read(batch, columns).columns), strict=True)

    def _read(self, batch: _Batch, columns: Iterable[str] = SCHEMA.names) -> pa.RecordBatch:
        if isinstance(batch.source, Path):  # its checksum was right
            return batch.read(columns)
        with self._naming_damage():
            content = batch.read(columns)
            content.validate(full=True)
            return content

    @contextmanager
    def _naming_damage(self) -> Iterator[None]:
        try:
            yield
        except (pa.ArrowException, OSError) as error:
            if isinstance(error, OSError) and error.errno:  # the disk's fault, not the content's
                raise
            raise InputError(
                f"{self._run_copy} is damaged. Move it away, and `score` rebuilds it from "
                f"{self._store}."
            ) from error
