foreach(suite forms forms_builders history imoria_panel transfer)
  yendor_test(${suite} LIBRARIES yendor_editor HEADERS_FROM yendor_editor)
endforeach()
target_sources(transfer_test PRIVATE ../window/dialogs.cpp)
