yendor_test(generate)
