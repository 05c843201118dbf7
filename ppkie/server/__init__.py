"""HTTP: the API, and the routes behind the review's page. Only `settings` imports without the `serve` extra."""
