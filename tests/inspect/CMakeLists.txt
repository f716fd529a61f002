yendor_test(inspect SOURCES ../play/monkey.cpp ../play/random_pack.cpp)
yendor_test(inspect_imoria SOURCES ../play/monkey.cpp LIBRARIES yendor_store_support)
yendor_test(inspect_hack SOURCES ../play/monkey.cpp LIBRARIES yendor_store_support)
yendor_test(inspect_crown SOURCES ../play/monkey.cpp LIBRARIES yendor_store_support)
