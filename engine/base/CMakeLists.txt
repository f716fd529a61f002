target_sources(yendor_engine PRIVATE cbor.cpp dice.cpp random.cpp text.cpp)
