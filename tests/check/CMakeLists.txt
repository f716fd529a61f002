yendor_test(check)
