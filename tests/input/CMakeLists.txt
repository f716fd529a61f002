yendor_test(input)
yendor_test(orders)
yendor_test(imoria_keys)
