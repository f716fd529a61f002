target_sources(yendor_engine PRIVATE cbor.cpp daily.cpp dice.cpp random.cpp text.cpp)
