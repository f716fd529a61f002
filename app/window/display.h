#pragma once

#include <QApplication>

#include <memory>

namespace yendor {

/// Starts Qt on the user's display. Throws Error if there is none, where Qt by itself would abort.
/// Qt keeps referring to both arguments.
std::unique_ptr<QApplication> openDisplay(int& argumentCount, char** arguments);

} // namespace yendor
