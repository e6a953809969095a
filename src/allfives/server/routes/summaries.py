"""The route that tells a list of games how each stands now."""

from contextlib import suppress
from typing import Annotated

from fastapi import Request
from pydantic import BaseModel, Field

from allfives.core.errors import NotFoundError, NotNowError, StorageError, TokenError
from allfives.hosting.tables.host import Host
from allfives.server.errors import documented
from allfives.server.requests import Body, state_of
from allfives.server.routes.router import new_router
from allfives.tables.summary import Problem, Summary, summary_json

MAX_TABLES = 20

router = new_router(prefix="/api")

_Text = Annotated[str, Field(max_length=256)]


class TableAsked(Body):
    id: _Text
    tokens: list[_Text] = Field([], max_length=4, description="Those of its seats.")


class TablesAsked(Body):
    tables: list[TableAsked] = Field(max_length=MAX_TABLES)


class TableNews(BaseModel):
    """It has either a summary or a problem."""

    id: str
    summary: Summary | None = None
    problem: Problem | None = None


@router.post("/summaries", responses=documented(403, 413, 422))
async def read_summaries(body: TablesAsked, request: Request) -> list[TableNews]:
    """How several tables stand. It shows no tiles, changes nothing, and does not count as being at a table."""
    state = state_of(request)
    resolved = {token: token for asked in body.tables for token in asked.tokens}
    for token in resolved:
        with suppress(TokenError):  # each table then says that the token has no seat there
            resolved[token] = await state.profiles.resolve(token)
    return [await _news_of(state.host, asked.id, [resolved[each] for each in asked.tokens]) for asked in body.tables]


async def _news_of(host: Host, table_id: str, tokens: list[str]) -> TableNews:
    """One table that cannot be read does not keep back the others."""
    try:
        live = await host.find(table_id)
        named = live.table.rematch
        rematch = (await host.find(named.table_id)).table if named else None
    except (NotFoundError, NotNowError) as error:
        return TableNews(id=table_id, problem={"code": error.code, "message": str(error)})
    except StorageError as error:
        return TableNews(id=table_id, problem={"code": "storage_failed", "message": str(error)})
    return TableNews(id=table_id, summary=summary_json(live.table, tokens, live.presence, rematch))
