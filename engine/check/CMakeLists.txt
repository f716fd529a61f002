target_sources(yendor_engine PRIVATE)
