import asyncio

from allfives.core.errors import StorageError
from allfives.hosting.repeating import Repeating


def test_work_goes_on_after_any_failure_and_only_a_fault_is_logged(caplog):
    async def run():
        failures, done = [StorageError("The disk is full."), KeyError("a bug")], asyncio.Event()

        async def work():
            if failures:
                raise failures.pop()
            done.set()

        repeating = Repeating(work, 0)
        await asyncio.wait_for(done.wait(), 30)
        await repeating.close()

    asyncio.run(run())
    assert [record.exc_info[0] for record in caplog.records] == [KeyError]
