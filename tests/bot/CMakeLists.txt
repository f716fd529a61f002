yendor_test(bot)
yendor_test(deductions)
yendor_test(autoplay SOURCES ../play/random_pack.cpp twins.cpp)
yendor_test(hack_tactics)
