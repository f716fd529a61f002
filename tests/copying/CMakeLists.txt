yendor_test(copying)
