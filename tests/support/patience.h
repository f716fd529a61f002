#pragma once

#include <QTest>

#include <algorithm>

namespace yendor::test {

/// How long to wait for another thread or process before failing: two minutes, or more in a build whose tests
/// are given longer.
inline int patienceMs() {
    return std::max(120'000, qEnvironmentVariableIntValue("QTEST_FUNCTION_TIMEOUT") / 5);
}

} // namespace yendor::test

/// Verify that something comes to hold. Qt's own macros give up after five seconds, which a busy machine
/// takes.
#define VERIFY_SOON(claim) QTRY_VERIFY_WITH_TIMEOUT(claim, yendor::test::patienceMs())
#define COMPARE_SOON(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, yendor::test::patienceMs())
