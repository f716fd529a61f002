yendor_test(draw)
