find_package(Threads REQUIRED)
target_link_libraries(yendor_engine PUBLIC Threads::Threads)

target_sources(yendor_engine PRIVATE cbor.cpp daily.cpp dice.cpp parallel.cpp random.cpp text.cpp)
