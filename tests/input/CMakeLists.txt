yendor_test(input)
yendor_test(orders)
yendor_test(imoria_keys)
yendor_test(crown_keys)
