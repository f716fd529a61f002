yendor_test(scenarios SOURCES scenario.cpp trial.cpp vocabulary.cpp)
