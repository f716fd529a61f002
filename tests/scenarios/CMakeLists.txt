yendor_test(scenarios SOURCES measures.cpp records.cpp scenario.cpp settings.cpp trial.cpp vocabulary.cpp)
yendor_test(spoiler)
