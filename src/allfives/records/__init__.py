"""Game records: the text format of docs/records.md."""

from allfives.records.read import read_record
from allfives.records.record import Record, RecordError
from allfives.records.write import write_record

__all__ = ["Record", "RecordError", "read_record", "write_record"]
