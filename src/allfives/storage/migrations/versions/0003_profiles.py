"""Add profiles, ratings, pace, the lobby and push messages."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "profiles",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("face", sa.Text),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Column("merged_into", sa.Text, index=True),
        sa.Column("phrase_digest", sa.Text, index=True),
        sa.Column("phrase_made_at", sa.Double),
        sa.Column("phrase_device", sa.Text),
        sa.Column("generation", sa.Integer, nullable=False),
        sa.Column("values_version", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("profile", sa.Text, nullable=False, index=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "link_codes",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("profile", sa.Text, nullable=False, index=True),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "profile_values",
        sa.Column("profile", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Index("ix_profile_values_version", "profile", "version"),
    )
    op.create_table(
        "profile_cards",
        sa.Column("profile", sa.Text, primary_key=True),
        sa.Column("card", sa.Text, primary_key=True),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("added_at", sa.Double, nullable=False),
    )
    op.create_table(
        "table_states",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("waiting_since", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("listed_until", sa.Double, index=True),
        sa.Column("helped", sa.Boolean, nullable=False),
        sa.Column("record", sa.Text),
    )
    op.create_table(
        "profile_games",
        sa.Column("profile", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, primary_key=True, index=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.Column("is_over", sa.Boolean, nullable=False),
        sa.Column("is_waiting", sa.Boolean, nullable=False),
        sa.Column("notify_at", sa.Double, index=True),
        sa.Index("ix_profile_games_newest", "profile", "joined_at", "table_id"),
        sa.Index("ix_profile_games_unfinished", "profile", "is_over", "joined_at", "table_id"),
        sa.Index("ix_profile_games_waiting", "profile", "is_waiting", "joined_at"),
    )
    op.create_table(
        "profile_records",
        sa.Column("profile", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_table(
        "ratings",
        sa.Column("profile", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
    )
    op.create_table(
        "rating_changes",
        sa.Column("profile", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, primary_key=True, index=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("rated_at", sa.Double, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("change", sa.Integer, nullable=False),
        sa.Column("inputs", sa.Text, nullable=False),
        sa.Index("ix_rating_changes_order", "profile", "game", "number"),
    )
    op.create_table(
        "lobby_tables",
        sa.Column("pool", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column("profile", sa.Text, nullable=False, index=True),
        sa.Column("endpoint", sa.Text, nullable=False),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
