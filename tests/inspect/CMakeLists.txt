yendor_test(inspect SOURCES ../play/monkey.cpp ../play/random_pack.cpp)
