yendor_test(history LIBRARIES yendor_editor)
yendor_test(forms LIBRARIES yendor_editor)
yendor_test(forms_builders LIBRARIES yendor_editor)
yendor_test(transfer LIBRARIES yendor_editor HEADERS_FROM yendor_editor)
