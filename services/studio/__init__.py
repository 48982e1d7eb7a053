"""The studio: a local page and an HTTP API that show a recipe's samples as it is changed."""
