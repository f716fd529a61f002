yendor_test(content)
yendor_test(edits)
