"""The earlier name of `pack_schemas`."""

from questwright.schema.pack_schemas import pack_catalog

brought_catalog = pack_catalog
