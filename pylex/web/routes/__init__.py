"""Each module here has a blueprint, `routes`, which the app finds by itself."""
