yendor_test(base)
