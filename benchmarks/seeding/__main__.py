"""A process of its own, because Django's settings name one database for good."""

from rollbook.database.embedded import EmbeddedServer
from rollbook.database.schema import migrate
from rollbook.folders import DataFolder
from rollbook.startup import opened_site

# For seeding alone. The figures are measured with the settings that `rollbook serve` uses.
HASTE = {
    "fsync": "off",
    "full_page_writes": "off",
    "wal_level": "minimal",
    "max_wal_senders": "0",
    "max_wal_size": "4GB",
    "shared_buffers": "512MB",
    "maintenance_work_mem": "256MB",
    "autovacuum": "off",
}

folder = DataFolder.from_environment()
folder.create()
with EmbeddedServer(folder, HASTE).running(), opened_site():
    from benchmarks.seeding.campaigns import seed

    migrate()
    seed()
