yendor_test(world)
