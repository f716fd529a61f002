yendor_test(input)
