yendor_test(check)
yendor_test(gates)
