find_package(ZLIB REQUIRED)

yendor_test(maps LIBRARIES yendor_store_support)
yendor_test(tiled LIBRARIES yendor_store_support ZLIB::ZLIB)
