yendor_test(lab)
