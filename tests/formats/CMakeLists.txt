yendor_test(import LIBRARIES yendor_store_support)
yendor_test(round_trip LIBRARIES yendor_store_support)
yendor_test(codes)
