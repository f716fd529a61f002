yendor_test(content)
