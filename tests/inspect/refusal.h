#pragma once

#include "engine/base/error.h"

#include <QString>

#include <functional>

namespace yendor::test {

/// The text of the Error that a call throws; empty if it throws none.
inline QString refusalOf(const std::function<void()>& call) {
    try {
        call();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace yendor::test
