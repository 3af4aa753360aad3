"""What people write: tables and scenarios. design/files.md describes them."""
