yendor_test(lab)
yendor_test(statistics)
yendor_test(studies LIBRARIES yendor_store_support)
yendor_test(solver)
