yendor_test(generate)
yendor_test(scattered)
yendor_test(spawn)
