#pragma once

#include <QtGlobal>

#include <algorithm>

namespace yendor::test {

/// How long to wait for another thread or process before failing: two minutes, or more in a build whose tests
/// are given longer.
inline int patienceMs() {
    return std::max(120'000, qEnvironmentVariableIntValue("QTEST_FUNCTION_TIMEOUT") / 5);
}

} // namespace yendor::test
