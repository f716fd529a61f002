yendor_test(cli LIBRARIES yendor_store_support)
add_dependencies(cli_test yendor)
