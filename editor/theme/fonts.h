#pragma once

#include <QFont>

namespace yendor::theme {

/// One of the theme's fonts, at the size of text of the moment. Any other is left as it is.
QFont rescaled(QFont type);

} // namespace yendor::theme
