"""An app on a real port of loopback, served by a thread of the test's own process."""

import socket
import threading
import time
from contextlib import contextmanager

import uvicorn

from tests.loops import polls


@contextmanager
def served(app, **settings):
    """Yields its port."""
    # By default both ends give up an idle connection after five seconds, and a request could meet the close.
    timeouts = {"timeout_graceful_shutdown": 1, "timeout_keep_alive": 130}
    config = uvicorn.Config(app, log_config=None, ws="websockets-sansio", **timeouts | settings)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            for _ in polls():
                if server.started or not thread.is_alive():
                    break
                time.sleep(0.005)
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()
