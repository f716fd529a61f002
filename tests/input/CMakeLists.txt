yendor_test(input)
yendor_test(orders)
