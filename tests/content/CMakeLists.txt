yendor_test(content)
yendor_test(edits)
yendor_test(imoria_pack)
yendor_test(imoria_uses)
